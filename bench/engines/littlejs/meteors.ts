import {
  CYAN,
  drawCircle,
  drawTextScreen,
  engineInit,
  keyIsDown,
  ORANGE,
  setCameraPos,
  setCameraScale,
  setCanvasFixedSize,
  vec2,
  zzfx,
} from 'littlejsengine';
import { meteors, stepMeteors } from '../plain-meteors.ts';

const nothing = (): void => {};

function update(): void {
  const sound = stepMeteors(keyIsDown('ArrowLeft'), keyIsDown('ArrowRight'), keyIsDown('Space'));
  if (sound) zzfx(...sound);
}

function render(): void {
  drawCircle(vec2(meteors.ship.x, -meteors.ship.y), 4, CYAN);
  for (const { x, y } of meteors.rocks) drawCircle(vec2(x, -y), 12, ORANGE);
  drawTextScreen(meteors.message, vec2(80, 80), 16);
}

setCanvasFixedSize(vec2(160, 200));
setCameraPos(vec2(80, -100));
setCameraScale(1);
void engineInit(nothing, update, nothing, render, nothing);

import { defineGame, type Shape, type Song } from 'tamaya';
import { autopilot } from './autopilot.ts';
import { songs, sounds } from './content/audio/index.ts';
import { SOURCE } from './content/source.ts';
import { sprites } from './content/sprites.ts';
import { pairOf } from './rules/limbs.ts';
import { prepare } from './rules/prepare.ts';
import { create, stageOf, step, summary } from './rules/run.ts';
import type { Content, World } from './rules/state.ts';
import { SCREEN } from './stage/stage.ts';
import { draw } from './view/draw.ts';
import { effects } from './view/effects.ts';
import { drawEnding, drawTitle, epilogueAge } from './view/screens.ts';
import type { SwarmView } from './view/style.ts';

function music(world: World, view: SwarmView): Song | undefined {
  if (epilogueAge(world, view) >= 0) return songs.ending;
  const { boss, phase, ships } = world;
  if (phase === 'warning' || phase === 'tally' || ships.every(({ lives }) => lives === 0)) return undefined;
  const { scenery } = stageOf(world, view.content);
  if (!boss || !view.content.bosses[boss.plan]!.final) return songs[scenery];
  if (boss.phase === 'falling') return undefined;
  return scenery === 'hive' ? songs.finalBoss : songs.boss;
}

function hitboxes({ ships, enemies, boss, bullets }: World, content: Content): Shape[] {
  const shapes: Shape[] = [
    ...enemies,
    ...ships.map(({ x, y }) => ({ x, y, radius: content.ship.hitRadius })),
    ...bullets.circles(),
  ];
  if (!boss) return shapes;
  const { radius, limbs } = content.bosses[boss.plan]!.anatomy;
  const whole = boss.limbs.flatMap(({ x, y, health }, index) =>
    health > 0 ? { x, y, radius: limbs[pairOf(index)]!.radius } : [],
  );
  return [...shapes, ...whole, { x: boss.x, y: boss.y, radius }];
}

export default defineGame({
  id: 'swarm',
  title: 'Swarm',
  screen: SCREEN,
  content: SOURCE,
  options: {
    difficulty: ['normal', 'easy', 'hard'],
    mode: ['campaign', 'daily'],
    players: [1, 2],
    ship: ['scarab', 'tiger'],
    ship2: ['tiger', 'scarab'],
    inertia: [false, true],
    stage: ['all', 1, 2, 3, 4, 5],
    attack: ['all', 1, 2, 3, 4, 5, 6, 7, 8],
  },
  controls: { up: 'up', down: 'down', left: 'left', right: 'right', fire: 'fire', bomb: 'bomb', focus: 'focus' },
  drag: true,
  prepare,
  create,
  step,
  summary,
  // The built-in stages stay as a library, so that the file can use their paths and bosses.
  withStage: (source, { name, text }) => ({
    ...source,
    library: [...source.library, ...source.stages],
    stages: [{ name, text }],
  }),
  autopilot,
  sprites,
  effects,
  sounds: {
    ...sounds,
    struck: sounds.partBreak,
    bombUp: sounds.powerUp,
    attackEnd: sounds.bigExplosion,
    midbossDeath: sounds.partBreak,
  },
  music,
  draw,
  drawTitle,
  drawEnding,
  hitboxes,
});

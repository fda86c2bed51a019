import { animation, type Bitmap, type Game, Gfx, picture, rasterise, Session } from 'tamaya';
import { play } from 'tamaya/testing';
import bugs from '../../games/lessons/bugs.ts';

const EARLIER_STEPS = import.meta.glob<Game>('./[1-9]-*.ts', { eager: true, import: 'default' });

const PATROL = 'fire+left*50 fire+right*100 fire+left*50 ';

/** What is pressed before each step's picture is taken. */
const SCRIPTS = [
  'idle',
  'right*30',
  'left*20 idle*50',
  'idle*20',
  'idle*999',
  'fire+left*58',
  `${PATROL}fire*25`,
  'fire+left*50 fire+right*68',
  PATROL.repeat(30),
];

function takePicture(game: Game, script: string | undefined): Bitmap {
  const session = play(new Session(game), script ?? '');
  const gfx = new Gfx(game.screen.width, game.screen.height, game.sprites);
  const view = { ...session, time: 0, best: 0 };
  const hasEnded = session.outcome !== 'playing';
  gfx.sprite(
    animation([picture(game, session, { extraTicks: hasEnded ? 8 : 0 })]),
    { x: 0, y: 0 },
    { anchor: 'topLeft' },
  );
  if (script === undefined) game.drawTitle?.(gfx, view, 'Press Space');
  if (hasEnded) game.drawEnding?.(gfx, view, 'Press Space to play again');
  return rasterise(gfx);
}

/** The picture for each of the tutorial's ten steps. */
export function tutorialPictures(): Bitmap[] {
  return [...Object.values(EARLIER_STEPS), bugs as Game].map((game, index) => takePicture(game, SCRIPTS[index]));
}

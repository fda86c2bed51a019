import type { Game } from '../../game/game.ts';
import { FileError } from '../../text/file-error.ts';

/** The game that a module exports. Nothing checks a maker's types on the way here, so this looks for the essentials. */
export function gameIn({ default: game }: { default?: Game }, file: string): Game {
  if (!game || typeof game !== 'object') {
    throw new FileError({ file }, 'This file exports no game. Write "export default defineGame({ ... })".');
  }
  const essentials = {
    "id: 'my-game'": typeof game.id === 'string' && game.id !== '',
    'screen: { width: 180, height: 240 }': game.screen?.width > 0 && game.screen.height > 0,
    'create: () => ({})': typeof game.create === 'function',
    'step(state, context) {}': typeof game.step === 'function',
    'draw(state, gfx) {}': typeof game.draw === 'function',
  };
  const [example] = Object.entries(essentials).find(([, isThere]) => !isThere) ?? [];
  if (example) throw new FileError({ file }, `The game has no ${/\w+/.exec(example)}. Add one, such as "${example}".`);
  return game;
}

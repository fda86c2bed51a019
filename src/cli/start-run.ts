import type { Command } from 'commander';
import type { Game } from '../game/game.ts';
import { type Options, type OptionValue, resolveOptions } from '../sim/options.ts';
import type { Start } from '../sim/simulation.ts';
import { foldWord } from '../text/as-typed.ts';
import { wholeNumber } from './arguments.ts';
import { asUsage, UsageError } from './errors.ts';
import { readInput } from './files.ts';
import { loadGame } from './load-game.ts';
import { GAME_ARGUMENT } from './maker/entry.ts';

/** The options that `run` and `solve` share. */
export interface StartFlags {
  seed: number;
  stage?: string;
  difficulty?: string;
  option?: string[];
}

export function withStartFlags(command: Command): Command {
  return command
    .argument(...GAME_ARGUMENT)
    .option('--seed <n>', 'the seed of the random numbers', wholeNumber(0, 0xffffffff), 1)
    .option('--stage <file|number>', 'play this stage file, or this built-in stage')
    .option('--difficulty <name>', 'one of the difficulties that the game offers')
    .option('--option <name=value>', "set another of the game's options; may be repeated", collect);
}

function collect(pair: string, earlier: string[] = []): string[] {
  return [...earlier, pair];
}

/** What was typed, as the game's own name and value where they match in any letter case. */
function toOptions(game: Game, typed: readonly string[]): Options {
  const entries = typed.map((pair): [string, OptionValue] => {
    const [, name, value] = /^(.+?)=(.*)$/.exec(pair) ?? [];
    if (name === undefined || value === undefined) throw new UsageError(`Write "--option ${pair}" as name=value.`);
    const [known = name, choices = []] =
      Object.entries(game.options ?? {}).find(([key]) => foldWord(key) === foldWord(name)) ?? [];
    return [known, choices.find((choice) => foldWord(choice) === foldWord(value)) ?? value];
  });
  return asUsage(() => resolveOptions(game.options, Object.fromEntries(entries)));
}

async function contentWithStage(game: Game, path: string): Promise<unknown> {
  if (!game.withStage) throw new UsageError(`The game "${game.id}" has no stage files.`);
  const file = readInput(path);
  const { formatOf } = await import('./format.ts');
  const reading = await formatOf(file)?.read(file, {});
  return game.withStage(game.content, (await reading?.stage?.()) ?? { name: file.name, text: file.text });
}

/** The game that the command names, and how its run starts. */
export async function startRun(nameOrPath: string, flags: StartFlags): Promise<{ game: Game; start: Start }> {
  const { seed, stage, difficulty, option = [] } = flags;
  const game = await loadGame(nameOrPath);
  const stageFile = stage === undefined || /^\d+$/.test(foldWord(stage)) ? undefined : stage;
  const typed = [...option];
  if (stage !== undefined && stageFile === undefined) typed.push(`stage=${stage}`);
  if (difficulty !== undefined) typed.push(`difficulty=${difficulty}`);
  const options = toOptions(game, typed);
  const content = stageFile === undefined ? undefined : await contentWithStage(game, stageFile);
  return { game, start: { seed, options, content } };
}

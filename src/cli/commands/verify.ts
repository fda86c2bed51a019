import type { Command } from 'commander';
import { isCustom } from '../../replay/content.ts';
import { FileError } from '../../text/file-error.ts';
import { GAME_FLAG } from '../arguments.ts';
import { reportError } from '../errors.ts';
import { readInput } from '../files.ts';
import type { ReadOptions } from '../format.ts';
import { openReplay } from '../open-replay.ts';
import { describeSummary, eachFile, JSON_FLAG, type OutputFlags, print } from '../output.ts';

function verify(files: string[], flags: OutputFlags & ReadOptions): Promise<void> {
  return eachFile(files, flags, async (file) => {
    const { game, replay, verdict } = await openReplay(readInput(file), flags);
    const custom = isCustom(game, replay);
    const result = { ...verdict.summary, file, ok: verdict.ok, game: game.id, custom };
    if (verdict.ok) {
      print(flags, result, `${file}: ok${custom ? ' (custom content)' : ''}, ${describeSummary(verdict.summary)}`);
      return;
    }
    const error = new FileError({ file }, verdict.reason);
    reportError(error);
    if (flags.json) print(flags, { ...result, second: verdict.second, error: error.message }, '');
  });
}

export default function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play replays again, and compare them with what they claim')
    .argument('<replay...>')
    .option(...GAME_FLAG)
    .option(...JSON_FLAG)
    .action(verify);
}

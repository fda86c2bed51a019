import type { Command } from 'commander';
import { GAME_FLAG } from '../arguments.ts';
import { type ReadOptions, readAnyFile } from '../format.ts';
import { eachFile, JSON_FLAG, type OutputFlags, print } from '../output.ts';

function check(files: string[], flags: OutputFlags & ReadOptions): Promise<void> {
  return eachFile(files, flags, async (file) => {
    const { description, details } = await readAnyFile(file, flags);
    print(flags, { file, ok: true, ...details }, `${file}: ${description}`);
  });
}

export default function addCheck(program: Command): void {
  program
    .command('check')
    .description('read files of any kind that Tamaya takes, and say what they hold')
    .argument('<file...>')
    .option(...GAME_FLAG)
    .option(...JSON_FLAG)
    .action(check);
}

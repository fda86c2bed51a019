import type { Command } from 'commander';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { unknownName } from '../../sim/unknown-name.ts';
import { UsageError } from '../errors.ts';
import { writeNewFiles } from '../files.ts';
import { builtInId, checkBundlerCanRead } from '../maker/entry.ts';
import { newProject } from '../maker/project.ts';
import { JSON_FLAG, type OutputFlags, print } from '../output.ts';

function startProject(folder: string, flags: OutputFlags & { from?: string }): void {
  if (folder.trim() === '') throw new UsageError('Give the new folder a name.');
  const from = flags.from === undefined ? undefined : builtInId(flags.from);
  if (flags.from !== undefined && !from) throw new UsageError(unknownName('game', flags.from, [...CATALOGUE.keys()]));
  checkBundlerCanRead(folder);
  const { id, files } = newProject(folder, from);
  writeNewFiles(folder, files);
  const words = `Started a game in ${folder}. Go into that folder, and run:\n\n  npm install\n  npm start\n`;
  print(flags, { folder, id, files: [...files.keys()] }, words);
}

export default function addNew(program: Command): void {
  program
    .command('new')
    .description('start a project of your own, from a small shooter')
    .argument('<folder>')
    .option('--from <game>', 'start from a copy of this built-in game instead')
    .option(...JSON_FLAG)
    .action(startProject);
}

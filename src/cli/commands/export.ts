import type { Command } from 'commander';
import { UsageError } from '../errors.ts';
import { writeOutput } from '../files.ts';
import { builtInId, GAME_ARGUMENT, gameEntry } from '../maker/entry.ts';
import { count, JSON_FLAG, type OutputFlags, print } from '../output.ts';

async function zipOf(page: Uint8Array): Promise<Uint8Array> {
  const { zipSync } = await import('fflate');
  return zipSync({ 'index.html': page }, { level: 9 });
}

async function exportGame(nameOrPath: string, flags: OutputFlags & { out: string }): Promise<void> {
  const { out } = flags;
  if (!/\.(html?|zip)$/i.test(out)) throw new UsageError('End the name after --out with .html or .zip.');
  const entry = gameEntry(nameOrPath);
  const { hasBorrowedId, standalonePage } = await import('../maker/standalone.ts');
  const { game, html } = await standalonePage(entry);
  const page = Buffer.from(html);
  const bytes = /\.zip$/i.test(out) ? await zipOf(page) : page;
  writeOutput(out, bytes);
  const lines = [`Wrote ${out} (${count(bytes.length, 'byte')})`];
  if (hasBorrowedId(game) && !builtInId(nameOrPath)) {
    lines.push(`Change the id "${game.id}" to one of your own, and players will keep their scores when you update it.`);
  }
  print(flags, { game: game.id, out, bytes: bytes.length }, lines.join('\n'));
}

export default function addExport(program: Command): void {
  program
    .command('export')
    .description('write a game as one file that plays offline, or as a zip for itch.io')
    .argument(...GAME_ARGUMENT)
    .requiredOption('--out <file>', 'the file to write: an .html or a .zip')
    .option(...JSON_FLAG)
    .action(exportGame);
}

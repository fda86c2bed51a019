#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { reportError, WRONG_USAGE } from './errors.ts';
import { manifest } from './package.ts';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'default' });

const program = new Command('tamaya')
  .description("An arcade of shoot-'em-ups, and the tools to make your own.")
  .version(manifest.version)
  .exitOverride();

// A reader such as `head` may close the pipe early, which is not a fault.
process.stdout.on('error', () => process.exit());

try {
  const [first] = process.argv.slice(2);
  const isForPlay = first === undefined || (first.startsWith('-') && !/^(-h|--help|-V|--version)$/.test(first));
  const words = isForPlay ? ['play', ...process.argv.slice(2)] : process.argv.slice(2);
  // Loading only the command that was named keeps start-up short.
  const named = commands[`./commands/${words[0]}.ts`];
  for (const load of named ? [named] : Object.values(commands)) (await load())(program);
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else reportError(error);
}

import { type Input, type Options, Session } from 'tamaya';
import { autopilot } from '../autopilot.ts';
import game from '../game.ts';
import { onScreen } from '../rules/field.ts';
import type { World } from '../rules/state.ts';

export const STAGES = [1, 2, 3, 4, 5];
export const DIFFICULTIES = ['easy', 'normal', 'hard'];
/** What `--human` adds to the hitbox. */
const HUMAN_MARGIN = 2;
const LETTER_A = 97;

/** One clear that the autopilot must be able to make. */
interface Proof {
  name: string;
  options: Options;
  human: boolean;
}

/** The ordinary clears fly the scarab and the `--human` ones the tiger, so that both ships are covered. */
export const PROOFS: readonly Proof[] = STAGES.flatMap((stage) =>
  DIFFICULTIES.flatMap((difficulty) => {
    const proof = { name: `${stage} ${difficulty}`, options: { stage, difficulty }, human: false };
    const human = { name: `${proof.name} human`, options: { ...proof.options, ship: 'tiger' }, human: true };
    return difficulty === 'hard' ? [proof] : [proof, human];
  }),
);

/** One player's inputs as text: a letter for each of the autopilot's actions, then how many ticks it is held. */
export function pack(inputs: readonly Input[]): string {
  const letters = inputs.map((input) => String.fromCharCode(LETTER_A + autopilot.actions.indexOf(input)));
  return letters.join('').replace(/(.)\1*/g, (held, letter: string) => letter + held.length);
}

export function unpack(packed: string): Input[] {
  return [...packed.matchAll(/([a-z])(\d+)/g)].flatMap(([, letter, ticks]) =>
    Array<Input>(Number(ticks)).fill(autopilot.actions[letter!.charCodeAt(0) - LETTER_A]!),
  );
}

/** What a run was like. */
export interface Figures {
  /** It was won with no hit, no bomb and, for `--human`, nothing inside the margin. */
  flawless: boolean;
  seconds: number;
  meanBullets: number;
  mostBullets: number;
  /** The longest time with no enemy on the screen, leaving out the lull before a boss or a midboss. */
  longestLullSeconds: number;
}

export function bulletsOnScreen({ bullets: { motion, count } }: World): number {
  const { width, height } = game.screen;
  let seen = 0;
  for (let at = 0; at < count * 4; at += 4) {
    if (motion[at]! >= 0 && motion[at]! <= width && motion[at + 1]! >= 0 && motion[at + 1]! <= height) seen++;
  }
  return seen;
}

export function measure({ options, human }: Proof, inputs: readonly Input[]): Figures {
  const session = new Session(game, { options });
  const { content } = session;
  const attempt = { content, tick: 0, margin: human ? HUMAN_MARGIN : 0, loops: 1, deciding: false };
  let [untouched, bullets, mostBullets, lull, longestLull] = [true, 0, 0, 0, 0];
  for (const input of inputs) {
    session.advance(input);
    const world = session.state;
    untouched &&= autopilot.progress(world, attempt) > -Infinity && world.ships[0]!.bomb === 0;
    const seen = bulletsOnScreen(world);
    bullets += seen;
    mostBullets = Math.max(mostBullets, seen);
    if (world.phase !== 'waves') lull = 0;
    else if (world.enemies.some((enemy) => onScreen(enemy))) [longestLull, lull] = [Math.max(longestLull, lull), 0];
    else lull++;
  }
  return {
    flawless: untouched && session.outcome === 'won',
    seconds: session.tick / session.ticksPerSecond,
    meanBullets: bullets / session.tick,
    mostBullets,
    longestLullSeconds: longestLull / session.ticksPerSecond,
  };
}

/** The table in the game's doc page. `figures` is by the name of each proof. */
export function tabulate(figures: Readonly<Record<string, Figures>>): string {
  const time = (name: string): string => `${Math.round(figures[name]!.seconds)} s`;
  const row = (stage: number, difficulty: string): string => {
    const name = `${stage} ${difficulty}`;
    const { meanBullets, mostBullets, longestLullSeconds } = figures[name]!;
    const human = figures[`${name} human`] ? time(`${name} human`) : '';
    const cells = [
      stage,
      difficulty,
      time(name),
      human,
      Math.round(meanBullets),
      mostBullets,
      `${longestLullSeconds.toFixed(1)} s`,
    ];
    return `| ${cells.join(' | ')} |`;
  };
  return [
    '| Stage | Difficulty | Clear | `--human` clear | Mean bullets | Most bullets | Longest lull |',
    '| --- | --- | --- | --- | --- | --- | --- |',
    ...STAGES.flatMap((stage) => DIFFICULTIES.map((difficulty) => row(stage, difficulty))),
  ].join('\n');
}

import { approach, phases, type Setup, type Standing } from 'tamaya';
import { Barrage } from 'tamaya/patterns';
import { playTimeline } from 'tamaya/stages';
import type { Cue, Stage } from '../stage/stage.ts';
import { ARENA_START } from '../stage/stage.ts';
import { createBoss, hurtBoss, stepBoss } from './boss.ts';
import { spawnEnemy, stepEnemies } from './enemies.ts';
import { inPlay } from './field.ts';
import { cancelBullets, cashInBullets, stepBullets } from './guns.ts';
import { stepPickups } from './items.ts';
import { planLegs } from './route.ts';
import { addScore, bonusesOf } from './score.ts';
import { CONTINUE_DELAY_TICKS, createShip, difficultyOf, MAX_POWER, mayContinue, stepShip } from './ship.ts';
import { stepShots } from './shots.ts';
import type { Content, Leg, Ship, Tick, World } from './state.ts';
import { hurt } from './targets.ts';

/** A second player's fire would otherwise halve every fight. */
const TOUGHNESS_FOR_TWO = 1.7;
const SCROLL_ACCELERATION = 0.04;
const RUSH_SPEED = 4;

export function stageOf({ legs }: World, { stages }: Content): Stage {
  return stages[legs[0]!.stage]!;
}

type Opening = Pick<World, 'clock' | 'began' | 'scroll' | 'scrollGoal' | 'enemies' | 'wrecks' | 'sparks' | 'tally'>;

/** How far along its scenery a leg begins, in pixels. */
export function startingScroll({ stage, from }: Leg, content: Content): number {
  const atBoss = content.stages[stage]!.attacks.some((attack) => attack.tick === from && attack.boss.final);
  return atBoss ? ARENA_START : from * content.stage.scrollSpeed;
}

function opening(leg: Leg, tick: number, content: Content): Opening {
  return {
    clock: leg.from,
    began: tick,
    scroll: startingScroll(leg, content),
    scrollGoal: content.stage.scrollSpeed,
    enemies: [],
    wrecks: [],
    sparks: undefined,
    tally: { enemies: 0, kills: 0, grazes: 0, misses: 0 },
  };
}

export function create(setup: Setup<Content>): World {
  const { content, options } = setup;
  const legs = planLegs(setup);
  const first = legs[0]!;
  const { rank, health } = difficultyOf(content, options);
  const power = first.from > 0 || options.mode === 'daily' ? MAX_POWER : Math.min(first.stage * 2, MAX_POWER);
  return {
    phase: 'waves',
    age: 0,
    ...opening(first, 0, content),
    ships: Array.from({ length: Number(options.players) }, (_, player) => createShip(player, power, content, options)),
    shots: [],
    boss: undefined,
    bullets: new Barrage(content.bullets, content.patterns),
    heard: 0,
    items: [],
    legs,
    campaign: legs.length > 1 && options.mode === 'campaign',
    scrollSpeed: content.stage.scrollSpeed,
    rank,
    toughness: health * (options.players === 2 ? TOUGHNESS_FOR_TWO : 1),
  };
}

function nextLeg(world: World, context: Tick): World['phase'] | undefined {
  if (world.legs.length === 1) {
    context.finish('won');
    return undefined;
  }
  cashInBullets(world, context);
  world.legs.shift();
  Object.assign(world, opening(world.legs[0]!, context.tick, context.content));
  return 'waves';
}

/** A whole stage ends with its tally. A stage played alone is won at once, and its tally is shown afterwards. */
function endLeg(world: World, context: Tick): World['phase'] | undefined {
  if (context.options.mode === 'daily') return nextLeg(world, context);
  const { kills, noMiss } = bonusesOf(world.tally, context.content);
  for (const ship of world.ships) addScore(ship, kills + noMiss, context);
  cashInBullets(world, context);
  world.enemies = [];
  world.shots = [];
  context.emit('stageClear');
  if (!world.campaign) context.finish('won');
  return 'tally';
}

function startCue(cue: Cue, world: World, context: Tick): void {
  if (cue.kind === 'enemy') spawnEnemy(world, cue.spawn, context);
  else if (cue.kind === 'scroll') world.scrollGoal = cue.speed;
  else world.boss = createBoss(cue.boss, world.legs[0]!.attack, world, context);
}

const stepStage = phases<World, Tick, void>({
  waves(world, context) {
    const leg = world.legs[0]!;
    if (world.clock >= leg.to) return endLeg(world, context);
    playTimeline(stageOf(world, context.content).cues, world.clock++, (cue) => startCue(cue, world, context));
    if (!world.boss) return;
    if (!context.content.bosses[world.boss.plan]!.final || leg.attack >= 0) return 'fight';
    context.emit('warning');
    return 'warning';
  },
  warning(world, { content }) {
    world.scrollGoal = world.scroll < ARENA_START ? RUSH_SPEED : content.stage.scrollSpeed;
    if (world.age < content.stage.warningTicks) return;
    world.scrollGoal = content.stage.scrollSpeed;
    return 'fight';
  },
  fight(world, context) {
    const boss = world.boss!;
    if (!stepBoss(boss, world, context)) return;
    world.boss = undefined;
    return context.content.bosses[boss.plan]!.final ? endLeg(world, context) : 'waves';
  },
  tally(world, context) {
    const { tallyTicks, endingTicks } = context.content.stage;
    // The ending runs on from the last tally before the game is won, so that no menu or stray press cuts it short.
    if (world.age >= tallyTicks + (world.legs.length === 1 ? endingTicks : 0)) return nextLeg(world, context);
  },
});

function burn(ship: Ship, world: World, context: Tick): void {
  const { damagePerTick } = context.content.bomb;
  if (ship.bomb-- === context.content.bomb.ticks) cancelBullets(world, context);
  else world.bullets.cancel();
  for (const enemy of world.enemies) if (inPlay(enemy)) hurt(enemy, damagePerTick, ship.player, context);
  if (world.boss) hurtBoss(world.boss, damagePerTick, ship.player, context);
}

/** With every ship out, the world stands still for the countdown. */
function awaitContinue(world: World, context: Tick): void {
  const { content, options, finish } = context;
  world.shots = [];
  for (const ship of world.ships) stepShip(ship, world, context);
  const exploding = world.ships.some(({ age }) => age < CONTINUE_DELAY_TICKS);
  if (!exploding && !mayContinue(world, content, options)) finish('lost');
}

export function step(world: World, context: Tick): void {
  if (world.ships.every(({ lives }) => lives === 0)) {
    awaitContinue(world, context);
    return;
  }
  world.scrollSpeed = approach(world.scrollSpeed, world.scrollGoal, SCROLL_ACCELERATION);
  world.scroll += world.scrollSpeed;
  stepShots(world, context);
  for (const ship of world.ships) if (ship.bomb > 0) burn(ship, world, context);
  stepBullets(world, context);
  stepStage(world, context);
  stepEnemies(world, context);
  for (const ship of world.ships) stepShip(ship, world, context);
  stepPickups(world, context);
  if (context.options.mode === 'daily' && context.tick >= context.content.daily.ticks) context.finish('won');
}

/** Two players' scores and lives are added together, and the position is the first player's. */
export function summary({ ships, legs }: World): Standing {
  const [first, second] = ships as [Ship, Ship?];
  return {
    score: first.score + (second?.score ?? 0),
    lives: first.lives + (second?.lives ?? 0),
    player: { x: first.x, y: first.y },
    stage: legs[0]!.stage + 1,
  };
}

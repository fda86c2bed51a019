import { clamp, distance, type Point } from 'tamaya';
import { playTimeline, pointOnPath, startFight, stepFight } from 'tamaya/stages';
import { type Attack, type BossPlan, SCREEN, TICKS_PER_SECOND } from '../stage/stage.ts';
import { personalSpace, SEGMENT_RADIUS } from './danger.ts';
import { spawnEnemy } from './enemies.ts';
import { isFlying, nearestShip, onScreen } from './field.ts';
import { arm, cashInBullets, disarm, shoot } from './guns.ts';
import { dropGems, dropItem } from './items.ts';
import { isRight, pairOf } from './limbs.ts';
import { addScore, award } from './score.ts';
import type { Boss, Shot, Target, Tick, World } from './state.ts';
import { hurt, NEVER, reaches } from './targets.ts';

const ENTRY = { x: SCREEN.width / 2, y: -70 };
/** The part of the way to its next attack that a resting boss covers in a tick. */
const GLIDE = 0.055;
const SEGMENT_GAP = 13;
/** The part of a limb's damage that the boss feels too, so that no shot is wasted. */
const SHARED_DAMAGE = 0.9;
/** Anger lost in each tick that a boss is left alone, and how far above its patience anger goes. */
const ANGER = { cooling: 0.5, excess: 15 };
const WAVES_PAUSE_TICKS = 60;
const COUNTDOWN_TICKS = 300;
const TICKS_BETWEEN_BLASTS = 7;
/** How many fall from each thing that is destroyed. */
const GEMS = { attack: 7, limb: 3, blast: 3 };
/** The last blast comes this long before the boss is gone, so that it is seen before the stage ends. */
export const AFTERGLOW_TICKS = 40;

/** `attack` is the one to fight, or -1 for all. */
export function createBoss(plan: number, attack: number, world: World, { content }: Tick): Boss {
  const design = content.bosses[plan]!;
  const target = (health: number): Target => ({ ...ENTRY, health, hitTick: NEVER, hitBy: 0, gun: undefined });
  return {
    ...target(0),
    ...(attack < 0 ? startFight(design) : startFight(design, attack, attack)),
    plan,
    limbs: design.limbHealth.flatMap((health) => [target(health * world.toughness), target(health * world.toughness)]),
    tail: Array.from({ length: design.tail }, (_, at) => ({ ...ENTRY, y: ENTRY.y - at * SEGMENT_GAP, gun: undefined })),
    clean: true,
    armour: world.toughness,
    anger: 0,
  };
}

/** Damages the boss, if it is open to damage. */
export function hurtBoss(boss: Boss, damage: number, player: number, context: Tick): void {
  if (boss.phase === 'attacking' && onScreen(boss)) hurt(boss, damage / boss.armour, player, context);
}

/**
 * Whether a shot lands on the boss. A limb can be broken only while it fires. Shots then pass the other limbs, which
 * may be in its way; when none fires, they all count as part of the body.
 */
export function shootBoss(boss: Boss, shot: Shot, context: Tick): boolean {
  if (boss.phase === 'falling') return false;
  const { anatomy } = context.content.bosses[boss.plan]!;
  const { radius } = context.content.shot;
  for (let index = 0; index < boss.limbs.length; index++) {
    const limb = boss.limbs[index]!;
    if (limb.health <= 0 || !reaches(shot, limb, anatomy.limbs[pairOf(index)]!.radius + radius) || !onScreen(limb))
      continue;
    if (limb.gun) {
      hurt(limb, shot.damage, shot.player, context);
      boss.health -= (shot.damage * SHARED_DAMAGE) / boss.armour;
    } else if (boss.limbs.some(({ gun }) => gun)) continue;
    else hurtBoss(boss, shot.damage, shot.player, context);
    return true;
  }
  const onBody = reaches(shot, boss, anatomy.radius + radius);
  if (!onBody && !boss.tail.some((segment) => reaches(shot, segment, SEGMENT_RADIUS + radius))) return false;
  hurtBoss(boss, shot.damage * (onBody ? 1 : SHARED_DAMAGE), shot.player, context);
  return true;
}

function move(boss: Boss, { anatomy }: BossPlan, { path }: Attack): void {
  if (boss.phase === 'falling') return;
  const goal = pointOnPath(path, boss.phase === 'attacking' ? boss.age : 0);
  const part = boss.phase === 'attacking' ? 1 : GLIDE;
  boss.x += (goal.x - boss.x) * part;
  boss.y += (goal.y - boss.y) * part;
  for (const [index, limb] of boss.limbs.entries()) {
    const { x, y } = anatomy.limbs[pairOf(index)]!;
    limb.x = boss.x + (isRight(index) ? -x : x);
    limb.y = boss.y + y;
  }
  let ahead: Point = boss;
  for (const segment of boss.tail) {
    const slack = Math.min(SEGMENT_GAP / distance(segment, ahead), 1);
    segment.x = ahead.x + (segment.x - ahead.x) * slack;
    segment.y = ahead.y + (segment.y - ahead.y) * slack;
    ahead = segment;
  }
}

function begin(boss: Boss, attack: Attack, world: World, { emit }: Tick): void {
  boss.clean = true;
  boss.anger = 0;
  boss.gun = arm(attack.fire, { loop: true }, world);
  for (const [index, limb] of boss.limbs.entries()) {
    if (limb.health > 0) limb.gun = arm(attack.limbs[pairOf(index)], { loop: true, mirror: isRight(index) }, world);
  }
  for (const segment of boss.tail) segment.gun = arm(attack.tail, { loop: true }, world);
  emit('attackStart', boss);
}

function end(boss: Boss, attack: Attack, ticksLeft: number, world: World, context: Tick): void {
  const { points } = context.content;
  for (const part of [boss, ...boss.limbs, ...boss.tail]) disarm(part, world);
  for (const enemy of world.enemies) if (onScreen(enemy)) enemy.health = 0;
  cashInBullets(world, context);
  if (attack.drop) dropItem(world, attack.drop, boss);
  context.emit('attackEnd', boss);
  if (ticksLeft === 0) return;
  dropGems(world, GEMS.attack, boss);
  if (!boss.clean) return;
  const bonus = points.attack + Math.floor(ticksLeft / TICKS_PER_SECOND) * points.perSecondLeft;
  for (const ship of world.ships) addScore(ship, bonus, context);
  context.emit('attackBonus', boss, bonus);
}

function fight(boss: Boss, attack: Attack, world: World, context: Tick): void {
  const { content, emit } = context;
  for (const part of [...boss.limbs, ...boss.tail]) {
    if (!part.gun) continue;
    const held = !onScreen(part) || reaches(part, nearestShip(world, part), content.fire.limbPointBlank);
    shoot(part.gun, part, held, world, context);
  }
  const crowded = world.ships.some((ship) => isFlying(ship) && reaches(boss, ship, personalSpace(boss, content)));
  if (crowded && boss.anger === 0) emit('laserCharge', boss);
  boss.anger = clamp(boss.anger + (crowded ? 1 : -ANGER.cooling), 0, content.boss.patienceTicks + ANGER.excess);
  if (boss.gun) shoot(boss.gun, boss, crowded || !onScreen(boss), world, context);
  const lastWave = attack.waves.at(-1);
  if (lastWave) {
    playTimeline(attack.waves, boss.age % (lastWave.tick + WAVES_PAUSE_TICKS), (cue) => {
      if (cue.kind === 'enemy') spawnEnemy(world, cue.spawn, context);
    });
  }
  const left = attack.ticks - boss.age;
  if (left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0) emit('timer');
}

function breakLimbs(boss: Boss, world: World, context: Tick): void {
  for (const limb of boss.limbs) {
    if (limb.health > 0 || limb.hitTick !== context.tick) continue;
    disarm(limb, world);
    context.emit('partBreak', limb);
    award(world.ships[limb.hitBy]!, context.content.points.limb, context, limb);
    dropGems(world, GEMS.limb, limb);
  }
}

function payBounty(boss: Boss, points: number, { ships, legs }: World, context: Tick): void {
  const bounty = points * (legs[0]!.stage + 1);
  for (const ship of ships) addScore(ship, bounty, context);
  context.emit('bounty', boss, bounty);
}

/** Blasts shake score out of the body, which then goes up in one. They are spread by arithmetic so as not to spend randomness. */
function fall(boss: Boss, { anatomy, fallTicks, final }: BossPlan, world: World, context: Tick): void {
  const { content, emit } = context;
  const left = fallTicks - AFTERGLOW_TICKS - boss.age;
  if (left === 0) {
    emit(final ? 'bossDeath' : 'midbossDeath', boss);
    if (boss.health <= 0) payBounty(boss, final ? content.points.boss : content.points.midboss, world, context);
  }
  if (left <= 0 || boss.age % TICKS_BETWEEN_BLASTS !== 0) return;
  const parts = [boss, ...boss.limbs, ...boss.tail];
  const turn = boss.age / TICKS_BETWEEN_BLASTS;
  const { x, y } = parts[(turn * 3) % parts.length]!;
  const scatter = (step: number): number => (((turn * step) % 11) / 5 - 1) * anatomy.radius * 0.7;
  const at = { x: x + scatter(7), y: y + scatter(4) };
  emit(turn % 3 === 0 ? 'bigExplosion' : 'explosion', at, SEGMENT_RADIUS);
  if (boss.health <= 0) dropGems(world, GEMS.blast, at);
}

/** Moves the boss on by one tick. True once it is gone. */
export function stepBoss(boss: Boss, world: World, context: Tick): boolean {
  const plan = context.content.bosses[boss.plan]!;
  const attack = plan.attacks[boss.attack]!;
  const ticksLeft = attack.ticks - boss.age;
  breakLimbs(boss, world, context);
  move(boss, plan, attack);
  if (boss.phase === 'attacking') fight(boss, attack, world, context);
  else if (boss.phase === 'falling') fall(boss, plan, world, context);
  const news = stepFight(boss, plan);
  if (news === 'began') begin(boss, attack, world, context);
  else if (news === 'broken' || news === 'outlasted')
    end(boss, attack, news === 'broken' ? ticksLeft : 0, world, context);
  return news === 'gone';
}

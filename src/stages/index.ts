export { type BossAttack, type Fight, type FightNews, type FightPlan, startFight, stepFight } from './fight.ts';
export { type Flight, type Flyer, FORMATION_KEYS, fly, readFormation, takeOff } from './formation.ts';
export { type Item, type ItemRules, stepItems } from './items.ts';
export { type Path, pointOnPath, readPath } from './path.ts';
export { playTimeline, readTimeline, type Timed } from './timeline.ts';

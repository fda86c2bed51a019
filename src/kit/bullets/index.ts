export type { Laser } from './laser.ts';
export { type Bullet, Bullets } from './pool.ts';
export { strike } from './strike.ts';
export type { BulletStyle, BulletStyles } from './style.ts';

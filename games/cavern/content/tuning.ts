import type { Box } from 'tamaya';
import type { Tuning } from '../rules/tuning.ts';

/** Boxes given by their left, top, width and height in a sprite of that size, and so easy to compare with its art. */
function body(spriteWidth: number, spriteHeight: number, ...parts: [number, number, number, number][]): Box[] {
  return parts.map(([left, top, width, height]) => ({
    x: left + (width - spriteWidth) / 2,
    y: top + (height - spriteHeight) / 2,
    width,
    height,
  }));
}

/** The built-in game's numbers. */
export const TUNING: Tuning = {
  scrollSpeed: 1,
  lives: 3,
  extraLifeScore: 10_000,
  respawnTicks: 180,
  clearTicks: 300,
  ship: { width: 32, height: 12, restLeft: 20, highestTop: 20, forwardSpeed: 1.5, verticalSpeed: 1.5 },
  shot: { most: 4, repeatTicks: 12, speed: 4, body: { x: 0, y: 0, width: 6, height: 2 } },
  bomb: {
    most: 2,
    repeatTicks: 20,
    throwSpeed: 2.5,
    drag: 0.0625,
    gravity: 0.078125,
    fallSpeed: 2.75,
    body: { x: 0, y: 0, width: 4, height: 4 },
  },
  fuel: { ticksByLoop: [2550, 2040, 1530], refill: 1 / 8, alarmBelow: 0.3, alarmTicks: 45 },
  rocket: { climbSpeed: 1.25, leastOffset: -90, mostOffset: 150 },
  ufo: { spacing: 160, speed: 0.5, weave: 34, weaveTicks: 110, followSpeed: 0.5 },
  fireball: { spacing: 32, speed: 4, highest: 24, lowest: 148 },
  points: { rocket: 50, flyingRocket: 80, tank: 150, mystery: [100, 100, 200, 300], ufo: 100, base: 800 },
  bodies: {
    ship: body(32, 12, [2, 1, 4, 10], [2, 3, 18, 7], [20, 5, 9, 3]),
    rocket: body(16, 16, [7, 0, 2, 3], [5, 3, 6, 8], [3, 11, 10, 3]),
    tank: body(16, 16, [3, 1, 10, 2], [1, 3, 14, 12]),
    mystery: body(16, 16, [4, 1, 8, 2], [2, 3, 12, 12]),
    base: body(16, 16, [4, 1, 8, 2], [2, 3, 12, 7], [0, 10, 16, 6]),
    ufo: body(18, 12, [6, 1, 6, 4], [1, 5, 16, 3], [5, 8, 8, 2]),
    fireball: body(12, 12, [1, 3, 10, 6], [3, 1, 6, 10]),
  },
};

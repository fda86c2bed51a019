import { approach, type Game } from 'tamaya';
import { goalOf } from './autopilot.ts';
import game from './game.ts';
import { fireShots } from './rules/shots.ts';
import type { Content, Source, World } from './rules/state.ts';

/** Swarm with a ship that plays by itself and cannot be hit, for looking through a stage with no inputs and no search. */
export const preview: Game<World, Source, Content> = {
  ...game,
  step(world, context) {
    const ship = world.ships[0]!;
    ship.x = approach(ship.x, goalOf(ship, world).x, context.content.ships[ship.kind]!.focusedSpeed);
    // The rules take one off before they look. It is put down again so that the ship does not blink.
    ship.shield = 2;
    game.step(world, context);
    ship.shield = 0;
    if (ship.reload === 0 && world.phase !== 'tally') fireShots(ship, world, context);
  },
};

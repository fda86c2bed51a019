import type { Session } from '../sim/session.ts';
import type { Route } from './beam.ts';

/** Keeps a session on one route, so that its keyframes can bring back any moment of it in bounded memory. */
export class Recorder {
  readonly session: Session;
  #recorded: Route | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  /** Puts the session at the end of `route`, playing only the part that it has not yet recorded. */
  follow(route: Route | undefined): void {
    const missing: Route[] = [];
    let [shared, known] = [route, this.#recorded];
    while (shared !== known) {
      if (shared && shared.tick >= (known?.tick ?? 0)) {
        missing.push(shared);
        shared = shared.before;
      } else known = known?.before;
    }
    this.session.seek(shared?.tick ?? 0);
    if (missing.length > 0) this.#recorded = route;
    for (const { action, tick } of missing.reverse()) {
      for (let ticks = tick - this.session.tick; ticks > 0; ticks--) this.session.advance(action);
    }
  }
}

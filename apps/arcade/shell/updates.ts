import { route } from './route.ts';
import { Watched } from './watched.ts';

/** Whether a run is going on or paused in this tab. No update is offered meanwhile. */
export const midRun = new Watched(false);

/** Set once a new build is ready, to the function that moves this tab on to it. */
export const update = new Watched<(() => void) | undefined>(undefined);

const CHECK_EVERY_MS = 3_600_000;

let isWorkshopCached = false;

/** Once the workshop is visited, fetches the whole of it through the service worker, which keeps it. */
async function cacheWorkshop(): Promise<void> {
  if (isWorkshopCached || route.value[0] !== 'workshop' || !navigator.serviceWorker.controller) return;
  isWorkshopCached = true;
  try {
    for (const file of await (await fetch('./workshop.json')).json()) await (await fetch(file)).blob();
  } catch {
    // The network has gone. The next visit tries again.
    isWorkshopCached = false;
  }
}

/** Installs the service worker, and watches for new builds. It never reloads a tab whose player has not asked. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let wasControlled = !!workers.controller;
  let isAsked = false;
  workers.addEventListener('controllerchange', () => {
    if (isAsked) location.reload();
    else if (wasControlled) update.value = () => location.reload();
    else void cacheWorkshop();
    wasControlled = true;
  });
  route.listeners.add(cacheWorkshop);
  void cacheWorkshop();
  const registration = await workers.register('./sw.js');
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    update.value = () => {
      isAsked = true;
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  offer();
  follow();
  registration.addEventListener('updatefound', follow);
  setInterval(() => navigator.onLine && registration.update(), CHECK_EVERY_MS);
}

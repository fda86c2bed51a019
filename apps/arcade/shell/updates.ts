import { Watched } from './watched.ts';

/** Whether a run is going on or paused in this tab. No update is offered meanwhile. */
export const midRun = new Watched(false);

/** Set once a new build is ready, to the function that moves this tab on to it. */
export const update = new Watched<(() => void) | undefined>(undefined);

const CHECK_EVERY_MS = 3_600_000;

/** What was fetched before the worker took charge has not been cached by it. Only the workshop is not precached. */
function cacheWorkshop(): void {
  for (const { name } of performance.getEntriesByType('resource'))
    if (/\/(workshop|assets)\//.test(name)) void fetch(name);
}

/** Installs the service worker, and watches for new builds. It never reloads a tab whose player has not asked. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let wasControlled = !!workers.controller;
  let isAsked = false;
  workers.addEventListener('controllerchange', () => {
    if (isAsked) location.reload();
    else if (wasControlled) update.value = () => location.reload();
    else cacheWorkshop();
    wasControlled = true;
  });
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

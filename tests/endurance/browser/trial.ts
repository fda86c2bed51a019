import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { Random } from 'tamaya';
import { findBrowser, QUIET_FLAGS } from '../../../scripts/find-browser.mjs';
import { grouped, type Log, type Orders, type Trial } from '../trial.ts';
import { findLeaks, GAUGES, Gauges, type Reading } from './gauges.ts';
import { go, VISITS } from './visits.ts';

const MINUTES = 20;
const FEWEST_ROUNDS = 3;
const STAY_MILLISECONDS = 4000;
/** A game keeps up to four copies of each sound, and half a second of music. */
const MAX_AUDIO_NODES_IN_PLAY = 200;

async function tour(page: Page, { seed, share, only }: Orders, log: Log): Promise<void> {
  const gauges = await Gauges.attach(page);
  let mostAudioNodes = 0;
  const inPlay = async (): Promise<void> => {
    mostAudioNodes = Math.max(mostAudioNodes, (await gauges.read())['audio nodes']);
  };
  const visitor = { page, random: new Random(seed), stayMilliseconds: STAY_MILLISECONDS * share, inPlay };
  const readings: Reading[] = [];
  const end = Date.now() + MINUTES * 60_000 * share;
  while (Date.now() < end || readings.length < FEWEST_ROUNDS) {
    for (const [name, visit] of Object.entries(VISITS).filter(([name]) => name.includes(only))) {
      log.begin(`Round ${readings.length + 1}, ${name}`);
      await visit(visitor);
    }
    await go(page, 'settings', 'input[type=file]');
    const reading = await gauges.read();
    log.say(`Round ${readings.push(reading)}: ${GAUGES.map((name) => `${grouped(reading[name])} ${name}`).join(', ')}`);
  }
  log.say(`${grouped(gauges.audioNodesMade)} audio nodes were made, and at most ${mostAudioNodes} kept during play`);
  if (only === '' && gauges.audioNodesMade === 0) log.fault('No sound was played.');
  if (mostAudioNodes > MAX_AUDIO_NODES_IN_PLAY) log.fault('Audio nodes pile up during play.');
  for (const leak of findLeaks(readings)) log.fault(leak);
}

export default (async (orders, log) => {
  // A copy, so that building again during a long run does no harm.
  const site = mkdtempSync(join(tmpdir(), 'tamaya-site-'));
  cpSync('dist/site', site, { recursive: true });
  const server = createServer(sirv(site)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // Emulating a GPU to put pages together would take most of the time.
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...QUIET_FLAGS, '--disable-gpu'] });
  try {
    const page = await browser.newPage({ locale: 'en-GB' });
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => log.fault(`Uncaught at ${page.url()}: ${error.stack}`));
    page.on('console', (message) => log.fault(`In the console at ${page.url()}: ${message.text()}`));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/settings`);
    await tour(page, orders, log);
  } finally {
    await browser.close();
    server.close();
    rmSync(site, { recursive: true });
  }
}) satisfies Trial;

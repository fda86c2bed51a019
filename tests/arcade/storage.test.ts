import { decodeReplay, verifyReplay } from 'tamaya/replay';
import { expect, test } from 'vitest';
import cavern from '../../games/cavern/game.ts';
import { visit } from './arcade.ts';
import { recording, saveText } from './runs.ts';

const verdictOf = (run) => verifyReplay(cavern, decodeReplay(Buffer.from(run.replay, 'base64'), cavern));

/** Runs some work on the arcade's object store, behind its back. */
const inDatabase = (page, work) =>
  page.evaluate(`new Promise((done) => {
    indexedDB.open('tamaya-arcade').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('runs', 'readwrite');
      const request = (${work})(transaction.objectStore('runs'));
      transaction.oncomplete = () => done(request?.result);
    };
  })`);

test.each(['reload', 'closed tab'])(
  'a run survives a %s, is offered paused, and ends as one true replay',
  async (event) => {
    const first = await visit();
    await first.start();
    await first.page.keyboard.down('Space');
    await first.seconds(4);
    await first.page.keyboard.up('Space');
    const tab = event === 'reload' ? first : await first.newTab();
    if (event === 'reload') await tab.page.reload();
    else {
      await Promise.all([first.page.waitForEvent('close'), first.page.close({ runBeforeUnload: true })]);
      await tab.go();
      await tab.button('Continue Cavern').click();
    }
    await tab.expectState('paused');
    await tab.page.getByText('Your run is where you left it.').waitFor();
    await tab.page.keyboard.press('Enter');
    await tab.playUntil('playing');
    await tab.lose();
    const { runs } = await tab.export();
    expect(runs).toMatchObject([{ kind: 'fair' }]);
    expect(verdictOf(runs[0])).toMatchObject({ ok: true, summary: { outcome: 'lost' } });
    const { inputs } = decodeReplay(Buffer.from(runs[0].replay, 'base64'), cavern);
    expect(inputs.filter((held) => held === 16).length).toBeCloseTo(240, -1);
    await tab.go('play/cavern');
    await tab.expectState('title');
  },
);

test('a page that is closed in the middle of saving loses nothing', async () => {
  const tab = await visit();
  // The transaction is held open for ever, so closing the page rolls it back.
  await tab.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      const stall = () => this.count().addEventListener('success', stall);
      stall();
      window.saving = true;
      return put.apply(this, record);
    };
  });
  await tab.start();
  await tab.lose();
  await tab.page.waitForFunction(() => window.saving, null, { polling: 20 });
  await tab.page.close();
  const next = await tab.newTab();
  const { runs } = await next.export();
  expect(runs.map((run) => verdictOf(run).ok)).toEqual([true]);
  expect(await inDatabase(next.page, (store) => store.count())).toBe(2);
});

test('two tabs keep each other’s scores and settings, and see them at once', async () => {
  const one = await visit();
  const two = await one.newTab();
  for (const tab of [one, two]) await tab.go('settings');
  await one.page.getByLabel('Scanlines').check();
  await two.page.getByLabel('Autofire').check();
  await one.count('input:checked').toBe(2);
  await one.start();
  await one.lose();
  await one.go('scores');
  await two.start();
  await two.lose();
  await one.count('.scores tbody tr').toBe(2);
  expect((await one.export()).settings).toEqual({ version: 1, scanlines: true, autofire: true });
});

const FAILURES = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    IDBFactory.prototype.open = refuse;
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

test.each(Object.keys(FAILURES))('with %s storage it plays, says so once, and can still export', async (failure) => {
  const tab = await visit();
  await tab.page.addInitScript(FAILURES[failure]);
  await tab.page.addInitScript(() => {
    window.warnings = new Set();
    const note = () => [...document.querySelectorAll('.notice')].map((notice) => window.warnings.add(notice));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await tab.start();
  await tab.lose();
  await tab.go('settings');
  await tab.page.getByLabel('Scanlines').check();
  const { runs, settings } = await tab.export();
  expect([runs.length, settings.scanlines]).toEqual([1, true]);
  const said = await tab.page.evaluate(() => [...window.warnings].map((notice) => notice.textContent));
  expect(said).toEqual([expect.stringMatching(/can’t save here/)]);
});

test('damaged records are left as they are, and take no others with them', async () => {
  const tab = await visit();
  const text = saveText(['first', 'second'].map((name, date) => recording({ name, date, ticks: 60 })));
  await tab.import(text);
  const junk = Object.fromEntries(
    ['settings', 'profile', 'waiting', 'unfinished'].map((kind) => [`tamaya-arcade:${kind}:1`, '{"version":1,']),
  );
  await tab.page.evaluate((records) => void Object.assign(localStorage, records), junk);
  await inDatabase(tab.page, (store) => {
    store.put({ version: 1, score: 'many' }, 'run:broken');
    store.getKey(IDBKeyRange.lowerBound('replay:')).onsuccess = ({ target }) => store.put('junk', target.result);
  });
  await tab.page.reload();
  await tab.page.getByLabel('Scanlines').check();
  expect((await tab.export()).runs).toHaveLength(1);
  await tab.texts('.notice').toEqual(['Exported, except for 2 damaged records.']);
  await tab.page.click('.notice button');
  expect(await tab.import(text)).toBe('Imported 1 new run.');
  await tab.start();
  await tab.go('replays');
  await tab.texts('.warning').toEqual([expect.stringMatching(/^1 stored record is damaged/)]);
  expect(await tab.page.evaluate(() => ({ ...localStorage }))).toMatchObject(junk);
  expect(await inDatabase(tab.page, (store) => store.get('run:broken'))).toEqual({ version: 1, score: 'many' });
});

test('importing merges, overwrites nothing, adds nothing twice, and a bad file changes nothing', async () => {
  const tab = await visit();
  const [mine, theirs] = ['mine', '花子'].map((name, seed) =>
    recording({ name, id: 'same', start: { seed }, ticks: 60 }),
  );
  await tab.import(saveText([mine], { settings: { dim: 0.5 }, profile: { name: 'mine' } }));
  const other = saveText([theirs, { ...mine, run: { ...mine.run, name: 'renamed' } }], {
    settings: { dim: 1, autofire: true },
    profile: { name: '花子' },
  });
  const before = await tab.export();
  expect(await tab.import(other.replace(/"score":\d+/, '"score":5555'))).toBe(
    'save.json: This save is damaged at runs.0.replay. Export it again.',
  );
  expect(await tab.export()).toEqual(before);

  expect(await tab.import(`\uFEFF${other.replaceAll('\n', '\r\n')}`)).toBe('Imported 1 new run.');
  const after = await tab.export();
  expect(after).toMatchObject({ settings: { dim: 0.5, autofire: true }, profile: { name: 'mine' } });
  expect(after.runs.map(({ name }) => name).sort()).toEqual(['mine', '花子']);
  expect(await tab.import(JSON.stringify(after, null, 2))).toBe('Imported 0 new runs.');
});

test("the save carries the workshop's projects, and importing keeps both versions of one that has changed", async () => {
  const tab = await visit();
  const first = { kind: 'sprites', name: '花', text: '[a]\n.' };
  const projects = [{ ...first, text: '[a]\n..' }, { kind: 'pattern', name: 'b', text: '<', rank: 1 }, first];
  expect(await tab.import(saveText([], { projects: [first] }))).toBe('Imported 0 new runs and 1 project.');
  expect(await tab.import(saveText([], { projects }))).toBe('Imported 0 new runs and 2 projects.');
  const tooBig = [
    { ...first, text: '.'.repeat(6e6) },
    { ...first, name: 'small' },
  ];
  expect(await tab.import(saveText([], { projects: tooBig }))).toMatch('no room');
  expect((await tab.export()).projects).toEqual(projects);
});

test('an import that fills the storage half-way changes nothing', async () => {
  const tab = await visit();
  await tab.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      if (room-- === 0) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await tab.go('settings');
  await tab.open(
    'save.json',
    saveText(
      [1, 2].map((date) => recording({ date, ticks: 60 })),
      { settings: { dim: 1 } },
    ),
  );
  await tab.page.getByText('save.json: This browser has no room to store it.').waitFor();
  await tab.page.reload();
  const { runs, settings } = await tab.export();
  expect([runs, settings]).toEqual([[], { version: 1 }]);
});

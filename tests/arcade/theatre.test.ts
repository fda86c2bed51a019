import { decodeReplay, encodeReplay } from 'tamaya/replay';
import { expect, test } from 'vitest';
import cavern from '../../games/cavern/game.ts';
import { PATIENCE } from '../support/tab.ts';
import { visit } from './arcade.ts';
import { recording, saveText } from './runs.ts';

const LOST = recording();
const altered = (changes) => encodeReplay({ ...decodeReplay(LOST.bytes, cavern), ...changes });

async function watching(bytes = LOST.bytes) {
  const tab = await visit();
  await tab.go('replays');
  await tab.open('mine.replay', bytes);
  await tab.page.waitForSelector('.transport');
  const tick = async () => {
    await tab.frames(1, 1e6);
    return Number(await tab.page.getAttribute('.transport', 'data-tick'));
  };
  return { ...tab, tick };
}

test('plays at each speed, pauses, steps, scrubs, marks deaths and shows hitboxes', async () => {
  const tab = await watching();
  for (const speed of [0.25, 8]) {
    await tab.button(`${speed}×`).click();
    const before = await tab.tick();
    await tab.seconds(1);
    expect((await tab.tick()) - before).toBeCloseTo(60 * speed, -0.7);
  }
  await tab.button('Pause').click();
  await tab.page.getByLabel('Position').fill('5');
  await tab.seconds(1);
  expect(await tab.tick()).toBe(300);
  for (const name of ['One tick on', 'One tick on', 'One tick back']) await tab.button(name).click();
  expect(await tab.tick()).toBe(301);
  await tab.count('.marks .death').toBe(3);

  const picture = () =>
    tab.frames().then(() => tab.page.locator('.screen canvas').evaluate((canvas) => canvas.toDataURL()));
  const plain = await picture();
  await tab.page.getByLabel('Inputs and hitboxes').check();
  await expect.poll(async () => (await picture()) !== plain, PATIENCE).toBe(true);
});

test('the demo marks its sections, and taking over carries on from there as practice', async () => {
  const tab = await visit();
  await tab.go('replays');
  await tab.link('Watch the Cavern demo').click();
  await tab.button(/section 3$/).click();
  await tab.button('Take over from here').click();
  await tab.playUntil('playing');
  await tab.lose();
  const [run] = (await tab.export()).runs;
  expect(run.kind).toBe('practice');
  expect(decodeReplay(Buffer.from(run.replay, 'base64'), cavern).result.section).toBe(3);
});

test('saves a GIF from a worker, with progress', async () => {
  const tab = await watching();
  for (const name of ['Save a GIF', '3 s']) await tab.button(name).click();
  await tab.page.getByRole('group', { name: 'Size' }).getByText('1×').click();
  await tab.page.evaluate(() => {
    window.progress = new Set();
    const note = () => window.progress.add(document.querySelector('progress')?.value);
    new MutationObserver(note).observe(document.querySelector('dialog'), { attributes: true, subtree: true });
  });
  const { name, bytes } = await tab.download(tab.button('Make the GIF'));
  expect(name).toBe('cavern-0.gif');
  expect([bytes.toString('latin1', 0, 6), bytes.readUInt16LE(6), bytes.readUInt16LE(8)]).toEqual(['GIF89a', 320, 240]);
  expect(await tab.page.evaluate(() => window.progress.size)).toBeGreaterThan(10);
});

test('a dropped file is listed once by its name as text, saved unchanged, deleted and brought back', async () => {
  const tab = await visit();
  const name = '<img src=x onerror=alert(1)>';
  for (let drops = 0; drops < 2; drops++) {
    await tab.go('replays');
    await tab.button('Open a file').waitFor();
    await tab.page.evaluate(
      ([bytes, file]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], file));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [[...LOST.bytes], `${name}.REPLAY`],
    );
    await tab.page.waitForSelector('.theatre');
  }
  await tab.go('replays');
  await tab.texts('.runs bdi').toEqual([name]);
  await tab.button(/^Delete/).click();
  await tab.count('.runs li').toBe(0);
  await expect.poll(tab.focused, PATIENCE).toBe('Undo');
  await tab.page.keyboard.press('Enter');
  await tab.count('.runs li').toBe(1);
  await tab.page.reload();
  expect((await tab.download(tab.button(/^Save to a file/))).bytes).toEqual(Buffer.from(LOST.bytes));
  await tab.go('scores');
  await tab.page.getByText('No scores here yet.').waitFor();
});

test('a bad file is explained in either language, and changes nothing', async () => {
  const tab = await visit();
  const flipped = LOST.bytes.map((byte, at) => (at === LOST.bytes.length - 9 ? ~byte : byte));
  const cases = [
    ['', /is empty/, /空です/],
    ['hello', /not a Tamaya replay/, /リプレイファイルではありません/],
    [LOST.bytes.slice(0, -20), /cut short/, /途中で切れている/],
    [flipped, /damaged/, /壊れているか、書き換え/],
    [altered({ game: '<i>pong' }), /"<i>pong", which is not in this arcade/, /ゲーム「<i>pong」/],
  ];
  await tab.go('replays');
  for (const column of [1, 2]) {
    for (const row of cases) {
      await tab.open('bad.replay', row[0]);
      await expect.poll(() => tab.page.getByRole('alert').last().textContent(), PATIENCE).toMatch(row[column]);
    }
    await tab.page.click('.language');
  }
  expect((await tab.export()).runs).toEqual([]);
});

test('a replay that claims a false score is called out', async () => {
  const { result } = decodeReplay(LOST.bytes, cavern);
  const tab = await watching(altered({ result: { ...result, score: 999_999 } }));
  expect(await tab.page.getByRole('alert').textContent()).toMatch(/does not end as it claims/);
});

test('with 1,000 replays, the lists draw one page and read no replay', async () => {
  const tab = await visit();
  const many = Array.from({ length: 1000 }, (_, at) => ({ ...LOST, run: { ...LOST.run, name: `P${at}`, date: at } }));
  await tab.page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      window.reads++;
      return get.call(this, key);
    };
  });
  expect(await tab.import(saveText(many))).toBe('Imported 1000 new runs.');
  await tab.page.reload();
  await tab.go('scores');
  await tab.count('.scores tbody tr').toBe(10);
  await tab.go('replays');
  await tab.count('.runs li').toBe(20);
  await tab.texts('.runs li:first-child bdi').toEqual(['P999']);
  await tab.button('Newer').click();
  await tab.texts('.runs li:last-child bdi').toEqual(['P0']);
  expect(await tab.page.evaluate(() => window.reads)).toBe(0);
});

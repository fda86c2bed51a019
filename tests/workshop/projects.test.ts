import { expect, test } from 'vitest';
import { packLink } from '../../apps/workshop/projects/link.ts';
import { eventually, visitor } from './workshop.ts';

const projects = (tab) => eventually(() => tab.page.locator('.work-projects b').allTextContents());
const shown = (tab) => eventually(() => tab.page.locator('.cm-content').textContent());

test('a reload in the middle of typing loses nothing, and a deleted project can be brought back', async () => {
  const tab = await visitor();
  await tab.start('sprites/blank-sheet');
  expect(await tab.stored()).toEqual([]);
  await tab.typeAtEnd('half a wor');
  await tab.page.reload();
  await eventually(tab.status).toMatch(/^Line/);
  await tab.page.waitForSelector('.work-picture [inert] canvas');
  expect(await tab.text()).toMatch(/\.\nhalf a wor$/);
  expect(await tab.stored()).toHaveLength(1);
  await tab.go('workshop');
  await tab.button('Delete Blank sheet').click();
  await projects(tab).toEqual([]);
  await tab.button('Undo').click();
  await projects(tab).toEqual(['Blank sheet']);
});

test('two tabs follow each other, and keep both versions when they clash', async () => {
  const first = await visitor();
  await first.open('a.sprites', '[a]\n.\n; ');
  const second = await first.newTab();
  await second.page.addInitScript(() =>
    addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation()),
  );
  await second.page.goto(first.page.url());
  await shown(second).toContain('[a]');
  await first.typeAtEnd('one ');
  await shown(second).toContain('one ');
  await second.typeAtEnd('two ');
  await shown(first).toContain('one two ');

  await second.page.evaluate(() => (window.deaf = true));
  await first.typeAtEnd('left');
  await second.typeAtEnd('right');
  await first.page.getByText('Both versions are kept').waitFor();
  for (const [tab, ending] of [
    [first, 'one two left'],
    [second, 'one two right'],
  ]) {
    await tab.page.reload();
    await shown(tab).toContain(ending);
  }
  expect(await first.stored()).toHaveLength(2);
});

test('full storage keeps the last saved text and says so, and a damaged record is left alone', async () => {
  const tab = await visitor();
  await tab.open('a.sprites', '[a]\n.\n; ');
  const before = await tab.stored();
  await tab.page.evaluate(() => {
    localStorage.setItem('tamaya-workshop:1-1', '{"version":1,"text":"cut of');
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await tab.typeAtEnd('precious');
  expect(await tab.page.getByRole('alert').textContent()).toContain('can’t save');
  expect(await tab.stored()).toContainEqual(before[0]);

  await tab.page.getByRole('link', { name: 'Workshop' }).click();
  await projects(tab).toEqual(['a']);
  expect((await tab.saveFrom(() => tab.button('Download').click())).bytes.toString()).toContain('cut of');
  await tab.page.locator('.work-projects a').click();
  await tab.page.evaluate(() => {
    Storage.prototype.setItem = window.setItem;
  });
  await tab.typeAtEnd('!');
  expect((await tab.stored()).map(([, record]) => /precious!|cut of/.exec(record)?.[0]).sort()).toEqual([
    'cut of',
    'precious!',
  ]);
});

test('with storage blocked, work goes on and leaving asks first', async () => {
  const tab = await visitor();
  await tab.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await tab.open('a.sprites', '[a]\n.\n; ');
  await tab.typeAtEnd('mine');
  expect(await tab.text()).toContain('; mine');
  const [question] = await Promise.all([tab.page.waitForEvent('dialog'), tab.page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();
});

test('bad links and files say what is wrong, and a good link replaces nothing', async () => {
  const tab = await visitor();
  await tab.open('mine.sprites', '[a]\n.');
  const before = await tab.stored();
  const [version, data] = await packLink({ kind: 'sprites', name: 'mine', text: '[b]\n!' });
  for (const [path, message] of [
    [`link/${version}/${data.slice(0, -3)}`, 'cut off'],
    [`link/${version}/${'A'.repeat(200_001)}`, 'too big'],
    [`link/2/${data}`, 'newer Tamaya'],
    ['somebody-elses', 'not in this browser'],
    [`link/${version}/${data}`, 'Unknown pixel'],
  ]) {
    await tab.go(`workshop/${path}`);
    await eventually(() => tab.page.getByRole('alert').textContent()).toContain(message);
  }
  await tab.button('Edit a copy').click();
  await shown(tab).toContain('[b]');
  expect(await tab.stored()).toEqual(expect.arrayContaining([...before, expect.anything()]));

  const drop = async (name, text) => {
    const dataTransfer = await tab.page.evaluateHandle(
      ([file, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], file));
        return transfer;
      },
      [name, text],
    );
    await tab.page.locator('.cm-content').dispatchEvent('drop', { dataTransfer });
  };
  await drop('essay.doc', 'words');
  await tab.page.getByText('essay.doc: The workshop opens').waitFor();
  await drop('dropped.xml', '<bulletml/>');
  await shown(tab).toBe('<bulletml/>');
  expect(await tab.stored()).toHaveLength(3);
});

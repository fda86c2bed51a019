import type { Page } from 'playwright-core';
import type { Random } from 'tamaya';
import { CATALOGUE } from '../../../games/catalogue.ts';

/** Someone at the site, who never reloads it. */
export interface Visitor {
  page: Page;
  random: Random;
  /** How long to stay in one place. */
  stayMilliseconds: number;
  /** Called while a game is making sound. */
  inPlay(): Promise<void>;
}

type Visit = (visitor: Visitor) => Promise<void>;

const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyZ', 'KeyX'];
const WINDOWS = [
  { width: 900, height: 600 },
  { width: 360, height: 740 },
  { width: 740, height: 360 },
  { width: 640, height: 480 },
];

/** `waitForSelector` would keep the element alive, which looks like a leak. */
const see = (page: Page, selector: string): Promise<void> =>
  page.locator(selector).first().waitFor({ state: 'attached' });

export async function go(page: Page, path: string, sign: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), `#/${path}`);
  await see(page, sign);
}

async function stay({ page, random, stayMilliseconds }: Visitor, keys: readonly string[] = []): Promise<void> {
  await page.setViewportSize(random.pick(WINDOWS));
  const end = Date.now() + stayMilliseconds;
  do {
    const delay = random.integer(20, 200);
    await (keys.length > 0 ? page.keyboard.press(random.pick(keys), { delay }) : page.waitForTimeout(delay));
  } while (Date.now() < end);
}

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .first()
    .click();

const playGame =
  (id: string): Visit =>
  async (visitor) => {
    const { page } = visitor;
    await go(page, `play/${id}`, `.machine.${id} [role=application]`);
    // This starts a new run, or carries on with the one that was left.
    await page.keyboard.press('Enter');
    await see(page, '.machine:is([data-state=playing], [data-state=ended])');
    await stay(visitor, KEYS);
    await visitor.inPlay();
    // Once to pause, and once to resume.
    for (let presses = 0; presses < 2; presses++) {
      await page.keyboard.press('Escape');
      await stay({ ...visitor, stayMilliseconds: 0 });
    }
  };

const watchDemo =
  (title: string): Visit =>
  async (visitor) => {
    const { page, random } = visitor;
    await go(page, 'replays', 'h1');
    await page.getByRole('link', { name: `Watch the ${title} demo` }).click();
    await page.getByLabel('Position').fill(String(random.integer(0, 60)));
    await press(page, random.pick(['1×', '4×']));
    await stay(visitor);
  };

const edit =
  (starter: string): Visit =>
  async (visitor) => {
    const { page } = visitor;
    await page.setViewportSize({ width: 1100, height: 700 });
    await go(page, `workshop/new/${starter}`, '.work-picture canvas');
    await page.locator('.work-picture canvas').last().click({ force: true });
    const text = page.locator('.cm-content:visible');
    if ((await text.count()) > 0) await text.pressSequentially(' ');
    await stay(visitor);
    await page.keyboard.press('Control+z');
    await go(page, 'workshop', '.work-home');
  };

const look =
  (path: string, sign: string): Visit =>
  async (visitor) => {
    await go(visitor.page, path, sign);
    await stay(visitor);
  };

/** One round of the site, by name. */
export const VISITS: Readonly<Record<string, Visit>> = {
  front: look('', 'canvas'),
  ...Object.fromEntries([...CATALOGUE.keys()].map((id) => [`playing ${id}`, playGame(id)])),
  'watching cavern': watchDemo('Cavern'),
  'watching swarm': watchDemo('Swarm'),
  scores: look('scores', 'h1'),
  'editing cavern': edit('cavern/first-flight'),
  'editing swarm': edit('swarm/first-waves'),
  'editing a pattern': edit('pattern/first-pattern'),
  'editing sprites': edit('sprites/little-ship'),
};

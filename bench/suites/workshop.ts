import type { Page } from 'playwright-core';
import dahlia from '../../examples/patterns/dahlia.xml?raw';
import course from '../../games/cavern/content/course.cavern?raw';
import ships from '../../games/swarm/content/sprites/ships.sprites?raw';
import meadow from '../../games/swarm/content/stages/1-meadow.swarm?raw';
import { atSite } from '../site.ts';
import { type Figure, percentile, type Suite } from '../suite.ts';

declare let nextPicture: Promise<number>;

/** How long a new picture took, and how much of the main thread's processor time, which other programs do not add to. */
interface Sample {
  elapsed: number;
  processor: number;
}

type Timer = (act: () => Promise<unknown>) => Promise<Sample>;

const tenCourses = course + course.slice(course.indexOf('\n[')).repeat(9);

/** Runs in the page. `nextPicture` gives the time from a key or pointer event until a canvas gets a different picture. */
function watchCanvases(): void {
  const sums = new WeakMap<object, number>();
  let since = 0;
  let report: ((elapsed: number) => void) | undefined;
  const begin = (): void => {
    since = performance.now();
    Object.assign(window, { nextPicture: new Promise((resolve) => (report = resolve)) });
  };
  for (const type of ['keydown', 'pointermove', 'pointerup']) addEventListener(type, begin, true);
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const put = prototype.putImageData;
    prototype.putImageData = function (image: ImageData, x: number, y: number): void {
      Reflect.apply(put, this, [image, x, y]);
      const elapsed = performance.now() - since;
      const sum = new Int32Array(image.data.buffer).reduce((total, pixel) => (total * 31 + pixel) | 0, 0);
      if (sum !== sums.get(this)) report?.(elapsed);
      sums.set(this, sum);
    };
  }
}

async function timerFor(page: Page): Promise<Timer> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async (): Promise<number> =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  return async (act) => {
    const before = await used();
    await act();
    const handle = await page.waitForFunction(() => nextPicture);
    return { processor: (await used()) - before, elapsed: await handle.jsonValue() };
  };
}

const figures = (name: string, samples: Sample[]): Figure[] =>
  (['elapsed', 'processor'] as const).map((kind) => ({
    name: `${name} (${kind})`,
    value: percentile(
      samples.map((sample) => sample[kind]),
      0.5,
    ),
    unit: 'ms',
  }));

/** Each edit types one of two characters in turn over the last one that `after` matches. `tick` is where the preview stands. */
const EDITS = [
  { name: 'pattern, 10 s in', file: 'a.xml', text: dahlia, after: /sequence">15/, keys: '45', tick: 600 },
  { name: 'pattern, 30 s in', file: 'a.xml', text: dahlia, after: /sequence">15/, keys: '45', tick: 1790 },
  { name: 'Swarm stage, 10 s in', file: 'a.swarm', text: meadow, after: /count=\d/, keys: '21', tick: 600 },
  { name: 'Swarm stage, 90 s in', file: 'a.swarm', text: meadow, after: /count=\d/, keys: '21', tick: 5400 },
  { name: 'sprite sheet', file: 'a.sprites', text: ships, after: /\.#9/, keys: '19' },
  { name: 'Cavern course', file: 'a.cavern', text: course, after: /\n#{5}/, keys: '.#' },
  { name: 'Cavern course × 10', file: 'a.cavern', text: tenCourses, after: /\n#{5}/, keys: '.#' },
];

async function typing(
  page: Page,
  { text, after, keys, tick }: (typeof EDITS)[number],
  runs: number,
): Promise<Sample[]> {
  const timed = await timerFor(page);
  // With the ship shooting, an edit to the first wave changes the score at any later tick.
  for (const name of text === meadow ? ['Follow cursor', 'Shoot'] : [])
    await page.getByRole('button', { name }).click();
  if (tick) await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
  const { index, 0: found } = after.exec(text)!;
  const lines = text.slice(0, index + found.length).split('\n');
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+Alt+g');
  await page.getByRole('textbox', { name: 'Go to line' }).fill(`${lines.length}:${lines.at(-1)!.length}`);
  await page.keyboard.press('Enter');
  await page.locator('.cm-content').focus();
  const samples: Sample[] = [];
  for (let run = 0; run < runs; run++) {
    await page.keyboard.press('Shift+ArrowLeft');
    samples.push(await timed(() => page.keyboard.press(keys[run % 2]!)));
  }
  return samples;
}

async function painting(page: Page, strokes: number): Promise<Figure[]> {
  const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
  const timed = await timerFor(page);
  const moves: Sample[] = [];
  const ends: Sample[] = [];
  for (let stroke = 0; stroke < strokes; stroke++) {
    const level = y + height * (stroke % 2 ? 0.9 : 0.4);
    await page.mouse.move(x + width * 0.2, level);
    await page.mouse.down();
    for (let step = 1; step <= 10; step++)
      moves.push(await timed(() => page.mouse.move(x + width * (0.2 + step / 40), level)));
    ends.push(await timed(() => page.mouse.up()));
  }
  return [
    ...figures('Painting, Cavern course × 10: each move', moves),
    ...figures('Painting, Cavern course × 10: end of a stroke', ends),
  ];
}

export default (({ quick }) =>
  atSite(async ({ url, newVisitor }) => {
    const results: Figure[] = [];
    for (const edit of quick ? EDITS.slice(-1) : EDITS) {
      const page = await newVisitor('reduce');
      await page.addInitScript(watchCanvases);
      await page.goto(`${url}#/workshop`);
      await page.setInputFiles('input[type=file]', {
        name: edit.file,
        mimeType: 'text/plain',
        buffer: Buffer.from(edit.text),
      });
      results.push(...figures(`Keystroke to picture, ${edit.name}`, await typing(page, edit, quick ? 2 : 12)));
      if (edit.text === tenCourses) results.push(...(await painting(page, quick ? 1 : 6)));
      await page.close();
    }
    return results;
  })) satisfies Suite;

// Draws the pictures in docs/patterns.md. `npm run pictures` runs it.
import { readdirSync } from 'node:fs';
import { writeOutput } from '../src/cli/files.ts';
import { readAnyFile } from '../src/cli/format.ts';
import { storyboard } from '../src/cli/pictures/storyboard.ts';
import { rasterise } from '../src/game/picture.ts';
import type { Bitmap } from '../src/gfx/bitmap.ts';
import { Gfx } from '../src/gfx/gfx.ts';
import { encodePng } from '../src/gfx/png.ts';
import { animation } from '../src/gfx/sprite.ts';

const FOLDER = 'examples/patterns';
const LASER_TICKS = [230, 260, 275, 305];

/** Six across, each with its name. */
function sheetOf(pictures: [string, Bitmap][]): Bitmap {
  const [across, stepX, stepY] = [6, pictures[0]![1].width + 2, pictures[0]![1].height + 2];
  const gfx = new Gfx(across * stepX - 2, Math.ceil(pictures.length / across) * stepY - 2);
  gfx.clear('#404040');
  for (const [place, [name, picture]] of pictures.entries()) {
    const [x, y] = [(place % across) * stepX, Math.floor(place / across) * stepY];
    gfx.sprite(animation([picture]), { x, y }, { anchor: 'topLeft' });
    gfx.rect(x, y + stepY - 26, stepX - 2, 24, 'black', 0.7);
    gfx.text(name, { x: x + stepX / 2, y: y + stepY - 22 }, { align: 'centre', scale: 2 });
  }
  return rasterise(gfx);
}

const pictures: [string, Bitmap][] = [];
for (const name of readdirSync(FOLDER).sort()) {
  pictures.push([name.replace('.xml', ''), await (await readAnyFile(`${FOLDER}/${name}`)).picture!()]);
}
writeOutput('docs/pictures/patterns.png', encodePng(sheetOf(pictures), 1));

const lasers = await (await readAnyFile(`${FOLDER}/lighthouse.xml`)).film!();
const strip = storyboard(lasers, LASER_TICKS.length, (place) => LASER_TICKS[place]!);
writeOutput('docs/pictures/patterns-lasers.png', encodePng(strip, 1));

// Redraws the tutorial's pictures: `node scripts/run.mjs scripts/tutorial-pictures.ts`.
import { writeFileSync } from 'node:fs';
import { tutorialPictures } from '../docs/tutorial/pictures.ts';
import { encodePng } from '../src/gfx/png.ts';

for (const [index, bitmap] of tutorialPictures().entries()) {
  writeFileSync(`docs/tutorial/${index + 1}.png`, encodePng(bitmap));
}

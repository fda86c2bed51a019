import { ENGINE_IDS, ENGINES, type PerEngine } from './arena.ts';

/** One measure, for every engine. */
export interface Measure {
  title: string;
  unit: string;
  figures: PerEngine;
  better: 'less' | 'more';
}

const PANEL = { width: 420, height: 150 };
const MARGIN = 24;
const NAME_WIDTH = 70;
const LONGEST_BAR = 235;
const ROW_HEIGHT = 22;

export const threeFigures = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

function panel({ title, unit, figures, better }: Measure, place: number): string {
  const [x, y] = [MARGIN + (place % 2) * PANEL.width, MARGIN + Math.floor(place / 2) * PANEL.height];
  const largest = Math.max(...Object.values(figures));
  const bars = ENGINE_IDS.map((engine, row) => {
    const top = 40 + row * ROW_HEIGHT;
    const length = Math.max(Math.round((figures[engine] / largest) * LONGEST_BAR), 1);
    const [bar, text] = engine === 'tamaya' ? ['#ffc94d', '#ffc94d'] : ['#6f68b8', '#fff4dc'];
    return `<g fill="${text}"><text y="${top + 12}">${ENGINES[engine]}</text>
<rect x="${NAME_WIDTH}" y="${top}" width="${length}" height="15" fill="${bar}"/>
<text x="${NAME_WIDTH + length + 6}" y="${top + 12}">${threeFigures(figures[engine])} ${unit}</text></g>`;
  });
  return `<g transform="translate(${x} ${y})">
<text y="12" font-size="15" font-weight="bold" fill="#fff4dc">${title}</text>
<text y="29" font-size="11" fill="#bdb7e2">${better === 'less' ? 'Shorter' : 'Longer'} is better</text>
${bars.join('\n')}</g>`;
}

/** An SVG picture with a bar chart for each measure, each on a linear scale from zero. */
export function chart(measures: Measure[]): string {
  const [width, height] = [PANEL.width * 2 + MARGIN, PANEL.height * Math.ceil(measures.length / 2) + MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13">
<rect width="${width}" height="${height}" rx="10" fill="#17153c"/>
${measures.map(panel).join('\n')}
</svg>
`;
}

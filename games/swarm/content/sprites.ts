import { type ColourTable, readSprites, type Sprite } from 'tamaya';

const BULLETS = './sprites/bullets.sprites';
const SHIPS = './sprites/ships.sprites';

const BULLET_HUES: Record<string, ColourTable> = {
  pink: {},
  red: { 1: '#a81020', 2: '#ff3030', 3: '#ffa898' },
  orange: { 1: '#c04c08', 2: '#ff9018', 3: '#ffe088' },
  violet: { 1: '#6424c8', 2: '#ac58ff', 3: '#e0bcff' },
  blue: { 1: '#1840d0', 2: '#3888ff', 3: '#a8d4ff' },
};

const SECOND_PLAYER: ColourTable = { 0: '#141c40', 1: '#28448c', 2: '#4c84d8', 3: '#90c8f8', 4: '#d8f0ff', 5: '#fff' };

const files = import.meta.glob<string>('./sprites/*.sprites', { eager: true, query: '?raw', import: 'default' });

function read(path: string, recolour?: ColourTable): [string, Sprite][] {
  return Object.entries(readSprites({ name: path, text: files[path]! }, recolour));
}

/** Every sprite by name. Bullets are `SHAPE-HUE`, and the second player's ships are `scarab-2`, `scarab-2-left` and so on. */
export const sprites: Record<string, Sprite> = Object.fromEntries([
  ...Object.keys(files).flatMap((path) => (path === BULLETS ? [] : read(path))),
  ...read(SHIPS, SECOND_PLAYER).map(([name, ship]) => [name.replace(/^\w+/, '$&-2'), ship]),
  ...Object.entries(BULLET_HUES).flatMap(([hue, colours]) =>
    read(BULLETS, colours).map(([shape, bullet]) => [`${shape}-${hue}`, bullet]),
  ),
]);

export { drawBullets } from './draw-bullets.ts';

export { decodeReplay, encodeReplay } from './codec.ts';
export { isCustom } from './content.ts';
export { type Film, filmOf } from './film.ts';
export { encodeGif, type GifOptions } from './gif.ts';
export { type ReplayHeader, readReplayHeader } from './header.ts';
export { indexReplay, type Mark } from './marks.ts';
export { type Verdict, verifyReplay } from './verify.ts';

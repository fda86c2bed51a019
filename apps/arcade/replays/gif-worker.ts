import { type PaintOptions, Session } from 'tamaya';
import { decodeReplay, encodeGif, filmOf, type GifOptions, readReplayHeader } from 'tamaya/replay';
import { CATALOGUE } from '../../../games/catalogue.ts';

/** The one message that the worker takes. */
export interface GifOrder extends Pick<GifOptions, 'from' | 'to' | 'scale'> {
  bytes: Uint8Array;
  paint: PaintOptions;
}

/** The part that is done, from 0 to 1, and at last the file. */
export type GifNews = number | Uint8Array<ArrayBuffer>;

async function make({ bytes, paint, ...clip }: GifOrder): Promise<void> {
  const game = await CATALOGUE.get(readReplayHeader(bytes).game)!();
  const film = filmOf(game, new Session(game, decodeReplay(bytes, game)), paint);
  const tell = (news: GifNews): void => postMessage(news);
  tell(encodeGif(film, { ...clip, onProgress: tell }));
}

// A rejection would not reach the page's `onerror`, and a reported error does.
addEventListener('message', ({ data }) => make(data).catch(reportError));

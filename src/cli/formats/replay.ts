import { isCustom } from '../../replay/content.ts';
import { looksLikeReplay } from '../../replay/signature.ts';
import { Session } from '../../sim/session.ts';
import { FileError } from '../../text/file-error.ts';
import type { Format } from '../format.ts';
import { describeSummary } from '../output.ts';

export default {
  extensions: ['.replay'],
  hasSignature: looksLikeReplay,
  async read(file, readOptions) {
    const { openReplay } = await import('../open-replay.ts');
    const { game, replay, verdict } = await openReplay(file, readOptions);
    if (!verdict.ok) throw new FileError({ file: file.name }, verdict.reason);
    const { seed, options, result } = replay;
    const custom = isCustom(game, replay);
    return {
      description: `a replay of ${game.id}${custom ? ' with custom content' : ''}, ${describeSummary(verdict.summary)}`,
      details: { kind: 'replay', game: game.id, seed, options, custom, result },
      run: async () => ({ game, session: new Session(game, replay) }),
    };
  },
} satisfies Format;

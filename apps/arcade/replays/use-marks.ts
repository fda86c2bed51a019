import { useEffect, useState } from 'preact/hooks';
import type { Replay, Session } from 'tamaya';
import { indexReplay, type Mark } from 'tamaya/replay';

/** Half of a frame at 60 Hz, which leaves the other half to play the replay in. */
const SLICE_MS = 8;

interface Survey {
  marks: readonly Mark[];
  /** Whether the inputs lead somewhere other than the result that the replay claims. */
  differs: boolean;
}

function endsAsClaimed(session: Session, { result }: Replay): boolean {
  const shown = session.tick;
  session.seek(session.length);
  const { tick, score, outcome } = session.summary();
  session.seek(shown);
  return tick === result.tick && score === result.score && outcome === result.outcome;
}

/** Looks through a replay in the background while it is being watched, which also makes later seeks quick. */
export function useMarks(session: Session | undefined, replay: Replay): Survey {
  const [survey, setSurvey] = useState<Survey>({ marks: [], differs: false });
  useEffect(() => {
    if (!session) return;
    const steps = indexReplay(session);
    let marks: readonly Mark[] = [];
    const work = (): void => {
      try {
        for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
          const step = steps.next();
          if (step.done) return void setSurvey({ marks, differs: !endsAsClaimed(session, replay) });
          marks = step.value.marks;
        }
        setSurvey({ marks, differs: false });
        timer = setTimeout(work, SLICE_MS);
      } catch {
        setSurvey({ marks, differs: true });
      }
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [session]);
  return survey;
}

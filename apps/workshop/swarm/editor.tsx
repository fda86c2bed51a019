import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import swarm from '../../../games/swarm/game.ts';
import type { Project } from '../../arcade/saves/projects.ts';
import { translated } from '../../arcade/shell/language.ts';
import { useWatched } from '../../arcade/shell/watched.ts';
import { Icon } from '../../arcade/ui/icon.tsx';
import { Bench } from '../bench/bench.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { useReading } from '../bench/use-reading.ts';
import { Reel } from '../reel/reel.ts';
import { Viewer } from '../reel/viewer.tsx';
import { useDraft } from '../text/draft.ts';
import { contentOf } from './content.ts';
import { lightLine, swarmLanguage } from './language.ts';
import { mostTicks, previewThat, type Schedule, survey, timelineOf } from './schedule.ts';

const useSwarmWords = translated(
  {
    hint: 'Put the cursor on a line of the timeline to see its wave.',
    shortcutHint: 'Ctrl+Space lists enemies, paths and settings.',
    follow: 'Follow cursor',
    fires: 'Shoot',
    counts: (enemies: number, bullets: number) => `Enemies ${enemies} · Bullets\u00a0${bullets}`,
  },
  {
    hint: 'タイムラインの行にカーソルを置くと、その場面に移ります。',
    shortcutHint: 'Ctrl+Space で敵・経路・設定の候補が出ます。',
    follow: '行を追う',
    fires: '射撃',
    counts: (enemies, bullets) => `敵 ${enemies}・弾 ${bullets}`,
  },
);

/** A wave is shown this long after its time, when it has come on screen. */
const ENTRANCE_TICKS = 60;
/** Past the stage's title card. */
const FIRST_TICK = 200;
const SURVEY_AFTER_MS = 400;

export default function SwarmEditor({ project }: { project: Project }): VNode {
  const words = useSwarmWords();
  const draft = useDraft(project, swarmLanguage);
  const [fires, setFires] = useState(false);
  const isFiring = useRef(fires);
  isFiring.current = fires;
  const [preview] = useState(() => previewThat(() => isFiring.current));
  const [reel] = useState(() => new Reel(preview, FIRST_TICK));
  const [schedule, setSchedule] = useState<Schedule>();
  const [follows, setFollows] = useState(true);
  const { line } = useWatched(draft.cursor);
  const runaway = useWatched(reel.fault);
  const { value: stage, fault } = useReading(
    draft,
    (text) => ({ session: reel.load(contentOf(text), mostTicks), timeline: timelineOf(text) }),
    [fires],
  );

  useEffect(() => {
    if (!stage) return;
    let stop: (() => void) | undefined;
    const timer = setTimeout(
      () => (stop = survey(preview, stage.session.source, setSchedule)),
      schedule ? SURVEY_AFTER_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [stage]);

  const cue = follows && !fault ? stage?.timeline.find((each) => each.line === line)?.tick : undefined;
  useLayoutEffect(() => {
    if (cue === undefined) return;
    const tick = schedule?.clocks.findIndex((clock) => clock > cue) ?? -1;
    reel.seek((tick < 0 ? cue : tick) + ENTRANCE_TICKS);
  }, [cue, line]);

  useEffect(() => {
    let lit = -1;
    const light = (): void => {
      const clock = reel.moment.value.session?.state.clock ?? 0;
      const now = fault ? 0 : (stage?.timeline.findLast(({ tick }) => tick < clock)?.line ?? 0);
      if (now !== lit) draft.view.dispatch({ effects: lightLine.of(now) });
      lit = now;
    };
    light();
    reel.moment.listeners.add(light);
    return () => void reel.moment.listeners.delete(light);
  }, [stage, fault]);

  return (
    <Bench
      draft={draft}
      fault={fault ?? runaway}
      hint={words.hint}
      shortcutHint={words.shortcutHint}
      playable={() => ({ game: swarm, content: stage!.session.source })}
    >
      {stage && (
        <Viewer
          reel={reel}
          session={stage.session}
          length={schedule?.clocks.length ?? stage.session.length}
          bands={schedule?.fights}
          readout={({ state }) => words.counts(state.enemies.length, state.bullets.count)}
        >
          <Command label={words.follow} keys="F" worded pressed={follows} run={() => setFollows(!follows)}>
            <Glyph name="follow" />
          </Command>
          <Command label={words.fires} keys="S" worded pressed={fires} disabled={!!fault} run={() => setFires(!fires)}>
            <Icon name="target" />
          </Command>
        </Viewer>
      )}
    </Bench>
  );
}

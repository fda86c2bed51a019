import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from 'tamaya';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { type Course, layOut, sectionAt } from '../../../games/cavern/stage/course.ts';
import { findFault, loadCourse } from '../../../games/cavern/stage/load.ts';
import { readStage } from '../../../games/cavern/stage/read.ts';
import { type Stage, TILE } from '../../../games/cavern/stage/stage.ts';
import type { Project } from '../../arcade/saves/projects.ts';
import { useWatched } from '../../arcade/shell/watched.ts';
import { Bench } from '../bench/bench.tsx';
import { attempt, useReading } from '../bench/use-reading.ts';
import { type Playable, Trial } from '../play/player.tsx';
import { type Draft, useDraft } from '../text/draft.ts';
import { sectionsLanguage } from '../text/sections-language.ts';
import { CheckBar, useCheck } from './check.tsx';
import { StageMap } from './map.tsx';
import { onMap } from './marks.tsx';
import { Sections } from './sections.tsx';
import { cellAt, withMaps } from './stage-text.ts';
import { FIRST_KIT, type Kit, Tools } from './tools.tsx';
import { trialOf } from './trial.ts';
import { useCavernWords } from './words.ts';

const language = sectionsLanguage([
  [/^[a-z]\w*/, 'string'],
  [/^[#=%/\\7P]+/, 'tagName'],
  [/^[MF?BS]/, 'heading'],
  [/^\.+/, 'punctuation'],
]);

const trial = (text: string, from?: Point): Playable => ({
  game: trialOf(from),
  content: { tuning: TUNING, stage: text },
});

interface EaselProps {
  draft: Draft;
  stage: Stage;
  course: Course;
  kit: Kit;
  onKit(kit: Kit): void;
  /** The text cannot be read, so `stage` is from an earlier one. */
  isLocked: boolean;
  isPlayable: boolean;
}

function Easel({ draft, stage, course, kit, onKit, isLocked, isPlayable }: EaselProps): VNode {
  const { text } = draft;
  const check = useCheck(text);
  const cursor = useWatched(draft.cursor);
  const [place, setPlace] = useState<{ section: number; x?: number; row?: number }>({ section: 0 });
  const [playing, setPlaying] = useState<Playable>();
  const index = Math.min(place.section, stage.sections.length - 1);
  const focus = useMemo(() => ({ x: place.x ?? course.sections[index]!.x, row: place.row }), [place]);
  const lookAt = (x: number): void => setPlace({ section: sectionAt(course, x), x });

  useLayoutEffect(() => {
    const cell = isLocked ? undefined : cellAt(text, stage, cursor.line, cursor.column);
    if (cell) setPlace({ section: cell.section, x: cell.x * TILE, row: cell.y });
  }, [cursor]);
  useLayoutEffect(() => {
    const end = check.route.at(-1);
    if (end && check.report?.verdict !== 'cleared') lookAt(onMap(course, end.x));
  }, [check.route]);

  const onPaint = (painted: Stage, x: number): void => {
    // An undo or another tab may have changed the text while the stroke was being drawn.
    if (draft.text === text) draft.rewrite(withMaps(text, stage, painted));
    lookAt(x);
  };
  const onPlay = (from: Point): void => setPlaying(isPlayable ? trial(text, from) : undefined);
  return (
    <>
      <Tools kit={kit} onChange={onKit} />
      <StageMap {...{ stage, course, kit, check, focus, isLocked, onPaint, onPlay }} />
      <CheckBar check={check} course={course} disabled={!isPlayable} />
      <Sections {...{ draft, stage, course, index, isLocked }} onSelect={(section) => setPlace({ section })} />
      {playing && <Trial playable={playing} onClose={() => setPlaying(undefined)} />}
    </>
  );
}

export default function CavernEditor({ project }: { project: Project }): VNode {
  const words = useCavernWords();
  const draft = useDraft(project, language);
  const [kit, setKit] = useState(FIRST_KIT);
  const file = { name: project.name, text: draft.text };
  const { value: laidOut, fault: unreadable } = useReading(draft, (text) => {
    const stage = readStage({ ...file, text });
    return { stage, course: layOut(stage, TUNING) };
  });
  // An unfinished stage can be painted but not played. `loadCourse` says where in the text it falls short.
  const { fault: unfinished } = useMemo(
    () => attempt(() => !unreadable && findFault(laidOut!.stage, laidOut!.course) && loadCourse(file, TUNING)),
    [file.text],
  );
  const fault = unreadable ?? unfinished;
  return (
    <Bench
      draft={draft}
      fault={fault}
      hint={words.hints[kit.tool] ?? words.objectHint(words.tools[kit.tool])}
      shortcutHint={kit.tool === 'brush' || !words.hints[kit.tool] ? words.erasingHint : undefined}
      playable={() => trial(file.text)}
    >
      {laidOut && (
        <Easel {...laidOut} draft={draft} kit={kit} onKit={setKit} isLocked={!!unreadable} isPlayable={!fault} />
      )}
    </Bench>
  );
}

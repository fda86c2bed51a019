import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, OptionValue } from 'tamaya';
import { CABINETS, type PracticePoint, SHORT_CUTS } from '../games/cabinets.ts';
import { useControlLabel } from '../games/legend.tsx';
import { nameIn, useGameWords, valueName } from '../games/words.ts';
import { changeProfile, profile, settings } from '../saves/preferences.ts';
import { isDaily } from '../saves/tables.ts';
import { Choice } from '../ui/fields.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { Launch } from './launch.ts';
import { usePlayWords } from './words.ts';

const PRACTICE_SPEEDS = [1, 0.75, 0.5, 0.25];
const EASIEST_FIRST: readonly OptionValue[] = ['easy', 'normal', 'hard'];
/** The list of starting points sets the first two, and the daily run is not for practising on. */
const NOT_IN_PRACTICE = ['stage', 'attack', 'mode'];

interface NewGameProps {
  game: Game;
  isPractice: boolean;
  begin(launch: Launch): void;
}

/** How slowly a practice run goes. */
export function SpeedChoice(props: { value: number; onChange(speed: number): void }): VNode {
  return <Choice {...props} label={usePlayWords().speed} values={PRACTICE_SPEEDS} nameOf={(times) => `${times}×`} />;
}

function StartingPoint({
  points,
  chosen,
  onChange,
}: {
  points: readonly PracticePoint[];
  chosen: number;
  onChange(at: number): void;
}): VNode {
  const words = usePlayWords();
  const optionsIn = (group?: string): VNode[] =>
    points.flatMap((point, at) =>
      point.group === group
        ? [
            <option key={point} value={at}>
              {words.place(point.name)}
            </option>,
          ]
        : [],
    );
  const groups = new Set(points.flatMap(({ group }) => group ?? []));
  return (
    <label class="field">
      <span>{words.startAt}</span>
      <select value={chosen} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {optionsIn(undefined)}
        {[...groups].map((group) => (
          <optgroup key={group} label={words.place(group)}>
            {optionsIn(group)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** The choices before a run, built from the game's own options. They are remembered for next time. */
export function NewGame({ game, isPractice, begin }: NewGameProps): VNode {
  const words = usePlayWords();
  const names = useGameWords().options;
  const label = useControlLabel();
  const [chosen, setChosen] = useState(profile.value.options?.[game.id] ?? {});
  const points = useLoaded(async () => (isPractice ? CABINETS.get(game.id)?.practicePoints() : []), game).value ?? [];
  const offered = Object.entries(game.options ?? {}).filter(
    ([name]) => !(isPractice ? NOT_IN_PRACTICE : SHORT_CUTS).includes(name),
  );
  const pick = <Value extends OptionValue>(name: string, values: readonly Value[]): Value =>
    values.find((value) => value === chosen[name]) ?? values[0]!;
  const options = Object.fromEntries(offered.map(([name, values]) => [name, pick(name, values)]));
  const [point, speed] = [pick('point', [0, ...points.keys()]), pick('speed', PRACTICE_SPEEDS)];
  const choose = (name: string) => (value: OptionValue) => setChosen({ ...chosen, [name]: value });
  const start = (): void => {
    changeProfile({ options: { ...profile.value.options, [game.id]: chosen } });
    begin(isPractice ? { options: { ...options, ...points[point]?.options }, practiceSpeed: speed } : { options });
  };

  return (
    <div class="fields">
      {isPractice && <StartingPoint points={points} chosen={point} onChange={choose('point')} />}
      {isPractice && <SpeedChoice value={speed} onChange={choose('speed')} />}
      {offered.map(
        ([name, values]) =>
          (name !== 'ship2' || options.players === 2) && (
            <Choice
              key={name}
              label={nameIn(names, name)}
              values={values.toSorted((a, b) => EASIEST_FIRST.indexOf(a) - EASIEST_FIRST.indexOf(b))}
              value={options[name]!}
              nameOf={(value) => valueName(name, value)}
              onChange={choose(name)}
            />
          ),
      )}
      {isPractice && <p class="muted">{words.practiceHint(label(settings.value.bindings[0].rewind[0] ?? ''))}</p>}
      {isDaily(options) && <p class="muted">{words.dailyHint}</p>}
      <button type="button" class="button primary begin" onClick={start} autofocus={!isPractice}>
        {words.start}
      </button>
    </div>
  );
}

import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useLanguage } from '../shell/language.ts';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  values: readonly Value[];
  nameOf(value: Value): string;
}

/** A row of buttons, of which one is down. Its label is only for screen readers. */
export function Tabs<Value>({ label, value, values, nameOf, onChange }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="tabs" aria-label={label}>
      {values.map((other) => (
        <button type="button" class="button" key={other} aria-pressed={other === value} onClick={() => onChange(other)}>
          {nameOf(other)}
        </button>
      ))}
    </fieldset>
  );
}

/** A labelled choice among a few values. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Tabs {...props} />
    </div>
  );
}

/** A labelled switch. */
export function Toggle({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="field switch">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min?: number;
  max?: number;
  step?: number;
}

/** A labelled slider, which shows its value as a percentage. */
export function Slider({ label, value, onChange, min = 0, max = 1, step = 0.05 }: SliderProps): VNode {
  const id = useId();
  const shown = value.toLocaleString(useLanguage(), { style: 'percent' });
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span class="slider">
        <input
          id={id}
          type="range"
          {...{ min, max, step, value }}
          aria-valuetext={shown}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{shown}</span>
      </span>
    </div>
  );
}

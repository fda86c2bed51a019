import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from 'tamaya';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** Reports every keystroke. It shows what was typed until it is left, though the file may tidy or refuse that. */
export function TextField({ label, value, onChange }: FieldProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setTyped(currentTarget.value);
    onChange(currentTarget.value);
  };
  return (
    <label class="work-field">
      {label}
      <input type="text" maxLength={60} value={typed ?? value} onInput={onInput} onBlur={() => setTyped(undefined)} />
    </label>
  );
}

/** Reports a whole number once it is complete, because the 1 on the way to 120 would crop a picture. */
export function NumberField(props: FieldProps<number> & { min: number; max: number }): VNode {
  const { label, value, min, max, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const finish = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    setTyped(undefined);
    if (!Number.isNaN(valueAsNumber)) onChange(clamp(Math.round(valueAsNumber), min, max));
  };
  return (
    <label class="work-field">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={finish}
      />
    </label>
  );
}

/** A list of `choices`, which gives the words for each value. */
export function ChoiceField(props: FieldProps<string> & { choices: Readonly<Record<string, string>> }): VNode {
  const { label, value, choices, onChange } = props;
  return (
    <label class="work-field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

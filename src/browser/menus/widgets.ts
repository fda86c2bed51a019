import type { OptionValue } from '../../sim/options.ts';

/** Makes an element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

export const button = (text: string, onclick: () => unknown): HTMLButtonElement => element('button', { onclick }, text);

export const row = (...children: (Node | string)[]): HTMLElement => element('div', { className: 'row' }, ...children);

const labelled = (text: string, control: HTMLElement): HTMLElement =>
  element('label', { className: 'row' }, element('span', {}, text), control);

export function choice<Value extends OptionValue>(
  text: string,
  values: readonly Value[],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const name = (value: Value): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
  const options = values.map((value) => element('option', { selected: value === chosen }, name(value)));
  const select = element(
    'select',
    { ariaLabel: text, onchange: () => onChange(values[select.selectedIndex]!) },
    ...options,
  );
  return labelled(text, select);
}

export function slider(
  text: string,
  [min, max, step]: readonly [number, number, number],
  value: number,
  onChange: (value: number) => void,
): HTMLElement {
  const range = { min: `${min}`, max: `${max}`, step: `${step}`, value: `${value}` };
  const input = element('input', { type: 'range', ...range, oninput: () => onChange(input.valueAsNumber) });
  return labelled(text, input);
}

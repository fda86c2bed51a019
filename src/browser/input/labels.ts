import { isPadControl } from './rebind.ts';

const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');
const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Period: '.',
  Slash: '/',
  'Pad0-': 'Stick ←',
  'Pad0+': 'Stick →',
  'Pad1-': 'Stick ↑',
  'Pad1+': 'Stick ↓',
};

/** What to call a control in `Bindings`. `keyLabels` holds the characters that keys type, as in `Settings`. */
export function controlLabel(control: string, keyLabels: Readonly<Record<string, string>>): string {
  const typed = keyLabels[control];
  // Some letters, such as ß, have no capital of their own.
  if (typed) return typed.toUpperCase().length === typed.length ? typed.toUpperCase() : typed;
  if (NAMES[control]) return NAMES[control];
  if (!isPadControl(control)) return control.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  const name = control.slice('Pad'.length);
  return /[+-]$/.test(name) ? `Axis ${name}` : `Pad ${PAD_BUTTONS[Number(name)] ?? name}`;
}

/** The character on each key of the player's keyboard, by its `code`. Empty where the browser will not say. */
export async function keyboardLabels(): Promise<Record<string, string>> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
  return Object.fromEntries((await keyboard?.getLayoutMap().catch(() => undefined)) ?? []);
}

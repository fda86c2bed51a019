import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings } from '../saves/stored-settings.ts';
import { defaultSettings } from '../settings.ts';
import { ACTIONS } from './bindings.ts';
import { controlLabel } from './labels.ts';
import { isPadControl, rebind } from './rebind.ts';

test("taking the other player's only key for an action gives them ours, and leaves the pad alone", () => {
  const { bindings } = rebind(defaultSettings(), 0, 'up', { control: 'ArrowDown' });
  expect(bindings[0].up).toEqual(['ArrowDown', 'Pad12', 'Pad1-']);
  expect(bindings[1].down).toEqual(['KeyW', 'Pad13', 'Pad1+']);
});

test('after any rebinding no control has two actions, Escape pauses, and the settings can be stored', () => {
  const controls = ['KeyW', 'KeyZ', 'Space', 'KeyP', 'ArrowUp', 'Escape', 'KeyQ', 'Pad0', 'Pad9', 'Pad1-', 'Pad5+'];
  const change = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(...ACTIONS), fc.constantFrom(...controls));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const settings = defaultSettings();
      for (const [player, action, control] of changes) {
        Object.assign(settings, rebind(settings, player, action, { control }));
        if (control !== 'Escape') expect(settings.bindings[player][action]).toContain(control);
      }
      const uses = settings.bindings.flatMap((own, player) =>
        Object.values(own).flatMap((list) => list.map((name) => (isPadControl(name) ? `${player}${name}` : name))),
      );
      expect(new Set(uses).size).toBe(uses.length);
      expect(settings.bindings[0].pause).toContain('Escape');
      expect(readSettings(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
    }),
  );
});

test.each([null, 'text', {}, { version: 2 }, { version: 1, deadZone: 7 }, { version: 1, bindings: [{}, {}] }])(
  '%j is not taken for settings',
  (data) => expect(readSettings(data)).toBeUndefined(),
);

test('controls are named by the character typed, or else by what they are', () => {
  const names = ['KeyQ', 'Minus', 'KeyZ', 'ShiftLeft', 'PageUp', 'Pad0', 'Pad20', 'Pad5+'];
  const labels = names.map((name) => controlLabel(name, { KeyQ: 'a', Minus: 'ß' }));
  expect(labels).toEqual(['A', 'ß', 'Z', 'Shift Left', 'Page Up', 'Pad A', 'Pad 20', 'Axis 5+']);
});

import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween } from './changes.ts';
import { LineEditor } from './line-editor.ts';

test('the changes between two texts turn one into the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '🎆') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const changes = ChangeSet.of(changesBetween(before, after), before.length);
      expect(changes.apply(Text.of(before.split('\n'))).toString()).toBe(after);
      expect(applyChanges(before, changesBetween(before, after))).toBe(after);
    }),
  );
});

test('a setting is replaced where it stands, added above the rows, or removed', () => {
  const lines = new LineEditor('[A]\nSIGN : old\n; note\npalette: cave\n##');
  const [section] = lines.sections;
  lines.setField(section, 'sign', 'new').setField(section, 'threat', 'ufos').setField(lines.header, 'name', 'N');
  expect(lines.toString()).toBe('name: N\n[A]\nsign: new\n; note\npalette: cave\nthreat: ufos\n##');
  expect(lines.setField(section, 'sign', ' ').toString()).not.toContain('sign');
});

test('sections move with the comments above them', () => {
  const text = '; File\n[A]\n#\n; About B\n[B]\n##\n; After B\n';
  expect(new LineEditor(text).rearranged((blocks) => blocks.reverse())).toBe(
    '; File\n\n; About B\n[B]\n##\n; After B\n\n[A]\n#\n',
  );
});

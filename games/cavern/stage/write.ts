import { FORMAT_VERSION } from './read.ts';
import type { Stage, StageSection } from './stage.ts';

const oneLine = (text: string): string => text.replace(/[\0\r\n]+/g, ' ').trim();

function settings(values: Record<string, string | undefined>): string[] {
  return Object.entries(values).flatMap(([key, value]) => (value ? [`${key}: ${oneLine(value)}`] : []));
}

function sectionLines({ title, threat, palette, sign, rows }: StageSection): string[] {
  // An empty map keeps its last row, which holds its length.
  const firstUsed = rows.findIndex((row) => /[^.]/.test(row));
  return ['', `[${oneLine(title)}]`, ...settings({ threat, palette, sign }), ...rows.slice(firstUsed)];
}

/** The text of a `.cavern` file, which `readStage` turns back into the same stage. */
export function writeStage({ name, author, sections }: Stage): string {
  const header = settings({ version: String(FORMAT_VERSION), name, author });
  return [...header, ...sections.flatMap(sectionLines), ''].join('\n');
}

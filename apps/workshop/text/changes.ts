/** A replacement, at offsets in the old text. */
interface Change {
  from: number;
  to: number;
  insert: string;
}

function narrowed(before: string, after: string, offset: number): Change {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Small changes that turn one text into another, so that the cursor and the history outlive a tool's rewrite. */
export function changesBetween(before: string, after: string): Change[] {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  if (oldLines.length !== newLines.length) return [narrowed(before, after, 0)];
  const changes: Change[] = [];
  let offset = 0;
  for (const [index, line] of oldLines.entries()) {
    if (line !== newLines[index]) changes.push(narrowed(line, newLines[index]!, offset));
    offset += line.length + 1;
  }
  return changes;
}

/** The text after changes that are in order and do not overlap, as those of `changesBetween` are. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  const pieces = changes.map(({ from, insert }, at) => text.slice(changes[at - 1]?.to ?? 0, from) + insert);
  return pieces.join('') + text.slice(changes.at(-1)?.to ?? 0);
}

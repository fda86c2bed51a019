import { clamp } from 'tamaya';
import { ROWS, type Stage, type StageSection } from '../../../games/cavern/stage/stage.ts';

export const widthOf = ({ rows }: StageSection): number => rows[0]!.length;

/** A stage as one grid that runs across its sections. The stage that it was made from is left as it was. */
export class Cells {
  /** Sections that have not been changed are the same objects as before. */
  readonly stage: Stage;
  readonly columns: number;
  readonly #original: Stage;
  readonly #starts: number[] = [];

  constructor(stage: Stage) {
    this.#original = stage;
    this.stage = { ...stage, sections: [...stage.sections] };
    this.columns = stage.sections.reduce((start, section) => {
      this.#starts.push(start);
      return start + widthOf(section);
    }, 0);
  }

  /** Beyond the ends the ground carries on, and above and below the field there is rock. */
  get(column: number, row: number): string {
    const inside = clamp(column, 0, this.columns - 1);
    const index = this.#sectionAt(inside);
    return this.stage.sections[index]!.rows[row]?.[inside - this.#starts[index]!] ?? '#';
  }

  /** Does nothing outside the stage. */
  set(column: number, row: number, cell: string): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= ROWS || this.get(column, row) === cell) return;
    const { sections } = this.stage;
    const index = this.#sectionAt(column);
    const section = sections[index]!;
    if (section === this.#original.sections[index]) sections[index] = { ...section, rows: [...section.rows] };
    const { rows } = sections[index]!;
    const at = column - this.#starts[index]!;
    rows[row] = rows[row]!.slice(0, at) + cell + rows[row]!.slice(at + 1);
  }

  /** The first column of the section that holds a column, and the first of the next. */
  sectionAround(column: number): [from: number, to: number] {
    const index = this.#sectionAt(Math.max(column, 0));
    return [this.#starts[index]!, this.#starts[index + 1] ?? this.columns];
  }

  #sectionAt(column: number): number {
    return this.#starts.findLastIndex((start) => start <= column);
  }
}

import type { Claim, ClaimedFigure, Statement, TableCell } from "../model.ts";

/** One figure of a document's table. */
export interface Entry extends TableCell {
  statement: Statement;
  claim: Claim;
  figure: ClaimedFigure;
}

/** The figures of a table, by their rows and columns. */
export class Grid {
  readonly entries: readonly Entry[];
  readonly #rows = new Map<number, Map<number, Entry>>();
  readonly #columns = new Map<number, Entry[]>();

  constructor(entries: readonly Entry[]) {
    this.entries = entries;
    for (const entry of entries) {
      this.#rows.set(entry.row, (this.#rows.get(entry.row) ?? new Map()).set(entry.column, entry));
      if (!this.#columns.has(entry.column)) this.#columns.set(entry.column, []);
      this.#columns.get(entry.column)?.push(entry);
    }
  }

  static of(statements: readonly Statement[]): Grid {
    return new Grid(
      statements.flatMap((statement) => {
        const { cell, claim } = statement;
        return cell && claim?.figure ? { ...cell, statement, claim, figure: claim.figure } : [];
      }),
    );
  }

  get columns(): Entry[][] {
    return [...this.#columns.values()];
  }

  at(row: number, column: number): Entry | undefined {
    return this.#rows.get(row)?.get(column);
  }

  /** The other figures of its row. */
  across(entry: Entry): Entry[] {
    return [...(this.#rows.get(entry.row)?.values() ?? [])].filter((other) => other !== entry);
  }

  /** The other figures of its column. */
  down(entry: Entry): Entry[] {
    return (this.#columns.get(entry.column) ?? []).filter((other) => other !== entry);
  }
}

/** A cell's text as the document has it. */
export const writtenIn = ({ location }: Statement): string =>
  location?.excerpt.slice(Math.max(0, location.column - 1), location.endColumn - 1) ?? "";

import type { Binding } from "../bind/binding.ts";
import { isAtPath } from "../bind/paths.ts";
import type { Cell } from "../cell.ts";
import { accuses } from "../check/verdict.ts";
import type { Claim, Judgement, Statement } from "../model.ts";
import type { Entry, Grid } from "./grid.ts";

export interface Checked {
  /** The claim as it was judged. */
  claim: Claim;
  judgement: Judgement;
  /** Set where the cells were found by their figures, so that another figure can be tried on them. */
  binding?: Binding;
  /** Its words name a cell with another figure, which may be of another run. */
  isDisputed?: boolean;
}

export interface CheckedTable {
  lines: [first: number, last: number];
  grid: Grid;
  /** A tentative figure that nothing bore on has none. */
  checked: Map<Statement, Checked>;
  /** For each figure that has a place in a source, the cell there in the figure's terms. */
  sources: Map<Entry, Cell>;
  /** A file has its rows with other figures. */
  isDisputed: boolean;
  /** The pages that have its figures, where a data file has others. They bear nothing out. */
  outranked: string[];
}

export const isInSection = ({ section: [first, last] = [0, 0] }: Statement, line = 0): boolean =>
  line >= first && line <= last;

/** A table that the files dispute bears nothing out. */
export const isDisputed = ({ ownLine = 0, sheet }: Cell, tables: readonly CheckedTable[]): boolean =>
  sheet.authority === "document" &&
  tables.some(({ isDisputed, lines: [first, last] }) => isDisputed && ownLine >= first && ownLine <= last);

/** The subject's cells that a verdict counts. */
export const cellsOf = ({ comparisons }: Judgement): Cell[] =>
  comparisons.flatMap(({ counted, subject }) => (counted ? (subject as Cell) : []));

/** Whether the rows give another figure than the claim's. One that is better shows no more than a worse one that they are the rows meant. */
export const differs = ({ verdict, comparisons }: Judgement): boolean =>
  accuses(verdict) ||
  (/^(?:understated|unstated)$/.test(verdict) &&
    !comparisons.some(({ counted, outcome }) => counted && outcome === "matches"));

export const isData = ({ sheet }: Cell): boolean => sheet.authority === "data";

export const isOfData = (judgement: Judgement): boolean => cellsOf(judgement).every(isData);

/** A verdict that the arithmetic gives and that is not safe to state. `message` is a sentence without its full stop. */
export function undecided(
  judgement: Judgement,
  message: string,
  hint = "Say which is meant, with a query's `where`.",
): Judgement {
  return {
    ...judgement,
    verdict: "unclear",
    grounds: null,
    reproducible: false,
    reason: `${message}.`,
    problem: { message, hint },
  };
}

/** Whether the claim, or its section, names the file of these cells as its source. */
export const namesFileOf = ({ scope, document }: Claim, cells: readonly Cell[]): boolean =>
  scope.some(
    ({ kind, text, span }) =>
      kind === "file" &&
      (span !== undefined || !text.includes("/") || cells.some((cell) => isAtPath(text, cell, document))),
  );

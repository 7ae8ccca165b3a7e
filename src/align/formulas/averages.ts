// Recomputes a table's Average or Total from the other figures of its row or its column.

import type { Cell } from "../../cell.ts";
import { MOSTLY } from "../../check/against.ts";
import { type Combining, combined } from "../../check/aggregate.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { SUMMARY, TOTAL_LABEL } from "../../vocabulary/scope.ts";
import { type Bound, bindingOf } from "../bound.ts";
import type { Entry, Grid } from "../grid.ts";
import type { Operands } from "./work.ts";

const FORMULAS: Combining[] = ["mean", "geomean", "sum", "median"];

export function isWorkedOut({ figure }: Entry, { value, precision }: Cell): boolean {
  const scale = figure.unit?.scale ?? 1;
  return Math.abs(value - figure.value * scale) <= figure.tolerance * scale + precision;
}

/** "Mean" may also head one statistic among others, so a formula counts only where most of the line follows it. */
function workLine(line: readonly Entry[], partsOf: (entry: Entry) => Entry[], operands: Operands): [Entry, Cell][] {
  const isPart = (entry: Entry, other: Entry): boolean =>
    other.relative === entry.relative &&
    other.figure.unit?.base === entry.figure.unit?.base &&
    other.figure.high === null;
  for (const formula of FORMULAS) {
    const worked = line.flatMap((entry): [Entry, Cell][] => {
      const parts = partsOf(entry).flatMap((other) =>
        isPart(entry, other) && !other.sign ? (operands(other).at(-1) ?? []) : [],
      );
      const cell = parts.length > 1 && new Set(parts.map(({ value }) => value)).size > 1 && combined(parts, formula);
      return cell ? [[entry, cell]] : [];
    });
    const held = worked.filter(([entry, cell]) => isWorkedOut(entry, cell));
    const telling = held.filter(([{ figure }]) => hasDigits(figure, 3));
    if (telling.length > 0 && held.length >= MOSTLY * line.length) return telling.length > 2 ? worked : held;
  }
  return [];
}

const isColumn = ({ header }: Entry): boolean => SUMMARY.test(header);
/** After its label, a row's words may have those of a further column, such as the winner. */
const isRow = ({ rowWords }: Entry): boolean =>
  SUMMARY.test(rowWords.trim()) || TOTAL_LABEL.test(rowWords.split(" ")[0] ?? "");

export function averagesOf(grid: Grid, operands: Operands): [Entry, Cell][] {
  const columns = groupBy(grid.entries.filter(isColumn), ({ column }) => String(column));
  const rows = groupBy(grid.entries.filter(isRow), ({ row, relative }) => `${row} ${relative}`);
  return [
    ...[...columns.values()].flatMap((line) =>
      workLine(line, (entry) => grid.across(entry).filter((one) => !isColumn(one)), operands),
    ),
    ...[...rows.values()].flatMap((line) =>
      workLine(line, (entry) => grid.down(entry).filter((one) => !isRow(one)), operands),
    ),
  ];
}

/** What a figure of an Average or a Total comes to by any one formula, whatever the rest of its line follows. */
export function summaryOf(entry: Entry, grid: Grid, operands: Operands): Cell | undefined {
  const line = SUMMARY.test(entry.header)
    ? grid.across(entry)
    : SUMMARY.test(entry.rowWords.trim())
      ? grid.down(entry)
      : [];
  const parts = line.filter((one) => ![one.header, one.rowWords.trim()].every((words) => SUMMARY.test(words)));
  return workLine([entry], () => parts, operands)[0]?.[1];
}

export const asWorkedOut = ({ claim }: Entry, cell: Cell): Bound => ({
  claim: {
    ...claim,
    kind: "value",
    direction: null,
    baseline: null,
    metric: { ...claim.metric, statistic: cell.statistic },
  },
  binding: bindingOf(cell, () => ({})),
});

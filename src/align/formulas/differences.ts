// A table's Overhead or Saved may be the difference of two of its other columns, or of two of its rows.

import type { Cell } from "../../cell.ts";
import { subtract } from "../../cell.ts";
import { MOSTLY } from "../../check/against.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { groupBy } from "../../quantity/grouping.ts";
import type { Entry, Grid } from "../grid.ts";
import { isWorkedOut } from "./averages.ts";
import type { Operands } from "./work.ts";

const DIFFERENCE = /\b(?:overhead|added|extra|saved|savings?|difference|gap)\b/i;
/** So many figures that follow a formula show that one which does not is wrong. */
const SETTLED = 3;
const MOST_LINES = 12;

/** For a figure, the one in the same place of another line. */
type Partner = (entry: Entry) => Entry | undefined;

function differenceOf(entry: Entry, partners: [Partner, Partner], operands: Operands): Cell | undefined {
  const [more, less] = partners.map((partner) => {
    const other = partner(entry);
    const isAlike = other && other !== entry && !other.relative && other.figure.unit?.base === entry.figure.unit?.base;
    return isAlike ? operands(other)[0] : undefined;
  });
  return more && less && less.value > 0 ? subtract(more, less, more.metric) : undefined;
}

function workLine(line: readonly Entry[], partners: readonly Partner[], operands: Operands): [Entry, Cell][] {
  const pairs = partners.flatMap((more) =>
    partners.flatMap((less): [Partner, Partner][] => (more === less ? [] : [[more, less]])),
  );
  for (const pair of pairs) {
    const worked = line.flatMap((entry): [Entry, Cell][] => {
      const cell = differenceOf(entry, pair, operands);
      return cell ? [[entry, cell]] : [];
    });
    const held = worked.filter(([entry, cell]) => isWorkedOut(entry, cell));
    const telling = held.filter(([{ figure }]) => hasDigits(figure, 2)).length;
    if (telling > 1 && held.length >= MOSTLY * line.length) return telling >= SETTLED ? worked : held;
  }
  return [];
}

export function differencesOf(grid: Grid, operands: Operands): [Entry, Cell][] {
  const values = grid.entries.filter(({ relative, figure }) => !relative && figure.high === null);
  const linesBy = (key: "row" | "column", words: "rowWords" | "header"): Entry[][] => [
    ...groupBy(
      values.filter((entry) => DIFFERENCE.test(entry[words])),
      (entry) => String(entry[key]),
    ).values(),
  ];
  const places = (key: "row" | "column"): number[] =>
    [...new Set(values.map((entry) => entry[key]))].slice(0, MOST_LINES);
  const inColumns = places("column").map(
    (column): Partner =>
      ({ row }) =>
        grid.at(row, column),
  );
  const inRows = places("row").map(
    (row): Partner =>
      ({ column }) =>
        grid.at(row, column),
  );
  return [
    ...linesBy("column", "header").flatMap((line) => workLine(line, inColumns, operands)),
    ...linesBy("row", "rowWords").flatMap((line) => workLine(line, inRows, operands)),
  ];
}

// A column of rates may follow from a column of times: one operation, or the row's count, in that time.

import { quotient } from "../../bind/derive.ts";
import type { Cell } from "../../cell.ts";
import { MOSTLY } from "../../check/against.ts";
import { parseQuantity } from "../../quantity/number.ts";
import { isRate } from "../../quantity/units.ts";
import type { Entry, Grid } from "../grid.ts";
import { BEYOND_CHANCE, surpriseOf } from "../value-index.ts";
import { isWorkedOut } from "./averages.ts";
import type { Operands } from "./work.ts";

type Count = (entry: Entry) => number | undefined;

/** One, each number in the words of a row, and each of its bare figures. */
function countsIn(grid: Grid): Count[] {
  const inWords = [0, 1, 2].map(
    (at): Count =>
      ({ rowWords }) =>
        parseQuantity(rowWords.match(/(?<![\w.])\d[\d,]*[kKM]?\b/g)?.[at] ?? "")?.value,
  );
  const bare = grid.columns.flatMap(([first]) => (first?.figure.unit === null ? first.column : []));
  return [
    () => 1,
    ...inWords,
    ...bare.map(
      (column): Count =>
        ({ row }) =>
          grid.at(row, column)?.figure.value,
    ),
  ];
}

function workLine(line: readonly Entry[], timeOf: (entry: Entry) => Cell | undefined, countOf: Count): [Entry, Cell][] {
  const held = line.flatMap((entry): [Entry, Cell][] => {
    const [time, count] = [timeOf(entry), countOf(entry)];
    if (time?.unit !== "ms" || !time.value || !count) return [];
    const rate = quotient(
      time,
      { value: count, precision: 0, unit: "" },
      time,
      entry.figure.unit?.base.slice(0, -2) ?? "",
    );
    return isWorkedOut(entry, rate) ? [[entry, rate]] : [];
  });
  const odds = held.reduce((sum, [{ figure }]) => sum + surpriseOf(figure), 0);
  return held.length >= MOSTLY * line.length && odds > BEYOND_CHANCE ? held : [];
}

/** The rates that their rows give. The others are not accused: a row may have had several threads. */
export function ratesOf(grid: Grid, operands: Operands): [Entry, Cell][] {
  const isCounted = ({ figure: { unit } }: Entry): boolean => isRate(unit?.base ?? "") && unit?.base !== "B/s";
  const times = grid.columns.flatMap(([first]) => (first?.figure.unit?.base === "ms" ? first.column : []));
  const counts = countsIn(grid);
  return grid.columns
    .filter((line) => line.every(isCounted))
    .flatMap((line) =>
      times.flatMap((column) => {
        const timeOf = ({ row }: Entry): Cell | undefined => {
          const entry = grid.at(row, column);
          return entry && operands(entry)[0];
        };
        return counts.flatMap((countOf) => workLine(line, timeOf, countOf));
      }),
    );
}

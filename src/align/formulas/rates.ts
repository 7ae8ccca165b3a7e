// A column may follow from a column of times: the rate of one operation or of the row's count, or the time for each.

import { quotient } from "../../bind/derive.ts";
import type { Cell } from "../../cell.ts";
import { MOSTLY } from "../../check/against.ts";
import { parseQuantity } from "../../quantity/number.ts";
import { isRate } from "../../quantity/units.ts";
import type { Entry, Grid } from "../grid.ts";
import { BEYOND_CHANCE, gives, surpriseOf } from "../value-index.ts";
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
    const [counted, unit] = [{ value: count, precision: 0, unit: "" }, entry.figure.unit?.base ?? ""];
    if (unit === "ms" && count === 1) return [];
    const cell = unit === "ms" ? quotient(time, time, counted, "") : quotient(time, counted, time, unit.slice(0, -2));
    return isWorkedOut(entry, cell) || gives(entry.figure, { cell, factor: 1 }) ? [[entry, cell]] : [];
  });
  const odds = held.reduce((sum, [{ figure }]) => sum + surpriseOf(figure), 0);
  return held.length >= MOSTLY * line.length && odds > BEYOND_CHANCE ? held : [];
}

const EACH = /\/|\b(?:per|each|avg|average|mean)\b/i;

/** The rates, and the times for each item, that their rows give. The others are not accused: a row may have had several threads. */
export function ratesOf(grid: Grid, operands: Operands): [Entry, Cell][] {
  const isCounted = ({ figure: { unit }, header }: Entry): boolean =>
    unit?.base === "ms" ? EACH.test(header) : isRate(unit?.base ?? "") && unit?.base !== "B/s";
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

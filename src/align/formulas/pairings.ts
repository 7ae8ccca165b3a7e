// The pairs of a table's figures that a column of ratios may be worked out from.

import { readMetricName } from "../../quantity/metric.ts";
import { nameKey, splitWords, stem } from "../../quantity/words.ts";
import { SUMMARY, TASKS } from "../../vocabulary/scope.ts";
import type { Entry, Grid } from "../grid.ts";

export interface Pairing {
  sides(entry: Entry): [subject: Entry | undefined, baseline: Entry | undefined];
  /**
   * `row`: two figures of one row. `fixed`: each row against one. `grouped`: against one for each case.
   * `paired`: rows by twos. `previous`: against the row above.
   */
  kind: "row" | "fixed" | "grouped" | "paired" | "previous";
  /** The baseline's header or label. */
  words: string;
}

const WIDEST = 12;
const MOST_GROUPS = 50;

const bothWays = (pairing: Pairing): Pairing[] => [
  pairing,
  { ...pairing, sides: (entry) => pairing.sides(entry).reverse() as ReturnType<Pairing["sides"]> },
];

/** 1.00x, 0% or 100%. */
export const saysLevel = ({ figure: { value, unit }, sign }: Entry): boolean =>
  value === 0 || (!sign && value === (unit?.base === "%" ? 100 : 1));

/** The columns that a column of ratios may be of. */
function operandColumns(line: readonly Entry[], grid: Grid): Entry[][] {
  const [ratio] = line;
  const values = grid.columns.filter((column) => column.some(({ relative }) => !relative)).slice(0, WIDEST);
  // A ratio in brackets is of the figure before it.
  const before = values.filter(([first]) => ratio && first?.column === ratio.column - 1);
  if (before.length > 0 && line.some(({ figure }) => figure.value === 1)) return before;
  // "Memory change" is of the one column that is headed "Memory".
  const meant = values.filter(
    ([first]) => ratio && first && readMetricName(first.header).family && isNamedBy(ratio, { words: first.header }),
  );
  if (meant.length === 1) return meant;
  // Nor is a ratio of reads worked out from a column of writes.
  const tasksOf = (header = ""): string[] =>
    splitWords(header)
      .map(stem)
      .filter((key) => TASKS.has(key) && !SUMMARY.test(key));
  const own = tasksOf(ratio?.header);
  const isOfOther = (theirs: string[]): boolean =>
    own.length > 0 && theirs.length > 0 && !theirs.some((key) => own.includes(key));
  return values.filter(([first]) => !isOfOther(tasksOf(first?.header)));
}

/** What tells a row's case: the words of its labels, and the whole numbers beside them, such as a size. */
const caseOf = (entry: Entry, grid: Grid): string[] => [
  ...splitWords(entry.rowWords),
  ...grid
    .across(entry)
    .flatMap(({ figure, column }) =>
      !figure.unit && Number.isInteger(figure.value) ? `${column}=${figure.value}` : [],
    ),
];

/** In a long table each case has its own row at 1.00x: the one with the most of a row's labels, or the nearest above it. */
function grouped(column: number, level: readonly Entry[], grid: Grid): Pairing[] {
  const cases = new Map(level.map((entry) => [entry, new Set(caseOf(entry, grid))]));
  const baselineOf = (own: Entry): Entry | undefined => {
    const keys = caseOf(own, grid);
    const shared = level.map((entry) => keys.filter((key) => cases.get(entry)?.has(key)).length);
    const most = Math.max(...shared);
    return level.findLast((entry, i) => shared[i] === most && entry.row <= own.row) ?? level[shared.indexOf(most)];
  };
  const baselines = new Map(
    grid.entries.flatMap((entry) => (entry.column === column ? [[entry.row, baselineOf(entry)]] : [])),
  );
  return bothWays({ kind: "grouped", words: "", sides: ({ row }) => [grid.at(row, column), baselines.get(row)] });
}

export function pairingsFor(line: readonly Entry[], grid: Grid): Pairing[] {
  const ratios = line[0]?.column ?? 0;
  const columns = operandColumns(line, grid);
  const heads = columns.flatMap(([first]) => first ?? []);
  const inRow = heads.flatMap((first) =>
    heads
      .filter((second) => second !== first)
      .map(
        (second): Pairing => ({
          kind: "row",
          sides: ({ row }) => [grid.at(row, first.column), grid.at(row, second.column)],
          words: second.header,
        }),
      ),
  );
  // The row that the others are set against has no figure here, or one that says that it is level.
  const isLevel = ({ row }: Entry): boolean => {
    const ratio = grid.at(row, ratios);
    return ratio === undefined || saysLevel(ratio);
  };
  const inColumn = columns.flatMap((column): Pairing[] => {
    const [at, level] = [column[0]?.column ?? 0, column.filter(isLevel)];
    const against = (kind: Pairing["kind"], words: string, baseline: (row: number) => Entry | undefined): Pairing[] =>
      bothWays({ kind, words, sides: ({ row }) => [grid.at(row, at), baseline(row)] });
    const step = level[0] === column[0] ? -1 : 1;
    // Where every other row is level, the rows come in pairs.
    if (line.length > 1 && column.length > 2 && level.length * 2 === column.length)
      return against("paired", "", (row) => grid.at(row + step, at));
    return [
      ...level.slice(0, WIDEST).flatMap((reference) => against("fixed", reference.rowWords, () => reference)),
      ...(level.length > 1 && level.length <= MOST_GROUPS && line.length > 2 ? grouped(at, level, grid) : []),
      ...(step < 0 && line.length > 2 ? against("previous", "", (row) => grid.at(row - 1, at)) : []),
    ];
  });
  return [...inRow, ...inColumn];
}

/** Whether the header of a column of ratios names a pairing's baseline: in full, or as "vs beta" does `beta-max`. */
export function isNamedBy({ header }: Entry, { words }: Pick<Pairing, "words">): boolean {
  const [, rival] = /\b(?:vs\.?|over) (\p{L}+)$/iu.exec(header) ?? [];
  const isShortened = rival !== undefined && nameKey(rival) === nameKey(/^\p{L}+/u.exec(words)?.[0] ?? "");
  return isShortened || (nameKey(words) !== "" && nameKey(header).includes(nameKey(words)));
}

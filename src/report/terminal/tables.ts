// The cells of a document's tables, told a table at a time.

import type { ClaimResult } from "../../model.ts";
import { formatCount } from "../../quantity/format.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { sidesOf } from "../../sides.ts";
import { holds } from "../../verdict.ts";
import { byTable, tableOf } from "../by-table.ts";
import { observedRange, statedRows, toleranceUsed, valueText } from "../figures.ts";
import { groundsInWords } from "../grounds.ts";
import { isChecked, VERDICTS, verdictLabel } from "../verdicts.ts";
import { claimLines, toneOf } from "./claim.ts";
import { type NameOf, placeOf } from "./rows.ts";
import type { Piece, Screen } from "./screen.ts";

const SHOWN = { inFull: 2, cells: 8, tables: 8 };
const INDENT = 2;

/** The cell, what the files give in its place, and where. */
function cellRow(result: ClaimResult, nameOf: NameOf, screen: Screen): Piece[] {
  const rows = statedRows(result);
  const source = rows.find(({ outcome }) => outcome !== "matches") ?? rows[0];
  return [
    [String(result.location?.line ?? ""), screen.paint.dim],
    [verdictLabel(result), toneOf(result, screen)],
    result.text,
    `found ${rows.length === 1 && source && !source.baseline ? valueText(source.subject) : observedRange(result, rows)}`,
    source ? placeOf(source.subject, nameOf, screen) : "",
  ];
}

/** Cells whose figures do not explain their verdict are told by the reason of the first. */
function exampleLines(results: readonly ClaimResult[], screen: Screen): string[] {
  return [...groupBy(results, verdictLabel)].flatMap(([label, [first, ...others]]) => {
    if (!first) return [];
    const example = `${others.length > 0 ? "such as " : ""}"${first.text}" on line ${first.location?.line}:`;
    return screen.wrap(
      [[`${others.length + 1} ${label},`, toneOf(first, screen)], example, first.reason],
      INDENT,
      INDENT,
    );
  });
}

export const isCompact = (failures: readonly ClaimResult[]): boolean => failures.length > SHOWN.inFull;

/** Claims that do not hold: one alone, or the cells of one table. A few are told in full, and more a line each. */
export function failureLines(results: readonly ClaimResult[], nameOf: NameOf, screen: Screen): string[][] {
  const { paint, wrap, table, verbose } = screen;
  const [first] = results;
  if (!first || verbose || !isCompact(results)) return results.map((result) => claimLines(result, nameOf, screen));
  const figured = results.filter((result) => result.verdict !== "unstated" && statedRows(result).length > 0);
  const listed = new Set(figured);
  // Only its reason names the commit that a stale figure comes from.
  const worded = results.filter((result) => !listed.has(result) || result.grounds === "history");
  const shown = figured.toSorted((a, b) => Number(a.passes) - Number(b.passes)).slice(0, SHOWN.cells);
  const more = figured.length - shown.length;
  const fixable = results.filter(({ correction }) => correction !== undefined).length;
  const distinct = (texts: (string | null | undefined)[]): string[] => [
    ...new Set(texts.flatMap((text) => text ?? [])),
  ];
  const under = first.table?.heading ? ` under "${first.table.heading}"` : "";
  return [
    [
      ...wrap(
        [
          [`${tableOf(first)}:`, paint.bold],
          [`${results.length} cells of the table${under} do not hold`, toneOf(shown[0] ?? first, screen).bold],
        ],
        0,
        INDENT,
      ),
      ...table(
        shown.map((result) => cellRow(result, nameOf, screen)),
        INDENT,
      ),
      ...wrap([[more > 0 ? `and ${formatCount(more, "more cell")}` : "", paint.dim]], INDENT),
      ...exampleLines(worded, screen),
      ...distinct(results.map(groundsInWords)).flatMap((words) => wrap([[words, paint.dim]], INDENT)),
      ...(fixable > 0
        ? wrap([["fixable:", paint.green], `--fix changes ${formatCount(fixable, "figure")}`], INDENT)
        : []),
      ...distinct(results.map(({ waiver }) => waiver)).flatMap((why) =>
        wrap([["waiver:", paint.cyan], why], INDENT, INDENT),
      ),
    ],
  ];
}

export const isUnstatedTable = (cells: readonly ClaimResult[]): boolean =>
  cells.every((cell) => tableOf(cell) && cell.verdict === "unstated" && cell.waiver === undefined);

/** Tables whose sources all leave out a condition have one cause, which is told once. */
export function unstatedLines(tables: readonly ClaimResult[][], screen: Screen): string[] {
  const cells = tables.flat();
  if (!cells[0]) return [];
  const title = `${formatCount(cells.length, "cell")} of ${formatCount(tables.length, "table")} do not hold`;
  return [...screen.wrap([[title, toneOf(cells[0], screen).bold]]), ...exampleLines(cells, screen)];
}

/** What the cells were compared with, the most used first. */
function sourcesOf(cells: readonly ClaimResult[]): string[] {
  const used = cells.flatMap(({ basis, comparisons }) =>
    basis === "document"
      ? "the document's own figures"
      : [...new Set(comparisons.flatMap(sidesOf).flatMap(({ sources }) => sources[0]?.file ?? []))],
  );
  return [...groupBy(used, String)].sort(([, a], [, b]) => b.length - a.length).map(([source]) => source);
}

const matching = (cells: readonly ClaimResult[]): ClaimResult[] => cells.filter(({ verdict }) => holds(verdict));

/** `37 of 40 cells match results/a.csv; 1 not reproduced; 2 not checked`. */
function tallyOf(cells: readonly ClaimResult[], [source = "", ...others]: readonly string[]): string {
  const held = matching(cells);
  const tolerances = held.flatMap((cell) => toleranceUsed(cell) ?? []);
  const rest = groupBy(
    cells.filter(({ verdict }) => !holds(verdict)).sort((a, b) => Number(isChecked(b)) - Number(isChecked(a))),
    (cell) => (isChecked(cell) ? VERDICTS[cell.verdict].label : "not checked"),
  );
  const sources = others.length > 0 ? `${source} and ${formatCount(others.length, "other source")}` : source;
  return [
    `${held.length} of ${formatCount(cells.length, "cell")} ${held.length === 1 ? "matches" : "match"} ${sources}`.trim(),
    ...(tolerances.length > 0 ? [`${tolerances.length} only ${tolerances[0]}`] : []),
    ...[...rest].map(([label, { length }]) => `${length} ${label}`),
  ].join("; ");
}

/** A line for each table of which any cell was checked. Where there are many, those that match throughout share one. */
export function tableLines(results: readonly ClaimResult[], { paint, wrap, most }: Screen): string[] {
  const tables = byTable(results.filter(tableOf)).filter((cells) => cells.some(isChecked));
  const isWhole = (cells: ClaimResult[]): number => Number(matching(cells).length === cells.length);
  const room = tables.length <= most(SHOWN.tables) ? tables.length : SHOWN.tables - 1;
  const kept = new Set(tables.toSorted((a, b) => isWhole(a) - isWhole(b)).slice(0, room));
  const rest = tables.filter((cells) => !kept.has(cells));
  const line = (place: string, cells: ClaimResult[], sources: string[]): string[] =>
    wrap(
      [
        [`${place}:`, paint.bold],
        [tallyOf(cells, sources), isWhole(cells) ? paint.green : String],
      ],
      0,
      INDENT,
    );
  return [
    ...tables.flatMap((cells) =>
      kept.has(cells) ? line((cells[0] && tableOf(cells[0])) ?? "", cells, sourcesOf(cells.filter(isChecked))) : [],
    ),
    ...(rest.length > 0 ? line(formatCount(rest.length, "more table"), rest.flat(), []) : []),
  ];
}

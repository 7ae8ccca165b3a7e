// The tables of one file, each as a series that is named by its headings.

import { parseQuantity } from "../../../quantity/number.ts";
import { speaksOfResults } from "../../authority.ts";
import { readEmbedded } from "../../meaning/embedded.ts";
import { tableRuns } from "../../meaning/table.ts";
import type { ResultFile, Run } from "../../reader.ts";
import { withCornerTitles } from "../../tables/corner.ts";
import { labelledTables } from "../../tables/labelled.ts";
import { listTables } from "../../tables/list.ts";
import { pairTables } from "../../tables/pairs.ts";
import type { Row, Table } from "../../tables/table.ts";
import { withRangeDoubt } from "./doubts.ts";
import { isMapped, namesMeasure } from "./signs.ts";

export type Host = Parameters<typeof tableRuns>[1];

/** Headings as a series' name. Those that differ only in a condition come out the same. */
export function nameOf(headings: readonly string[]): string {
  const names = headings.map(readEmbedded).map(({ rest, conditions, repeat }) => {
    const marks = [...Object.keys(conditions), ...(repeat === undefined ? [] : ["repeat"])].map((name) => `{${name}}`);
    return [rest.trim(), ...marks].filter(Boolean).join(" ");
  });
  return names.join(" / ");
}

/** The headings that set each of several places in one file apart. */
export function ownHeadings(places: { headings: string[] }[]): string[][] {
  let shared = 0;
  while (
    places.length > 0 &&
    places.every(({ headings }) => shared < headings.length && headings[shared] === places[0]?.headings[shared])
  )
    shared++;
  return places.map(({ headings }) => headings.slice(shared));
}

/** Tables under the same headings are numbered, unless one only continues the other. */
export function runsOfTables(given: Table[], file: Host): Run[] {
  const tables = withCornerTitles(given);
  const own = ownHeadings(tables);
  const seen = new Map<string, number>();
  return tables.flatMap((table, i) => {
    const place = table.headings.join("\0");
    const before = tables[i - 1];
    const firstCells = new Set(before?.rows.map(({ cells }) => cells[0]));
    const continues =
      before?.headings.join("\0") === place &&
      before.header.join() === table.header.join() &&
      !table.introduction?.length &&
      !table.rows.some(({ cells }) => firstCells.has(cells[0]));
    const count = (seen.get(place) ?? 0) + (continues ? 0 : 1);
    seen.set(place, count);
    const name = [nameOf(own[i] ?? []), count > 1 ? `(${count})` : ""].join(" ").trim();
    return withRangeDoubt(tableRuns(table, file, name), table, file);
  });
}

const linesOf = (runs: Run[]): Set<number | undefined> =>
  new Set(runs.flatMap(({ figures }) => figures.map(({ source }) => source.line)));

const isWithin = ({ figures }: Run, rows: readonly Row[]): boolean =>
  figures.length > 0 && figures.every(({ source }) => rows.some(({ line }) => line === source.line));

/** The runs of a text's tables, with those of its lines. Beside tables, a list mostly repeats their highlights. */
export function withLists(runs: Run[], file: ResultFile): Run[] {
  const holdsResults = speaksOfResults(file.path) || isMapped(file);
  const labelled = holdsResults ? labelledTables(file) : [];
  // Labelled lines may also look like a table whose header is the first of them, or like the list of one run.
  const tabled = linesOf(runs);
  const misread = labelled.filter(({ line }) => !tabled.has(line));
  const isSound = (run: Run): boolean => !misread.some(({ rows }) => isWithin(run, rows));
  const listed = (runs.some(isSound) ? runs : runsOfTables(listTables(file), file)).filter(isSound);
  if (!holdsResults) return listed;
  const [lines, values] = [
    linesOf(listed),
    new Set(listed.flatMap(({ figures }) => figures.map(({ value }) => value))),
  ];
  const isNew = ({ rows }: Table): boolean =>
    !rows.some(({ line, cells }) => lines.has(line) || values.has(parseQuantity(cells[1] ?? "")?.value));
  const paired = pairTables(file).filter(({ header }) => header.some(namesMeasure));
  const added = runsOfTables([...labelled, ...paired].filter(isNew), file);
  return [
    ...listed,
    ...added.map((run) => (listed.length > 0 ? { ...run, table: `${run.table} (list)`.trim() } : run)),
  ];
}

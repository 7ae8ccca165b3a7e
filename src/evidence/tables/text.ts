import { LIMITS, overLimit, requireHeap } from "../../limits.ts";
import { countLineEnds } from "../file/content.ts";
import { contentOf } from "../file/open.ts";
import type { ResultFile } from "../reader.ts";
import { holdsFigure } from "./cells.ts";
import { type Grid, withDecimals } from "./decimal.ts";
import { fillDown } from "./fill-down.ts";
import { foldable } from "./fold.ts";
import { Notes, notesIn } from "./notes.ts";
import type { Row, Table } from "./table.ts";
import { alignedTable } from "./text-aligned.ts";
import { blockTable } from "./text-blocks.ts";
import { drawnTable, isRule } from "./text-drawn.ts";

/** No table that is drawn for the eye is wider. */
const WIDEST = 2000;
const LONGEST_TITLE = 100;
const FRAME = /[-=#*|\u2500-\u257f\s]/;

/** `=== Cold start ===` and `Cold start:` are both `Cold start`. A sentence is no title. */
function titleOf(line: string): string | undefined {
  let [start, end] = [0, line.length];
  while (start < end && FRAME.test(line.charAt(start))) start++;
  while (start < end && FRAME.test(line.charAt(end - 1))) end--;
  const title = line.slice(start, end).replace(/:$/, "");
  return /\p{L}/u.test(title) && title.length <= LONGEST_TITLE && !title.endsWith(".") ? title : undefined;
}

/** The tables in plain text: drawn with bars, aligned with spaces, or indented blocks. Prose and logs give none. */
export function textTables(file: ResultFile): Table[] {
  const { size, firstLine } = contentOf(file);
  if (size > LIMITS.proseSize)
    throw overLimit("proseSize", { file: file.path }, "A log this long is read as CSV or JSON Lines.");
  requireHeap(size * 4 + countLineEnds(file.text()) * 400, { file: file.path });
  const lines = file
    .text()
    .split("\n")
    .map((line) => (line.length > WIDEST ? "" : line.trimEnd()));
  const numbered = ({ cells, line, lines: own }: Row): Row => ({
    cells,
    line: line + firstLine,
    ...(own ? { lines: own.map((each) => each + firstLine) } : {}),
  });
  const grids: Grid[] = [];
  const notes = new Notes();
  let title: string | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    if (line === "" || isRule(line)) continue;
    const found = drawnTable(lines, at) ?? blockTable(lines, at) ?? alignedTable(lines, at);
    if (!found) {
      const said = notesIn(titleOf(line) ?? line, false);
      notes.add(said);
      if (said.length === 0 || /^\s*[-=#]{2}/.test(line)) title = titleOf(line);
      continue;
    }
    if (found.rows.some(({ cells }) => cells.some(holdsFigure))) {
      const { cells: header, line: headerLine } = numbered(found.header);
      const [headings, rows] = [title ? [title] : [], fillDown(found.rows.map(numbered))];
      grids.push({ headings, notes: Notes.inForce([notes]), header, line: headerLine, rows });
      const [misfit] = found.misfits;
      if (misfit !== undefined)
        file.guess(`line ${misfit + firstLine} does not fit the table's columns, and was left out`);
    }
    notes.passTable();
    title = undefined;
    at = found.end - 1;
  }
  return withDecimals(file, grids, { pointByDefault: true }).map((table) => foldable(file, table));
}

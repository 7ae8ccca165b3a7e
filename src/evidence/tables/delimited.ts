import { AuditError } from "../../error.ts";
import { requireHeap } from "../../limits.ts";
import type { DecimalMark } from "../../quantity/number.ts";
import { blockText, type Content } from "../file/content.ts";
import { type Dialect, detectDialect } from "../file/dialect.ts";
import { contentOf } from "../file/open.ts";
import { isBlank, records } from "../file/records.ts";
import type { ResultFile } from "../reader.ts";
import { filled, isFigure } from "./cells.ts";
import { markOf, withDecimals } from "./decimal.ts";
import { foldDelimited } from "./delimited-fold.ts";
import { foldable, HELD_ROWS } from "./fold.ts";
import { findGrids, type PlacedGrid } from "./grid.ts";
import type { Row, Table } from "./table.ts";

const EXTENSIONS = new Set(["csv", "tsv", "tab", "psv", "jtl"]);
/** Rows read beyond those held, so that a table's last rows are never judged without what follows them. */
const MARGIN = 50;

/** Reads on until the file ends or its last table has proved to be a log. */
function readGrids(file: ResultFile, dialect: Dialect): { grids: PlacedGrid[]; whole: boolean } {
  const rows: Row[] = [];
  let wanted = HELD_ROWS + 2 * MARGIN;
  let cells = 0;
  // Each try would tell of its guesses again, and of a "last" row that is not.
  const quiet = { ...file, guess() {} };
  for (const block of records(contentOf(file), dialect)) {
    for (const row of block) {
      if (isBlank(row.cells)) continue;
      cells += row.cells.length;
      if (rows.push(row) < wanted) continue;
      const last = findGrids(quiet, rows, dialect.delimiter).at(-1);
      if (!last) return { grids: [], whole: false };
      if (last.rows.length > HELD_ROWS + MARGIN) {
        return { grids: findGrids(file, rows, dialect.delimiter), whole: false };
      }
      wanted *= 2;
    }
    requireHeap(cells * 32 + rows.length * 100, { file: file.path });
  }
  return { grids: findGrids(file, rows, dialect.delimiter), whole: true };
}

/** The first cell of a long log that decides the mark. One that needs it and is never decided is refused. */
function laterMark(file: ResultFile, dialect: Dialect, grid: PlacedGrid): DecimalMark | undefined {
  const content = contentOf(file);
  if (!hasMarks(content)) return undefined;
  const columns = grid.header.flatMap((_, i) => (grid.rows.some(({ cells }) => isFigure(cells[i] ?? "")) ? [i] : []));
  let unsure: Row | undefined;
  for (const block of records(content, dialect)) {
    for (const { cells, line } of block) {
      if (line <= (grid.rows.at(-1)?.line ?? 0)) continue;
      const own = grid.layout.ownCells(cells);
      const marks = columns.map((i) => markOf(own[i] ?? ""));
      const mark = marks.find((each) => each === "." || each === ",");
      if (mark) return mark;
      if (marks.includes("either")) unsure ??= { cells: own, line };
    }
  }
  if (unsure) withDecimals(file, [{ ...grid, rows: [...grid.rows, unsure] }], { pointByDefault: false });
  return undefined;
}

function hasMarks(content: Content): boolean {
  for (const block of content.blocks(() => 1)) if (/\d[.,]\d/.test(blockText(block))) return true;
  return false;
}

/** A file that ends inside its last row may also end inside a number. */
function refuseCutOff(file: ResultFile, { layout, rows }: PlacedGrid): void {
  const [line, ...others] = layout.short;
  if (line === undefined || others.length > 0 || line !== rows.at(-1)?.line) return;
  if (file.text().split("\n").length + contentOf(file).firstLine - 1 > line) return;
  throw new AuditError("the file is cut off: its last row ends early", { file: file.path, line });
}

/** Under another extension, it takes a header of names over regular rows to tell a table from prose or a log. */
function looksDelimited({ header, rows, written }: PlacedGrid): boolean {
  const isName = (name: string): boolean =>
    name.split(" ").length <= 6 && !/\d\.\d+ ?[mµun]?s\b|\d \w+\/s\b/.test(name);
  const named = written.names !== undefined && filled(header).every(isName);
  const numeric = rows.filter(({ cells }) => cells.some(isFigure)).length >= rows.length * 0.8;
  return numeric && (named || header.length === 1);
}

function tablesOf(file: ResultFile, dialect: Dialect, declared: boolean): Table[] {
  const { grids, whole } = readGrids(file, dialect);
  const last = grids.at(-1);
  // Colons are only taken for a delimiter where every line is a record, so such a table needs no header.
  if (!last || (!declared && dialect.delimiter !== ":" && !grids.every(looksDelimited))) return [];
  if (whole) refuseCutOff(file, last);
  const pointByDefault = [",", "|", ":"].includes(dialect.delimiter);
  const lookFurther = () => (whole || pointByDefault ? undefined : laterMark(file, dialect, last));
  return withDecimals(file, grids, { pointByDefault, lookFurther }).map((placed, i) => {
    const { layout, written, ...table } = placed;
    if (whole || i < grids.length - 1) return foldable(file, table);
    return {
      ...table,
      rows: table.rows.slice(0, HELD_ROWS),
      fold: (plan) => foldDelimited(file, dialect, placed, plan),
    };
  });
}

const isNumberList = (head: string): boolean => {
  const [, ...lines] = head.trim().split("\n", 20);
  return lines.length > 1 && lines.every((line) => isFigure(line.trim()));
};

/** "Alpha: 50,500 ops/s" is no record of two cells. */
const hasOnlyThousands = (head: string): boolean => head.includes(",") && !/(?<!\d),|,(?!\d{3}(?!\d))/.test(head);

/** The tables of comma-, tab-, semicolon-, pipe- or colon-separated text. Prose and logs give none. */
export function delimitedTables(file: ResultFile): Table[] {
  const dialect = detectDialect(file.head);
  const declared = dialect.declared || EXTENSIONS.has(file.extension);
  // A rule under the header makes it a drawn table, which is text.ts's.
  const drawn = /^[ |+:]*-{3}[-|+: ]*$/m.test(file.head.slice(0, 4096));
  if (declared) return tablesOf(file, dialect, true);
  if (dialect.delimiter === "," && hasOnlyThousands(file.head)) return [];
  if (drawn || (dialect.regularity < 0.7 && !isNumberList(file.head))) return [];
  try {
    return tablesOf(file, dialect, false);
  } catch (error) {
    // Only text that is regular throughout its head is taken for a broken table.
    if (error instanceof AuditError && dialect.regularity < 1) return [];
    throw error;
  }
}

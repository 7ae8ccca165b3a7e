import { isMissing } from "../../quantity/number.ts";
import { filled, holdsFigure, isAllNames, isFigure, withoutCommentMark } from "./cells.ts";
import type { Row } from "./table.ts";
import { type Drawing, isRule } from "./text-drawn.ts";

interface Span {
  text: string;
  start: number;
  end: number;
}

const PHRASES = /\S+(?: \S+)*/g;
const WORDS = /\S+(?: [([][^\s()[\]]{1,12}[)\]])?/g;

const spans = (line: string, pattern: RegExp): Span[] =>
  Array.from(line.matchAll(pattern), ({ 0: text, index }) => ({ text, start: index, end: index + text.length }));

const texts = (found: Span[]): string[] => found.map(({ text }) => text);

/** The indexes of the names that a cell stands under. */
const above = ({ start, end }: Span, columns: Span[]): number[] =>
  columns.flatMap((column, i) => (column.start < end && start < column.end ? [i] : []));

/** By position, for a row with empty cells: each of its cells must stand under one name and no other. */
function placed(found: Span[], columns: Span[]): string[] | undefined {
  const cells = columns.map(() => "");
  for (const span of found) {
    const under = above(span, columns);
    const [only] = under;
    if (only === undefined || under.length > 1 || cells[only] !== "") return undefined;
    cells[only] = span.text;
  }
  return cells;
}

function cellsUnder(line: string, columns: Span[]): string[] | undefined {
  const [phrases, words] = [spans(line, PHRASES), spans(line, WORDS)];
  const fused = phrases
    .slice(1)
    .some((span) => !holdsFigure(span.text) && span.text.includes(" ") && above(span, columns).length > 1);
  if (phrases.length === columns.length && !fused) return texts(phrases);
  const byPosition = words.length === columns.length ? placed(words, columns) : undefined;
  if (byPosition) return byPosition;
  // A long name or a wide number may leave just one space before the next cell.
  if (
    words.length === columns.length &&
    texts(words)
      .slice(1)
      .every((word) => isFigure(word) || isMissing(word))
  ) {
    return texts(words);
  }
  return phrases.length > 1 && phrases.length < columns.length ? placed(phrases, columns) : undefined;
}

function rowsUnder(lines: readonly string[], from: number, columns: Span[]): Omit<Drawing, "header"> {
  const rows: Row[] = [];
  const misfits: number[] = [];
  let end = from;
  for (let at = from; at < lines.length && at <= end + 1 && lines[at]?.trim() !== ""; at++) {
    if (isRule(lines[at] as string)) continue;
    const cells = cellsUnder(lines[at] as string, columns);
    // A script that adds one row at each run may write the header each time.
    if (rows.length === 1 && cells?.join() === texts(columns).join()) continue;
    if (cells && isAllNames(cells) && cells[0] === columns[0]?.text) break;
    if (!cells?.slice(1).some((cell) => holdsFigure(cell) || (cell !== "" && isMissing(cell)))) {
      if (rows.length === 0) break;
      continue;
    }
    if (at > end && !isRule(lines[end] as string)) misfits.push(end);
    rows.push({ cells, line: at });
    end = at + 1;
  }
  return { rows, misfits, end };
}

/** A name is short, and is neither a time of day nor the label of a value. */
const isName = (text: string): boolean => text.split(" ").length <= 5 && !/\d:\d\d|[:=,.]$|\w=/.test(text);

function isTable(names: string[], rows: Row[], ruled: boolean): boolean {
  if (rows.length < (ruled ? 1 : 2)) return false;
  if (rows.some(({ cells }) => cells.some((cell, i) => cell !== "" && cell === names[i] && !isFigure(cell))))
    return false;
  return names.some((_, i) => rows.filter(({ cells }) => holdsFigure(cells[i] ?? "")).length > rows.length / 2);
}

/** The table of columns set apart by spaces whose header is `lines[start]`. */
export function alignedTable(lines: readonly string[], start: number): Drawing | undefined {
  const written = lines[start] ?? "";
  const line = withoutCommentMark(written).padStart(written.length);
  const ruled = isRule(lines[start + 1] ?? "");
  const from = start + (ruled ? 2 : 1);
  if (!/\d/.test(lines[from] ?? "")) return undefined;
  for (const pattern of [PHRASES, WORDS]) {
    const columns = spans(line, pattern);
    const [first] = spans(lines[from] ?? "", PHRASES);
    // The rows' names may stand under no name at all.
    if (first && first.end < (columns[0]?.start ?? 0)) columns.unshift({ ...first, text: "" });
    const names = texts(columns);
    if (filled(names).length < 2 || !names.every(isName) || (!ruled && names.some(isFigure))) continue;
    const found = rowsUnder(lines, from, columns);
    // Single spaces also part the words of a title, so they count only where the figures line up under them.
    const sure = pattern === PHRASES || found.rows.every(({ line: at }) => linesUp(lines[at] as string, columns, line));
    if (sure && isTable(names, found.rows, ruled)) return { header: { cells: names, line: start }, ...found };
  }
  return undefined;
}

/** Each word stands under its own name, or the row is as bare of padding as the header, as in a data file. */
function linesUp(row: string, columns: Span[], header: string): boolean {
  if (placed(spans(row, WORDS), columns)?.includes("") === false) return true;
  const bare = (line: string): boolean => !/\S {2}|: /.test(line.trim());
  return bare(row) && bare(header) && (columns.length > 2 || /_|\(/.test(header));
}

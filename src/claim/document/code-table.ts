// Tables that are pasted into a code block.
import type { Span } from "../../model.ts";
import { figuresIn } from "../../quantity/written.ts";
import { Prose } from "./prose.ts";

/** What parts the cells of a line, surest first. */
const CELLS = [
  /[^|│┃\s](?:[^|│┃]*[^|│┃\s])?/g,
  /[^;\s](?:[^;]*[^;\s])?/g,
  /\S+(?: \S+|(?<=±) +\S+)*/g,
  // After a space, a comma between digits is inside a number.
  /[^,\s](?:(?:[^,]|(?<= \d{1,3}(?:,\d{3})*),(?=\d{3}\b))*[^,\s])?/g,
];
const RULE = /^[-=_+|:\s\u2500-\u257f]+$/;
const LONGEST_LINE = 400;

function cellsOf(line: string, start: number): Prose[] {
  const split = line.length > LONGEST_LINE ? [] : CELLS.map((pattern) => [...line.matchAll(pattern)]);
  return (split.find((cells) => cells.length > 1) ?? []).map(({ 0: text, index }) => {
    const prose = new Prose();
    prose.add(text, start + index);
    return prose;
  });
}

/** A header may number its columns, as the runs 1, 2 and 3. */
function hasFigure(cells: readonly Prose[]): boolean {
  const figures = cells.filter(({ text }) => figuresIn(text).length > 0);
  return figures.length < 3 ? figures.length > 0 : figures.some(({ text }, at) => text !== String(at + 1));
}

/** Runs of lines with the same number of cells and figures among them, each under its header or else an empty one. */
export function codeTables(document: string, { start, end }: Span): Prose[][][] {
  const tables: { header: Prose[]; rows: Prose[][] }[] = [];
  let above: Prose[] = [];
  for (const { 0: line, index } of document.slice(start, end).matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (line.trim() !== "" && RULE.test(line)) continue;
    const cells = cellsOf(line, start + index);
    const last = tables.at(-1);
    const fits = cells.length === above.length;
    if (hasFigure(cells) && fits && last?.rows.at(-1) === above) last.rows.push(cells);
    else if (hasFigure(cells)) tables.push({ header: fits ? above : cells.map(() => new Prose()), rows: [cells] });
    above = cells;
  }
  return tables.filter(({ rows }) => rows.length > 1).map(({ header, rows }) => [header, ...rows]);
}

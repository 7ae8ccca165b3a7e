import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { LIMITS, overLimit, requireHeap } from "../../limits.ts";
import { countLineEnds } from "../file/content.ts";
import { contentOf } from "../file/open.ts";
import { isOnlyConditions } from "../meaning/embedded.ts";
import type { ResultFile } from "../reader.ts";
import { filled, isFigure } from "./cells.ts";
import { type Grid, withDecimals } from "./decimal.ts";
import { foldable } from "./fold.ts";
import { joinHeaderRows } from "./header.ts";
import { htmlGrid } from "./html.ts";
import { refuseTangles } from "./markdown-guard.ts";
import { notesIn } from "./notes.ts";
import { Outline } from "./outline.ts";
import { type Fence, gridsAt, type Page } from "./page.ts";
import { plainText } from "./plain-text.ts";
import type { Row } from "./table.ts";

const LONGEST_CAPTION = 100;
const SEARCHED_LINES = 50;
const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n|[ \t].*\n){1,100})---\n/;
/** An equals sign, or a colon with more after it that is not that of an address. */
const MAY_HOLD_NOTE = /=|:(?!\/\/|\s*$)/;
const squeezed = (line: string): string => line.replace(/\s+/g, "");

/** A short line in bold, one that ends in a colon, or one that only states a load. */
function captionOf(line: string): string | undefined {
  if (line.length > LONGEST_CAPTION) return undefined;
  const text = plainText(line);
  return /^(?:\*\*[^*]+\*\*|__[^_]+__|<b>.+<\/b>)(?: ?\(.*\))?$/.test(line.trim()) ||
    text.endsWith(":") ||
    isOnlyConditions(text)
    ? text.replace(/ ?:$/, "")
    : undefined;
}

/** As written: marked, like GitHub, drops the cells beyond the header's. */
const cellCount = (row: string): number =>
  row.trim().replace(/\\./g, "").replace(/^\|/, "").replace(/\|$/, "").split("|").length;

/** Walks marked's tokens, which carry no positions, in step with the lines of the file. */
class Walker {
  readonly grids: Grid[] = [];
  readonly fences: Fence[] = [];
  readonly outline = new Outline();
  private caption: string | undefined;
  /** The index of the first line that no token has taken. */
  private cursor = 0;
  /** The first line after the last HTML table. */
  private htmlEnd = 0;

  constructor(
    private readonly file: ResultFile,
    private readonly lines: string[],
    private readonly firstLine: number,
  ) {}

  walk(tokens: Token[]): void {
    for (const token of tokens as MarkedToken[]) {
      if (token.type === "list") this.walk(token.items);
      else if (token.type === "list_item" || token.type === "blockquote") this.walk(token.tokens);
      else if (token.type !== "space" && token.type !== "checkbox") this.leaf(token, this.take(token.raw));
    }
  }

  /** Inside a list or a quote, a token's lines are the file's without their prefix. */
  private take(raw: string): number {
    const text = raw.trim();
    const first = squeezed(text.split("\n", 1)[0] ?? "");
    let start = this.cursor;
    for (let at = start, tried = 0; at < this.lines.length && tried < SEARCHED_LINES; at++) {
      const line = squeezed(this.lines[at] as string);
      if (line !== "") tried++;
      if (!line.endsWith(first)) continue;
      start = at;
      break;
    }
    this.cursor = start + countLineEnds(text) + 1;
    return start + this.firstLine;
  }

  private leaf(token: MarkedToken, line: number): void {
    const { caption } = this;
    this.caption = undefined;
    if (token.type === "heading") this.outline.enter(token.depth, plainText(token.text));
    else if (token.type === "table") this.table(token, line, caption);
    else if (token.type === "code") {
      const start = token.codeBlockStyle === "indented" ? line : line + 1;
      this.fences.push({ text: token.text.trimEnd(), line: start, ...this.outline.surroundings(caption, false) });
    } else if (token.type === "html") this.html(token.raw, line, caption);
    else if (token.type === "paragraph" || token.type === "text") {
      const lines = token.text.trim().split(/\n|<br ?\/?>/i);
      this.caption = captionOf(lines.at(-1) ?? "");
      for (const each of lines) {
        if (MAY_HOLD_NOTE.test(each)) this.outline.note(notesIn(plainText(each), !this.outline.belowResults));
      }
    }
  }

  private table(token: Tokens.Table, line: number, caption: string | undefined): void {
    const written = token.raw.trim().split("\n").slice(2);
    let header = token.header.map(({ text }) => plainText(text));
    if (header.length > LIMITS.columns) throw overLimit("columns", { file: this.file.path, line });
    let rows = token.rows.flatMap((cells, i): Row[] => {
      const row = { cells: cells.map(({ text }) => plainText(text)), line: line + 2 + i };
      return this.isSound(row, written[i] ?? "") ? [row] : [];
    });
    const [second, third] = rows;
    if (second && third?.cells.some(isFigure)) {
      // Markdown has one header row and no merged cells, so authors make do with the first row of the body.
      const joined =
        filled(header).length === 0 && !second.cells.some(isFigure)
          ? second.cells
          : joinHeaderRows(header, second.cells);
      if (joined) [header, rows] = [joined, rows.slice(1)];
    }
    this.grids.push(...gridsAt(this.outline, { header: { cells: header, line }, rows }, caption));
  }

  /** Blank lines cut an HTML table into several tokens, so it is taken from the file's own lines. */
  private html(raw: string, line: number, caption: string | undefined): void {
    const summary = /<summary>(.{1,200}?)<\/summary>/is.exec(raw.slice(0, 1000))?.[1];
    this.caption = summary === undefined ? caption : plainText(summary);
    if (line < this.htmlEnd || raw.trimStart().startsWith("<!--") || !/<table\b/i.test(raw)) return;
    const from = line - this.firstLine;
    let to = Math.max(from, this.cursor - 1);
    if (!/<\/table>/i.test(raw)) while (to < this.lines.length && !/<\/table>/i.test(this.lines[to] ?? "")) to++;
    this.htmlEnd = to + 1 + this.firstLine;
    let start = line;
    for (const part of this.lines
      .slice(from, to + 1)
      .join("\n")
      .split(/(?=<table\b)/i)) {
      const grid = htmlGrid(part, this.file.path, start, (cell) => plainText(cell.replace(/\s+/g, " ")));
      if (grid) this.grids.push(...gridsAt(this.outline, grid, this.caption));
      start += countLineEnds(part);
    }
    this.caption = undefined;
  }

  private isSound({ cells, line }: Row, written: string): boolean {
    // A line of prose right below a table is one more row to GitHub.
    if (filled(cells).length === 0 || (cells.length > 1 && !written.includes("|"))) return false;
    const count = cellCount(written);
    if (count === cells.length || !written.split("|").some((cell) => isFigure(plainText(cell)))) return true;
    const outcome = count > cells.length ? "it was left out" : "the last ones were taken to be empty";
    this.file.guess(`line ${line} has ${count} cells under a header of ${cells.length}; ${outcome}`);
    return count < cells.length;
  }
}

/** The tables and code fences of a markdown file, each with the headings and notes in force where it stands. */
export function readMarkdown(file: ResultFile): Page {
  const { size, firstLine } = contentOf(file);
  if (size > LIMITS.proseSize) throw overLimit("proseSize", { file: file.path });
  requireHeap(size * 60, { file: file.path });
  const [matter = "", settings = ""] = FRONT_MATTER.exec(file.head) ?? [];
  const text = "\n".repeat(countLineEnds(matter)) + file.text().slice(matter.length);
  const lines = text.split("\n");
  refuseTangles(file.path, lines, firstLine);
  const walker = new Walker(file, lines, firstLine);
  walker.outline.note(settings.split("\n").flatMap((line) => notesIn(line)));
  // Blocks only: inline markup is read later, and only where it is needed.
  walker.walk(new Lexer({ gfm: true }).blockTokens(text));
  const tables = withDecimals(file, walker.grids, { pointByDefault: true }).map((table) => foldable(file, table));
  return { tables, fences: walker.fences };
}

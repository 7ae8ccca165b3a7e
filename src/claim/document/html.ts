import { scanHtml } from "../../html.ts";
import type { Span } from "../../model.ts";
import { setOf } from "../../vocabulary/grammar.ts";
import { imageBlocks } from "./image.ts";
import { type Outline, Prose } from "./prose.ts";

const HIDDEN = setOf("script, style, pre, textarea, template, noscript, svg, nav, select, del, s, strike");
const CODE = setOf("code, kbd, samp, tt");
export const BLOCK_TAGS = setOf(
  "p, div, li, ul, ol, dl, dt, dd, section, article, aside, header, footer, main, body, html, head, blockquote, " +
    "figure, figcaption, caption, details, summary, hr, center, button, h1, h2, h3, h4, h5, h6, table, thead, tbody, " +
    "tr, td, th, pre, script, style, title",
);
const WIDEST_SPAN = 50;

/** The state of one pass. It is flat, so that neither deep nor unclosed tags cost anything. */
class Page {
  private prose = new Prose();
  private tag = "";
  private hidden: { tag: string; depth: number } | undefined;
  private rows: Prose[][] | undefined;
  /** By column: a cell that reaches down into further rows. */
  private readonly reaching: { cell: Prose; rows: number }[] = [];
  private superscript: string | undefined;
  private noteId: string | undefined;

  constructor(private readonly outline: Outline) {}

  text(text: string, start: number, end: number): void {
    if (this.hidden?.tag === "pre") this.outline.blocks.push({ kind: "code", text, start });
    if (this.hidden) return;
    if (this.superscript === undefined) this.prose.add(text, start, end);
    else this.superscript += text;
  }

  open(tag: string, attributes: Map<string, string>, at: number): void {
    if (this.hidden) {
      if (tag === this.hidden.tag) this.hidden.depth++;
      return;
    }
    if (tag === "table") this.endTable();
    if (BLOCK_TAGS.has(tag)) this.startBlock(tag, attributes, at);
    if (HIDDEN.has(tag)) this.hidden = { tag, depth: 1 };
    else if (CODE.has(tag)) this.prose.add("`", at, at + 1);
    else if (tag === "br") this.lineBreak(at);
    else if (tag === "sup") this.superscript = "";
    else if (tag === "img")
      this.outline.blocks.push(
        ...imageBlocks(attributes.get("src") ?? "", attributes.get("alt") ?? "", { start: at, end: at + 1 }),
      );
    else if (tag === "a") this.prose.links.push(attributes.get("href") ?? "");
  }

  close(tag: string, at: number): void {
    if (this.hidden) {
      if (tag === this.hidden.tag && --this.hidden.depth === 0) this.hidden = undefined;
    } else if (CODE.has(tag)) this.prose.add("`", at, at + 1);
    else if (tag === "sup") {
      this.prose.mark((this.superscript ?? "").replace(/[[\]\s]/g, ""));
      this.superscript = undefined;
    } else if (tag === "table") this.endTable();
    else if (BLOCK_TAGS.has(tag) && (!this.inCell() || /^t[dhr]$/.test(tag))) this.endBlock();
  }

  /** The description that search results and link previews show. */
  describe(text: string, start: number): void {
    const prose = new Prose();
    prose.add(text, start);
    this.outline.blocks.push({ kind: "paragraph", prose, item: false });
  }

  endTable(): void {
    this.endBlock();
    if (this.rows?.length) this.outline.blocks.push({ kind: "table", rows: this.rows });
    this.rows = undefined;
    this.reaching.length = 0;
  }

  private inCell(): boolean {
    return this.tag === "td" || this.tag === "th";
  }

  private lineBreak(at: number): void {
    if (this.inCell() || /^h\d$/.test(this.tag)) this.prose.add(" ", at);
    else this.prose.breakLine(at);
  }

  private startBlock(tag: string, attributes: Map<string, string>, at: number): void {
    if (this.inCell() && !/^t[dhr]$/.test(tag)) {
      this.prose.add(" ", at);
      return;
    }
    const item = this.tag === "li" && this.prose.text === "";
    this.endBlock();
    this.tag = item ? "li" : tag;
    if (tag === "li")
      this.noteId = /(?:^|-)(?:fn|footnote|note)[-:_]?(\w+)$/.exec(attributes.get("id")?.slice(0, 80) ?? "")?.[1];
    if (tag === "tr" || this.inCell()) this.rows ??= [];
    if (tag === "tr" || (this.inCell() && this.rows?.length === 0)) this.rows?.push([]);
    if (this.inCell()) this.addCell(attributes);
  }

  /** A cell that spans stands in each place that it covers, so that the columns stay in line. */
  private addCell(attributes: Map<string, string>): void {
    const row = this.rows?.at(-1) ?? [];
    const span = (name: string): number => Math.min(WIDEST_SPAN, Math.max(1, Number(attributes.get(name)) || 1));
    for (let above = this.reaching[row.length]; above && above.rows > 0; above = this.reaching[row.length]) {
      above.rows--;
      row.push(above.cell);
    }
    for (let i = 0; i < span("colspan"); i++) {
      this.reaching[row.length] = { cell: this.prose, rows: span("rowspan") - 1 };
      row.push(this.prose);
    }
  }

  private endBlock(): void {
    const { prose, tag, noteId, outline } = this;
    const cell = this.inCell();
    [this.prose, this.tag, this.superscript] = [new Prose(), "", undefined];
    if (cell || prose.text === "") return;
    if (tag === "title") outline.title ??= prose.text.trim();
    if (/^h[1-6]$/.test(tag)) outline.blocks.push({ kind: "heading", level: Number(tag[1]), prose });
    else if (tag === "li" && noteId) outline.blocks.push({ kind: "footnote", id: noteId, prose });
    else outline.blocks.push({ kind: "paragraph", prose, item: tag === "li" });
  }
}

/** Adds the blocks of a page, or of the HTML within a markdown file, to `outline`. */
export function readHtml(document: string, { start: base, end }: Span, outline: Outline): void {
  const html = document.slice(base, end);
  const page = new Page(outline);
  scanHtml(html, {
    open({ name, attributes, selfClosing, end: past }) {
      if (selfClosing && HIDDEN.has(name)) return;
      const at = past - 1;
      if (name === "meta" && attributes.get("name") === "description") {
        const content = attributes.get("content") ?? "";
        const start = html.lastIndexOf(content, at);
        page.describe(content, base + (start < 0 ? at : start));
      }
      page.open(name, attributes, base + at);
    },
    close: (name, at) => page.close(name, base + at),
    text: (text, from, to) => page.text(text, base + from, base + to),
    comment: (text, from, to) => outline.comments.push({ text, start: base + from, end: base + to }),
  });
  page.endTable();
}

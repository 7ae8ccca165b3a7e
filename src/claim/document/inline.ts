// The text of a paragraph, a heading or a cell, without its markup.
import { decodeHTMLStrict } from "entities/decode";
import type { Nodes, PhrasingContent } from "mdast";
import type { Span } from "../../model.ts";
import { readFigure } from "../grammar/figure.ts";
import { imageBlocks } from "./image.ts";
import { type Outline, Prose } from "./prose.ts";

export interface InlineContext {
  /** The whole document. */
  text: string;
  outline: Outline;
  /** The targets of reference links, by label in lower case. */
  targets: Map<string, string>;
}

export const spanOfNode = ({ position }: Nodes, base: number): Span => ({
  start: base + (position?.start.offset ?? 0),
  end: base + (position?.end.offset ?? 0),
});

/** What a text node's source has beside its letters: an escape, an entity, a footnote's or an alert's mark, or a line's end. */
const SPECIAL =
  /\\([!-/:-@[-`{-~])|(&#?\w{1,32};)|\[\^([^\][\s]{1,40})\]|\[![A-Z]{3,9}\]|[ \t]*(?:\r\n?|\n)(?:[ \t]*>(?![=\d]))*[ \t]*/g;
/** A line that opens with a bullet or a label starts a new sentence. */
const OPENS_ANEW = /^(?:[•·‣▪|\p{Extended_Pictographic}]|\*\*[^*\n]{1,60}(?::\*\*|\*\*:)|\p{Lu}[\w ]{1,24}: )/u;

/** Code that is nothing but a measured figure is only set off by its backticks. Its unit may stand `after` them. */
function isFigure(code: string, after: string): boolean {
  const figure = readFigure(/^[\d.,]+$/.test(code) ? code + after.replaceAll("`", "") : code, 0);
  return Boolean(figure?.unit) && (figure?.end ?? 0) >= code.length;
}

/** So is a number that has a table's cell to itself. */
const fillsCell = (before: string, code: string, after: string): boolean =>
  /^\d[\d,]*(?:\.\d+)?$/.test(code) && /\|[ *]*$/.test(before) && /^[ *]*\|/.test(after);

class Inline {
  readonly prose = new Prose();
  /** The open tag whose text is not read as it stands. */
  private inside: { tag: string; start: number } | undefined;

  constructor(
    private readonly base: number,
    private readonly context: InlineContext,
  ) {}

  add(node: PhrasingContent): void {
    const span = spanOfNode(node, this.base);
    const { prose, context } = this;
    if (node.type === "html") this.tag(node.value, span);
    else if (this.inside || node.type === "delete") return;
    else if (node.type === "text") this.text(span);
    else if (node.type === "inlineCode") this.code(span);
    else if (node.type === "break") prose.breakLine(span.start);
    else if (node.type === "footnoteReference") prose.mark(node.identifier);
    else if (node.type === "image") this.image(node.url, node.alt, span);
    else if (node.type === "imageReference") this.image(context.targets.get(node.identifier) ?? "", node.alt, span);
    else {
      if (node.type === "link") prose.links.push(node.url);
      if (node.type === "linkReference") prose.links.push(context.targets.get(node.identifier) ?? "");
      const isAddress = node.type === "link" && context.text[span.start] !== "[" && /^https?:/.test(node.url);
      const opens = node.type === "strong" && !/[\p{L}\p{N}]/u.test(prose.text.slice(0, 20));
      for (const child of isAddress ? [] : node.children) this.add(child);
      if (opens) prose.boldEnd = prose.text.length;
    }
  }

  private image(address: string, description: string | null | undefined, span: Span): void {
    this.context.outline.blocks.push(...imageBlocks(address, description ?? "", span));
  }

  private text({ start, end }: Span): void {
    const { prose, context } = this;
    let at = start;
    for (const { 0: whole, 1: escaped, 2: entity, 3: mark, index } of context.text
      .slice(start, end)
      .matchAll(SPECIAL)) {
      prose.add(context.text.slice(at, start + index), at);
      at = start + index + whole.length;
      if (escaped) prose.add(escaped, at - 1);
      else if (entity) prose.add(decodeHTMLStrict(entity), start + index, at);
      else if (mark) prose.mark(mark);
      else if (OPENS_ANEW.test(context.text.slice(at, at + 70))) prose.breakLine(start + index);
      else prose.add(" ", start + index);
    }
    prose.add(context.text.slice(at, end), at);
  }

  private code({ start, end }: Span): void {
    const written = this.context.text.slice(start, end);
    const from = start + written.search(/[^`]|$/);
    const code = written.replace(/^`+|`+$/g, "");
    const [before, after] = [
      this.context.text.slice(Math.max(0, start - 30), start),
      this.context.text.slice(end, end + 30),
    ];
    const isName = !isFigure(code, after) && !fillsCell(before, code, after);
    if (isName) this.prose.add("`", Math.max(start, from - 1));
    this.prose.add(code.replaceAll("`", "'"), from);
    if (isName) this.prose.add("`", from + code.length);
  }

  private tag(html: string, span: Span): void {
    const { prose, inside } = this;
    const [, closing, tag = ""] = /^<(\/?)([a-z]+)/.exec(html.toLowerCase()) ?? [];
    const attribute = (name: string): string | undefined => new RegExp(`\\s${name}=["']([^"']*)`).exec(html)?.[1];
    if (html.startsWith("<!--")) this.context.outline.comments.push({ text: html.slice(4, -3), ...span });
    else if (closing && inside?.tag === tag) {
      this.inside = undefined;
      if (tag === "sup") prose.mark(this.context.text.slice(inside.start, span.start).replace(/[[\]\s]|<[^>]*>/g, ""));
      else if (!/^(?:del|s|strike)$/.test(tag)) this.code({ start: inside.start, end: span.start });
    } else if (/^(?:sup|code|kbd|tt|del|s|strike)$/.test(tag) && !closing) this.inside ??= { tag, start: span.end };
    else if (/^(?:br|li|p)$/.test(tag)) prose.breakLine(span.start);
    else if (tag === "img") this.image(attribute("src") ?? "", decodeHTMLStrict(attribute("alt") ?? ""), span);
    else if (tag === "a" && !closing) prose.links.push(attribute("href") ?? "");
  }
}

/** `base` is the offset in the document of the text that was parsed. */
export function readInline(nodes: readonly PhrasingContent[], base: number, context: InlineContext): Prose {
  const inline = new Inline(base, context);
  for (const node of nodes) inline.add(node);
  return inline.prose;
}

// The blocks of a markdown document. What is no markdown is blanked before it is parsed, so that offsets hold.
import type { Nodes, Paragraph } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import type { Span } from "../../model.ts";
import { codeTables } from "./code-table.ts";
import { readFrontMatter } from "./front-matter.ts";
import { readHtml } from "./html.ts";
import { type InlineContext, readInline, spanOfNode } from "./inline.ts";
import type { Outline, Prose } from "./prose.ts";
import { untangle } from "./tangles.ts";

export type Dialect = "markdown" | "mdx" | "text";

/** GitHub's markdown, less bare e-mail addresses: to try for one at every letter takes a third of the parser's time. */
function githubSyntax(): ReturnType<typeof gfm> {
  const syntax = gfm({ singleTilde: false });
  const text = Object.entries(syntax.text ?? {}).flatMap(([code, constructs = []]) => {
    const kept = [constructs].flat().filter(({ name }) => name !== "emailAutolink");
    return kept.length > 0 ? [[code, kept]] : [];
  });
  return { ...syntax, text: Object.fromEntries(text) };
}

const SYNTAX = githubSyntax();

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

interface Place {
  item?: boolean;
  footnote?: string;
  goal?: boolean;
  parent?: Prose;
}

class Reader {
  private readonly context: InlineContext;
  /** Where the last HTML table ends. */
  private htmlEnd = 0;

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly outline: Outline,
  ) {
    const definitions = text.matchAll(/^ {0,3}\[([^\][^]{1,200})\]: +<?([^\s>]+)/gm);
    const targets = new Map([...definitions].map(([, label = "", target = ""]) => [label.toLowerCase(), target]));
    this.context = { text, outline, targets };
  }

  read({ start, end }: Span): void {
    const indentation = { disable: { null: this.dialect === "markdown" ? [] : ["codeIndented"] } };
    const tree = fromMarkdown(this.text.slice(start, end), {
      extensions: [SYNTAX, indentation],
      // The transforms find bare addresses again, and give them no positions.
      mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
    });
    this.visit(tree, start, {});
  }

  private visit(node: Nodes, base: number, place: Place): void {
    const span = spanOfNode(node, base);
    const { blocks } = this.outline;
    const inline = (parent: { children: Paragraph["children"] }) => readInline(parent.children, base, this.context);
    if (node.type !== "root" && span.end <= this.htmlEnd) return;
    if (node.type === "heading") blocks.push({ kind: "heading", level: node.depth, prose: inline(node) });
    else if (node.type === "table")
      blocks.push({ kind: "table", rows: node.children.map((row) => row.children.map(inline)) });
    else if (node.type === "code") this.code(span);
    else if (node.type === "html") this.html(span);
    else if (node.type === "paragraph") {
      if (this.isProgram(span)) this.code(span);
      else if (place.footnote !== undefined) blocks.push({ kind: "footnote", id: place.footnote, prose: inline(node) });
      else
        blocks.push({
          kind: "paragraph",
          prose: inline(node),
          item: place.item === true,
          goal: place.goal,
          parent: place.parent,
        });
    } else if ("children" in node) {
      const above = blocks.at(-1);
      const isNested = node.type === "list" && place.item && above?.kind === "paragraph";
      const inner = {
        parent: isNested ? above.prose : place.parent,
        item: place.item || node.type === "listItem",
        footnote: node.type === "footnoteDefinition" ? node.identifier : place.footnote,
        goal: node.type === "listItem" ? node.checked === false : place.goal,
      };
      for (const child of node.children) this.visit(child, base, inner);
    }
  }

  private isProgram({ start }: Span): boolean {
    const opening = this.text.slice(start, start + 7);
    return opening.startsWith("$$") || (this.dialect === "mdx" && /^(?:import|export) /.test(opening));
  }

  private code(span: Span): void {
    this.outline.blocks.push({ kind: "code", text: this.text.slice(span.start, span.end), start: span.start });
    for (const rows of codeTables(this.text, span)) this.outline.blocks.push({ kind: "table", rows, inCode: true });
  }

  private html({ start, end }: Span): void {
    const html = this.text.slice(start, end);
    // What follows a comment on its line is HTML to the parser, and markdown to its writer.
    const comment = /^\s*<!--.*?-->(?= *[^\s<])/s.exec(html)?.[0];
    // Blank lines cut a table into several nodes.
    const isOpen = html.lastIndexOf("<table") > html.lastIndexOf("</table");
    const closed = isOpen ? this.text.indexOf("</table", end) : -1;
    const last = comment ? start + comment.length : closed < 0 ? end : closed + "</table>".length;
    readHtml(this.text, { start, end: last }, this.outline);
    if (closed >= 0) this.htmlEnd = last;
    if (comment) this.read({ start: last, end });
  }
}

/** Plain text is read as markdown in which indentation means nothing; so is MDX, less its imports. */
export function readMarkdown(document: string, dialect: Dialect, outline: Outline): void {
  const matter = readFrontMatter(document, outline);
  const text = (blank(document.slice(0, matter)) + document.slice(matter))
    .replace(/^\ufeff/, "\n")
    .replace(/\{\/\*([\s\S]{0,2000}?)\*\/\}/g, (whole, comment: string, start: number) => {
      outline.comments.push({ text: comment, start, end: start + whole.length });
      return blank(whole);
    });
  new Reader(untangle(text), dialect, outline).read({ start: 0, end: text.length });
}

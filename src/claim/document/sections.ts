import type { Claim, Span } from "../../model.ts";
import { commandLoad } from "./command.ts";
import { type Context, linkedFile, readContext } from "./context.ts";
import { releaseOf } from "./past.ts";
import type { Block, Prose } from "./prose.ts";
import { readProse } from "./prose-claims.ts";

/** A block, with what its place in the document says about its claims. */
export interface Placed {
  block: Block;
  /** The nearest heading and the line that leads in, which may name a table's metric. */
  topic: string;
  /** The nearest heading, or nothing where only the title stands above. */
  heading: string;
  /** The text on both sides of it. For prose, only what is short. */
  beside(): string;
  /** Nearest first. */
  contexts(): Context[];
  /** What the footnotes marked in a span of the prose say. */
  footnotes(prose: Prose, span: Span): Context[];
  /** The headings that it stands under, nearest first. A heading is the first of its own. */
  under: Block[];
  /** Why a claim here is none: under "Roadmap" nothing is a claim, and under "Limits" no value is. */
  refuses(claim: Claim): string | undefined;
}

const FUTURE = /\b(?:roadmap|goals?|targets|planned|future|todo|objectives)\b|^\W*(?:\w+ )?(?:pricing|plans)\b/i;
const SETTINGS =
  /\b(?:limits|limitations|quotas|configuration|settings|options|defaults|requirements|prerequisites|environment|hardware|set-?up|specs|methodology)\W*$/i;
const MARK = /[*†‡]{1,2}|[¹²³⁴-⁹]/g;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LONGEST = 400;
const NOTHING: Context = { scope: [] };

const markId = (mark: string): string => (SUPERSCRIPTS.includes(mark) ? String(SUPERSCRIPTS.indexOf(mark)) : mark);
export const proseOf = (block: Block): Prose[] =>
  block.kind === "table" ? block.rows.flat() : block.kind === "code" ? [] : [block.prose];

/** The mark that a block explains: `[^1]:`, or a paragraph that opens with `*`, `†` or a raised number. */
function footnoteId(block: Block): string | undefined {
  if (block.kind !== "paragraph") return block.kind === "footnote" ? block.id : undefined;
  const [mark] = block.prose.marks.get(0) ?? [];
  const written = /^(?:[*†‡]{1,2}|[¹²³⁴-⁹])/.exec(block.prose.text)?.[0];
  return mark ?? (written && markId(written));
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

function notesIn(blocks: readonly Block[]): Map<string, () => Context> {
  const notes = new Map<string, () => Context>();
  for (const block of blocks) {
    const id = footnoteId(block);
    if (id && "prose" in block)
      notes.set(
        id,
        once(() => readContext(block.prose.text.replace(MARK, ""), true)),
      );
  }
  return notes;
}

/** A heading that makes a claim is no condition on the claims below it. */
function contextOf(text: string): Context {
  const release = releaseOf(text);
  if (release) return { scope: [release] };
  return readProse(text, undefined).claims.length > 0 ? NOTHING : readContext(text, true);
}

const captionOf = (text: string): Context => (contextOf(text) === NOTHING ? NOTHING : readContext(text));

/** One result file linked in a section is the source of its claims. Of several, only a folder that they share is. */
function sourceOf(section: readonly Block[]): Context | undefined {
  const links = section.flatMap(proseOf).flatMap((prose) => prose.links.filter(linkedFile));
  if (links.length === 0) return undefined;
  const only = (places: (string | undefined)[]): string | undefined =>
    new Set(places).size === 1 ? places[0] : undefined;
  const text = only(links.map(linkedFile)) ?? only(links.map((link) => /\w[\w.-]*\/(?=[^/]*$)/.exec(link)?.[0]));
  return { scope: text ? [{ kind: "file", text }] : [] };
}

const LONGEST_CAPTION = 8;
const SHORT = 200;

/** A line of a few words that is bold, or is no sentence, heads what follows it as a heading would. */
function isCaption(block: Block): boolean {
  if (block.kind !== "paragraph" || block.item) return false;
  const text = block.prose.text.trim();
  const isBold = (block.prose.boldEnd ?? 0) >= text.length - 1;
  return text !== "" && text.split(" ").length <= LONGEST_CAPTION && (isBold || !/[.!?|]|: /.test(text));
}

const paragraphsAround = (section: readonly Block[], at: number): string =>
  section
    .slice(Math.max(0, at - 2), at + 2)
    .flatMap((block) => (block.kind === "table" ? [] : proseOf(block).map(({ text }) => text.slice(0, LONGEST))))
    .join("\n");

/** A command just above a paragraph, and a short note just below it, may say what was measured. */
function notesAround(section: readonly Block[], at: number): string[] {
  const [before, after] = [section[at - 1], section[at + 1]];
  const isNote = after?.kind === "paragraph" && !after.item && !isCaption(after) && !after.prose.text.endsWith(":");
  return [before?.kind === "code" ? before.text : "", isNote ? after.prose.text : ""].filter(
    (text) => text.length <= SHORT && contextOf(text) !== NOTHING,
  );
}

export function placeBlocks(blocks: readonly Block[]): Placed[] {
  const sections: Block[][] = [[]];
  for (const block of blocks) {
    if (block.kind === "heading") sections.push([]);
    sections.at(-1)?.push(block);
  }
  const notes = notesIn(blocks);
  const title = blocks.find((block) => block.kind === "heading");
  let headings: { block: Block; level: number; text: string; context(): Context; source(): Context }[] = [];
  return sections.flatMap((section) => {
    const [heading] = section;
    if (heading?.kind === "heading") {
      const text = heading.prose.text.slice(0, LONGEST);
      const isTitle = heading === title && heading.level === 1;
      const context = once(() =>
        isTitle ? { scope: contextOf(text).scope.filter(({ kind }) => kind !== "words") } : contextOf(text),
      );
      const outer = headings.filter(({ level }) => level < heading.level);
      const parent = outer.find((one) => one.text !== "");
      const source = once(() => sourceOf(section) ?? parent?.source() ?? NOTHING);
      headings = [{ block: heading, level: heading.level, text: isTitle ? "" : text, context, source }, ...outer];
    }
    const above = headings;
    const source = above[0]?.source ?? once(() => sourceOf(section) ?? NOTHING);
    // A star is explained anew in each section, so its own section is asked first.
    const local = notesIn(section);
    const footnotes = (prose: Prose, { start, end }: Span): Context[] => {
      const marked = Array.from({ length: end - start + 1 }, (_, i) => [
        ...(prose.marks.get(start + i + 1) ?? []),
      ]).flat();
      const written = (prose.text.slice(start + 1, end).match(MARK) ?? []).map(markId);
      return [...marked, ...written].flatMap((id) => (local.get(id) ?? notes.get(id))?.() ?? []);
    };
    const load = once(() =>
      commandLoad(
        section
          .flatMap(proseOf)
          .map(({ text }) => text)
          .concat(section.flatMap((block) => (block.kind === "code" ? block.text : []))),
      ),
    );
    let [lead, caption, paragraph] = ["", "", ""];
    return section.map((block, at): Placed => {
      const [captioned, previous] = [isCaption(block) ? "" : caption, paragraph];
      // Nothing marks the end of what a caption heads, so it is taken to end with the first paragraph.
      if (block.kind === "paragraph" && !block.item) {
        caption = isCaption(block) ? block.prose.text : "";
        paragraph = block.prose.text.length <= SHORT ? block.prose.text : "";
      }
      const led = block.kind === "table" || (block.kind === "paragraph" && block.item) ? lead : "";
      if ("prose" in block && !(block.kind === "paragraph" && block.item)) {
        const text = block.prose.text.trimEnd();
        lead =
          block.kind === "paragraph" && text.endsWith(":")
            ? text.slice(Math.max(text.lastIndexOf(". ") + 1, text.length - LONGEST))
            : "";
      }
      const outer = block.kind === "heading" ? above.slice(1) : above;
      const nearest = [led, outer[0]?.text ?? ""];
      const future =
        (block.kind === "paragraph" && block.goal) ||
        [led, ...outer.map(({ text }) => text)].some((text) => FUTURE.test(text));
      const settings = nearest.some((text) => SETTINGS.test(text));
      return {
        block,
        topic: nearest.join(" "),
        heading: outer[0]?.text ?? "",
        beside: once(() =>
          block.kind === "table" ? paragraphsAround(section, at) : [previous, ...notesAround(section, at)].join("\n"),
        ),
        contexts: once(() => [
          contextOf(led),
          captionOf(captioned),
          load(),
          ...outer.map(({ context }) => context()),
          source(),
        ]),
        footnotes,
        under: above.map((one) => one.block),
        refuses: ({ kind }) =>
          future ? "a goal or a plan" : settings && kind === "value" ? "a setting or a limit" : undefined,
      };
    });
  });
}

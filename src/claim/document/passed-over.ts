// Every number with a unit, an x or a % that is not checked is listed, so that silence is never taken for a pass.
import type { Location, PassedOver, Span } from "../../model.ts";
import { parseUnit } from "../../quantity/units.ts";
import type { Block } from "./prose.ts";
import { proseOf } from "./sections.ts";
import type { Passage } from "./waivers.ts";

export const NO_RESULT = "in a table, and not as a result";

const FIGURE =
  /(?<![\p{Script=Latin}\d_.,/#-]|\d[-–])(?:\d(?:[\d.,]{0,20}\d)?[-–])?\d(?:[\d.,]{0,20}\d)?(?:[kKM]| [kKMG](?= \p{L}+\/))?\+?[ \u00a0\u202f]?([%×倍]|[\p{Script=Latin}µμ]{0,12}(?:\/[a-z]{1,6})?)(?![\p{Script=Latin}\d])/gu;

/** "(x2.5)". Its start is that of its digits, as a claim's figure's is. */
const X_FIRST = /(?<=\(([x×]))\d+\.\d+(?=\))/g;

const isUnit = (text: string): boolean =>
  text === "倍" ||
  text === "/s" ||
  [text, text.replace(/\/.+/, "")].some((one) => !/^b$/i.test(one) && parseUnit(one) !== undefined);

function figuresOf(text: string): (Span & { text: string })[] {
  return [...text.matchAll(FIGURE), ...text.matchAll(X_FIRST)].flatMap(({ 0: written, 1: unit = "", index }) =>
    isUnit(unit) || written.endsWith(" B") ? { text: written, start: index, end: index + written.length } : [],
  );
}

const ENGLISH = /\b(?:the|and|of|to|is|with|for|than|in|on|a)\b/gi;

/** The grammar is English, so a text with none of its commonest words is not read at all. */
function isForeign(blocks: readonly Block[]): boolean {
  const text = blocks.flatMap((block) => (block.kind === "paragraph" ? block.prose.text : [])).join(" ");
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return letters > 100 && (text.match(ENGLISH)?.length ?? 0) < letters / 150;
}

interface Scanned {
  blocks: readonly Block[];
  passages: readonly Passage[];
  /** Where the figures stand that are claims, or are a part of one's scope. */
  taken: readonly Span[];
  locate(span: Span): Location;
}

export function passedOver({ blocks, passages, taken, locate }: Scanned): PassedOver[] {
  const covered = new Set(taken.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => start + i)));
  const refusals = new Map(passages.flatMap(({ block, refused }) => (refused ? [[block, refused]] : [])));
  const foreign = isForeign(blocks);
  const reasonFor = (block: Block): string => {
    if (block.kind === "code") return "in a code block";
    if (block.kind === "table") return refusals.get(block) ?? NO_RESULT;
    return foreign ? "in a text that is not in English" : (refusals.get(block) ?? "not worded as a measured result");
  };
  const found = blocks.flatMap((block) => {
    if (block.kind === "table" && block.inCode) return [];
    const figures =
      block.kind === "code"
        ? figuresOf(block.text).map(({ text, start, end }) => ({
            text,
            start: block.start + start,
            end: block.start + end,
          }))
        : [...new Set(proseOf(block))].flatMap((prose) =>
            figuresOf(prose.text).map((one) => ({ ...one, ...prose.sourceOf(one) })),
          );
    return figures
      .filter(({ start }) => !covered.has(start))
      .map((figure) => ({ ...figure, reason: reasonFor(block) }));
  });
  return found
    .sort((a, b) => a.start - b.start)
    .map(({ text, reason, ...span }) => ({ text, reason, location: locate(span) }));
}

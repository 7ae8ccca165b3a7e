// From the blocks of a document to its passages: each sentence and cell, with the statements that it makes.

import { LIMITS } from "../../limits.ts";
import type { Claim, Location, Span, Statement } from "../../model.ts";
import { isUnround } from "../../quantity/digits.ts";
import { parseQuantity } from "../../quantity/number.ts";
import { findWords, type Pin } from "../pins.ts";
import { cellFigures } from "./cell.ts";
import { type Context, couldBeOf, inContext, readContext, withMetricOfContext } from "./context.ts";
import { NO_RESULT } from "./passed-over.ts";
import type { Prose } from "./prose.ts";
import { readProse } from "./prose-claims.ts";
import type { Placed } from "./sections.ts";
import { splitSentences } from "./sentences.ts";
import { openingName, withoutSlogan } from "./subject.ts";
import type { CellClaim } from "./table.ts";
import { cellClaims, wordedCells } from "./table.ts";
import { layoutOf, plainText } from "./table-layout.ts";
import type { Passage } from "./waivers.ts";

export interface Scan {
  file: string;
  subject: string | undefined;
  pins: readonly Pin[];
  locate(span: Span): Location;
  /** Gathers where the figures stand that statements account for. */
  taken: Span[];
  /** Whether a cell's figures are read as a part of its table. */
  isTabled?(cell: Prose): boolean;
}

/** `whole` and `number` are spans of the prose. Only digits, with any multiple, that stand in the file as read can be rewritten. */
function statementOf(claim: Claim, prose: Prose, whole: Span, number: Span | undefined, scan: Scan): Statement {
  const written = number && prose.sourceOf(number);
  const quantity = number && parseQuantity(prose.text.slice(number.start, number.end));
  const value = quantity?.unit === null ? Number(quantity.value.toPrecision(15)) : undefined;
  const fixable =
    written &&
    value !== undefined &&
    value === claim.figure?.value &&
    written.end - written.start === number.end - number.start;
  return {
    id: "",
    text: claim.text,
    claim: { ...claim, document: scan.file },
    location: scan.locate(prose.sourceOf(whole)),
    ...(fixable && { figureAt: written }),
  };
}

/** A sentence too long to read is reported if it may hold a claim, so that silence is not taken for a pass. */
function overlong(sentence: string, source: Span, scan: Scan): Statement[] {
  if (!/\d ?(?:[x×%]|times) (?:faster|slower|lower|higher|less|more|smaller)/.test(sentence)) return [];
  const problem = {
    message: `The sentence is longer than ${LIMITS.sentenceLength} characters.`,
    hint: "Split it into shorter ones.",
  };
  return [{ id: "", text: `${sentence.slice(0, 80)}…`, claim: null, problem, location: scan.locate(source) }];
}

/** The grammar would read the English names in such a sentence, and none of what is said about them. */
const isInOtherScript = (sentence: string): boolean =>
  (sentence.replace(/`[^`]*`|"[^"]*"/g, "").match(/[^\P{L}\p{Script=Latin}\p{Script=Greek}\p{Script=Common}]/gu)
    ?.length ?? 0) >= 5;

/** A section of plans or settings may still report a result, which is checked if a source has it. */
const MEASURED = /\b(?:measure[sd]|took|fell|rose|dropped|increased|improved)\b/;

const OPENS_WITH_PRONOUN =
  /^(?:It|Its|They|Their|(?:However|But|Still|Yet|Unfortunately|Also|Even so),? (?:it|its)|(?:At|On|In|With|For|Under)(?: \S+){1,8} (?:it|its|this(?= \w+s\b)))\b/;

/** More words than this are a sentence, and no label for what follows. */
const LONGEST_LABEL = 4;

/** The bold words that open a paragraph are the heading of the sentences after them. */
function leadIn({ text, boldEnd }: Prose, sentence: Span): Context[] {
  if (boldEnd === undefined || sentence.start < boldEnd - 1) return [];
  const [topic = ""] = text.slice(0, boldEnd).split(":");
  return topic.split(" ").length > LONGEST_LABEL ? [] : [readContext(topic)];
}

export function scanProse(prose: Prose, placed: Placed, scan: Scan, nearer: Context[] = []): Passage[] {
  const parent = placed.block.kind === "paragraph" ? placed.block.parent?.text : undefined;
  // What stands under "Beta is the leanest" in a list, and names no one, is about Beta.
  const topic = (parent && openingName(parent)) ?? scan.subject;
  const outer = parent && parent.split(" ").length <= LONGEST_LABEL ? [readContext(parent)] : [];
  /** The last sentence that has a subject of its own. */
  let antecedent = "";
  let previous: Claim | undefined;
  return splitSentences(prose.text).map((span) => {
    const text = prose.text.slice(span.start, span.end);
    const source = { ...prose.sourceOf(span), block: placed.block, under: placed.under, text };
    if (text.length > LIMITS.sentenceLength) return { ...source, statements: overlong(text, source, scan) };
    if (isInOtherScript(text)) return { ...source, statements: [] };
    const pronoun = OPENS_WITH_PRONOUN.test(text);
    // A pin says that its sentence makes a claim, whatever it sounds like.
    const pinned = placed.block.kind !== "table" ? scan.pins.flatMap(({ at }) => findWords(text, at) ?? []) : [];
    const { claims: read, doubtful } = readProse(text, (pronoun ? openingName(antecedent) : undefined) ?? topic, {
      pinned,
      previous,
    });
    const claims = read.filter((claim) => pinned.length > 0 || !placed.refuses(claim));
    previous = claims.at(-1);
    const unsure = scan.isTabled?.(prose)
      ? []
      : [...read, ...doubtful].filter(
          (claim) =>
            !claims.includes(claim) &&
            (MEASURED.test(text) ||
              (claim.figure && isUnround(claim.figure)) ||
              [undefined, NO_RESULT].includes(placed.refuses(claim))),
        );
    if (!pronoun) antecedent = text;
    const shifted = (inner: Span): Span => ({ start: span.start + inner.start, end: span.start + inner.end });
    const contexts =
      claims.length + unsure.length > 0
        ? [...placed.footnotes(prose, span), ...nearer, ...leadIn(prose, span), ...outer, ...placed.contexts()]
        : [];
    const boldEnd = (prose.boldEnd ?? 0) - span.start;
    for (const part of claims.flatMap(({ figure, scope }) => [figure, ...scope]))
      if (part?.span) scan.taken.push(prose.sourceOf(shifted(part.span)));
    const statements = [...claims, ...unsure].map((claim) => {
      const placedClaim = withMetricOfContext(inContext(withoutSlogan(claim, boldEnd, scan.subject), contexts));
      const statement = statementOf(
        placedClaim,
        prose,
        shifted(claim.span),
        claim.figure ? shifted(claim.figure.span) : undefined,
        scan,
      );
      return {
        ...statement,
        around: prose.text,
        beside: placed.beside(),
        heading: placed.heading,
        ...(unsure.includes(claim) && { tentative: true }),
      };
    });
    return { ...source, statements, refused: read.map(placed.refuses).find(Boolean) };
  });
}

/** The cells that are sentences of their own: "2.7x faster than B". */
function scanWordedCells(
  rows: Prose[][],
  placed: Placed,
  scan: Scan,
  layout: ReturnType<typeof layoutOf>,
  firm: Set<Prose>,
): Map<Prose, Passage[]> {
  const found = new Map<Prose, Passage[]>();
  for (const { cell, label, compares, subject, context, metric } of wordedCells(rows, layout)) {
    if (firm.has(cell) || found.has(cell) || cell.text === "") continue;
    const isResult = ({ kind, metric: { family } }: Claim): boolean =>
      kind !== "value" ||
      (!layout.settings && !compares && cell !== label && family !== null && cellFigures(cell).length === 0);
    const refuses = (claim: Claim): string | undefined =>
      placed.refuses(claim) ?? (isResult(claim) ? undefined : NO_RESULT);
    const passages = scanProse(cell, { ...placed, refuses }, { ...scan, subject }, [context]);
    // "2x faster" in the row of the p99 is about the p99.
    for (const { claim } of passages.flatMap(({ statements }) => statements))
      if (
        claim &&
        metric &&
        claim.metric.family === null &&
        claim.metric.statistic === null &&
        couldBeOf(claim, metric)
      )
        claim.metric = { family: metric.family, statistic: metric.statistic, words: [] };
    found.set(cell, passages);
  }
  return found;
}

export function scanTable(rows: Prose[][], inCode: boolean, placed: Placed, scan: Scan): Passage[] {
  const layout = layoutOf(rows, scan.subject);
  const cells = cellClaims(rows, layout, placed.topic).filter(({ number }) => number || !inCode);
  const isFirm = ({ claim, firm }: CellClaim): boolean =>
    !inCode && firm && (layout.settings || !placed.refuses(claim));
  const figured = new Set(cells.map(({ cell }) => cell));
  const labels = new Set(rows.flatMap((row, i) => (i === 0 ? row : (row[layout.label] ?? []))));
  const isTabled = (cell: Prose): boolean =>
    (figured.has(cell) || labels.has(cell)) && cellFigures(cell).some(({ isAnothers }) => !isAnothers);
  const worded = inCode
    ? new Map<Prose, Passage[]>()
    : scanWordedCells(
        rows,
        placed,
        { ...scan, isTabled },
        layout,
        new Set(cells.filter(isFirm).map(({ cell }) => cell)),
      );
  const own = cells.flatMap((one): Passage | [] => {
    const { claim, cell, number, contexts, sources, place } = one;
    const sentence = worded
      .get(cell)
      ?.flatMap(({ statements }) => statements)
      .find((other) => other.claim?.figure?.value === claim.figure?.value);
    if (sentence) sentence.cell = place;
    if (sentence || (!number && !isFirm(one))) return [];
    if (number && isFirm(one)) scan.taken.push(cell.sourceOf(number));
    const whole = { start: 0, end: cell.text.trimEnd().length };
    const notes = sources.flatMap((prose) => placed.footnotes(prose, { start: 0, end: prose.text.length }));
    const statement = statementOf(
      inContext(claim, [...contexts, ...notes, ...placed.contexts()]),
      cell,
      whole,
      number,
      scan,
    );
    const statements = [
      number
        ? { ...statement, cell: place, ...(!isFirm(one) && { tentative: true }) }
        : { ...statement, omitted: true },
    ];
    return { ...cell.sourceOf(whole), block: placed.block, under: placed.under, text: "", statements };
  });
  const first = rows.flat().find(({ text }) => text !== "");
  const table = first && { line: scan.locate(first.sourceOf({ start: 0, end: 1 })).line, heading: placed.heading };
  const header = (rows[0] ?? []).map(plainText).join(" | ");
  const passages = [...own, ...[...worded.values()].flat()].map((passage) => ({ ...passage, text: header }));
  const lines = new Map(
    rows.flatMap((cells) => {
      const [start] = cells.filter(({ text }) => text !== "");
      return start
        ? [[scan.locate(start.sourceOf({ start: 0, end: 1 })).line, cells.map(({ text }) => text).join(" | ")]]
        : [];
    }),
  );
  for (const statement of passages.flatMap(({ statements }) => statements)) {
    statement.table = table && { ...table, header };
    statement.beside = placed.beside();
    statement.around = lines.get(statement.location?.line ?? 0) ?? statement.around;
  }
  return passages.sort((a, b) => a.start - b.start);
}

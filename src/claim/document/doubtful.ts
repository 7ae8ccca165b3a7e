// The figures of a sentence that make no sure claim, and may still be quoted from the results.
import { hasDigits, isUnround } from "../../quantity/digits.ts";
import { looksLikeName } from "../grammar/phrases.ts";
import { type ReadClaim, readSentence, type SentenceReading } from "../grammar/sentence.ts";
import type { Token } from "../grammar/tokens.ts";
import { isMisread } from "./is-claim.ts";
import { isDefinition, isSetting, isUnasserted, surroundingsOf } from "./stance.ts";

/** Whether a figure is written like a measurement. A bare number after a name is its version, and one of 2048 is a setting. */
function looksMeasured({ figure, text }: Token, previous: Token | undefined): boolean {
  if (!figure || !/\d/.test(text)) return false;
  if (figure.unit?.base === "USD") return isUnround(figure);
  if (figure.unit?.base === "x" || figure.unit?.base === "%") return true;
  const isWhole = Number.isInteger(figure.value) && figure.hedge === "exact";
  if (!hasDigits(figure, isWhole && !figure.unit ? 3 : 2)) return false;
  return figure.unit !== null || (/\d[.,]\d|^~/.test(text) && (!looksLikeName(previous) || /\.\d{3}/.test(text)));
}

/** Whether anyone would choose the figure: 30 s or 95%, and not 133.3M or 91%. */
function isRound({ figure, text }: Token): boolean {
  if (!figure || !Number.isInteger(figure.value) || isUnround(figure) || /\d\.\d/.test(text)) return false;
  if (figure.hedge === "about") return !hasDigits(figure, 2);
  return figure.unit?.base !== "%" || figure.value % 5 === 0 || figure.value === 99;
}

function isResult(reading: ReadClaim, { tokens }: SentenceReading): boolean {
  const { anchor } = reading.draft;
  const around = surroundingsOf(tokens, anchor);
  const isChosen = reading.claim.kind === "value" && isRound(anchor) && isSetting(around, reading);
  return !isUnasserted(around, reading) && !isMisread(around, reading) && !isChosen;
}

/** "Alpha is faster" and "with no allocations" have no digits to be quoted by. */
const isWorded = ({ claim: { kind, figure, metric, baseline }, draft }: ReadClaim): boolean =>
  kind === "rank"
    ? draft.subject !== undefined || baseline?.kind === "named"
    : figure?.value === 0 && /^(?:allocations|errors)$/.test(metric.family ?? "");

/** `open` are the readings that were not taken as claims. A figure that has no reading at all is given one. */
export function doubtfulIn(
  sentence: string,
  subject: string | undefined,
  read: SentenceReading,
  open: readonly ReadClaim[],
): { reading: ReadClaim; tokens: SentenceReading["tokens"] }[] {
  const { tokens, readings } = read;
  if (isDefinition(tokens) || tokens.at(-1)?.text === "?") return [];
  const measured = tokens.filter((token, i) => looksMeasured(token, tokens[i - 1]));
  const isOf = ({ claim }: ReadClaim, { figure }: Token): boolean => claim.figure?.span.start === figure?.span.start;
  const unread = measured.filter((token) => !readings.some((reading) => isOf(reading, token)));
  const again = unread.length > 0 ? readSentence(sentence, subject, new Set(unread.map(({ start }) => start))) : read;
  const among = (some: readonly ReadClaim[], figures: readonly Token[], whole: SentenceReading) =>
    some
      .filter((reading) => figures.some((token) => isOf(reading, token)) && isResult(reading, whole))
      .map((reading) => ({ reading, tokens: whole.tokens }));
  const ranks = open.filter((reading) => isWorded(reading) && isResult(reading, read));
  return [
    ...ranks.map((reading) => ({ reading, tokens })),
    ...among(open, measured, read),
    ...among(again.readings, unread, again),
  ];
}

// "From 2 ms at 1 client to 9 ms at 64": the two ends of a sweep are two claims, each of its own case.
import { type Draft, isMetricSubject } from "./draft.ts";
import { baseOf } from "./figure-strength.ts";
import { is, type Stretch, says, skip, skipBack } from "./stretch.ts";

const OPENS_CASE = ["at", "for", "on", "with", "in", "under"];
const CASE = `(?:${OPENS_CASE.join("|")})`;
const FIGURE = String.raw`(?:\p{L}+ )?~?\d[\d.,]* ?\S+ (?:\p{L}+ )?`;
const LINK = new RegExp(`(\\bfrom ${FIGURE}${CASE} [^;:]{1,40}?) ((?:up |down )?to) (?=${FIGURE}${CASE} )`, "u");

/**
 * In "from 2 ms at depth 1 to 9 ms at depth 8", "1 to 9 ms" is no range, as "up to" there would be no bound.
 * An arrow of the same length takes the place of those words.
 */
export const withEndsApart = (sentence: string): string =>
  sentence.replace(LINK, (_, start: string, link: string) => `${start} ${"→".padEnd(link.length)} `);

/** Where the words that name the case of the figure at `at` begin, if it has any. */
function caseOf(tokens: Stretch, at: number): number | undefined {
  const next = skip(tokens, at + 1, "word", "comparative");
  return says(tokens[next], ...OPENS_CASE, "(") ? next : undefined;
}

/** The figure that ends the sweep which the one at `at` begins. */
function farEnd(tokens: Stretch, at: number): number | undefined {
  const start = says(tokens[skipBack(tokens, at, "article", "adverb")], "from") ? caseOf(tokens, at) : undefined;
  if (start === undefined || baseOf(tokens[at]) === "") return undefined;
  for (let i = start + 1; i < tokens.length; i++) {
    const isReached = says(tokens[skipBack(tokens, i, "adverb")], "to", "→");
    if (isReached && baseOf(tokens[i]) === baseOf(tokens[at])) return caseOf(tokens, i) === undefined ? undefined : i;
    if (is(tokens[i], "and", "auxiliary") || (is(tokens[i], "break") && !says(tokens[i], "(", ")"))) return undefined;
  }
  return undefined;
}

/** The offsets of the figures that are the ends of a sweep. */
export const endsOfSweeps = (tokens: Stretch): number[] =>
  tokens.flatMap((token, at) => {
    const end = token.figure ? tokens[farEnd(tokens, at) ?? -1] : undefined;
    return end ? [token.start, end.start] : [];
  });

const casesOf = ({ trailing }: Draft): string =>
  trailing.flatMap((scope) => (scope.kind !== "words" || scope.role === "scope" ? scope.text : [])).join();

/**
 * Whether two claims are such ends, and so neither a spread nor the figures before and after a change. Where a subject
 * "cuts latency from" a figure, that figure is not its own.
 */
export function areEndsOfSweep(first: Draft, second: Draft): boolean {
  const [start, end] = [casesOf(first), casesOf(second)];
  const isBroughtAbout = first.verb?.kind === "change" && first.metric.length > 0 && !isMetricSubject(first);
  const isLinked = first.link === "from" && (second.link === "to" || second.link === "→");
  return isLinked && start !== "" && end !== "" && start !== end && !isBroughtAbout;
}

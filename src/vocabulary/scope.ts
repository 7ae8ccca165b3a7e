// The words of a claim that say which rows it is about, and those that only seem to.
import type { Claim, Scope } from "../model.ts";

import { stems } from "./list.ts";
import {
  CASE_WORDS,
  CONTROL_WORDS,
  FILE_WORDS,
  OPERATION_WORDS,
  SCOPE_FILLERS,
  SCOPE_NOUNS,
  SUBJECT_WORDS,
  SYNONYMS,
} from "./results.ts";

export const FILLERS: ReadonlySet<string> = new Set(SCOPE_FILLERS.split(", "));

/** "Library", "scenario": a word for a kind of thing, which seldom picks one out. */
export const KINDS = stems(
  `${SUBJECT_WORDS}, ${SCOPE_NOUNS}, framework, path, route, one, level, size, ramp, sweep, stage, plugin, extension, middleware, module, package, container, arrival`,
);

/** What a project calls itself. */
export const PRODUCTS = stems("library, package, crate, tool, framework, project, implementation, module, gem");

/** Praise and emphasis, which restrict nothing. */
export const EMPHASIS = stems(
  "overall, generally, typically, usually, consistently, now, already, still, even, just, only, really, truly, " +
    "staggering, impressive, whopping, incredible, blazing, massive, remarkable, unparalleled, exceptional, excellent, outstanding, " +
    "extraordinary, superb, original, standard, builtin, built, " +
    "popular, plain, pure, stock, vanilla, regular, ordinary, compared, measured, tested, other, whole, entire",
);

/** What a list of features calls them. */
export const PRAISE = stems(
  "fast, quick, speedy, blazing, blazingly, lightning, instant, high, low, performance, performant, efficient, lean, " +
    "light, lightweight, tiny, small, compact, predictable, reliable, stable, scalable, responsive, optimized, ultra, super, maximum, extreme",
);

/** Parts of a label that belong to no name and to no case. */
export const PADDING = stems(`${FILE_WORDS}, test, bm, run, exe, bin, target, release`);

/** How test frameworks make their users name a benchmark. */
export const BENCHMARK_NAME = /^(?:benchmark|bench_|bm_)\S/i;

export const OPERATIONS = OPERATION_WORDS.map(stems);

/** Words that stand for each other, tried when the files lack the claim's own. */
export const ALIKE = [...OPERATIONS, ...SYNONYMS.map(stems)];

/** Words that name a task, and hardly ever a product. */
export const TASKS = stems([CASE_WORDS, ...OPERATION_WORDS].join(", "));

const TOTALS = "(?:grand )?totals?";
const SUMS = `${TOTALS}|sum`;
const MEANS = "average|avg|mean|overall";

const label = (words: string): RegExp => new RegExp(`^(?:${words}):?$`, "i");

/** The only summary of a log, where "sum" may name an operation. */
export const TOTAL_LABEL = label(TOTALS);
export const SUM_LABEL = label(SUMS);
export const MEAN_LABEL = label(MEANS);

/** The closing row of a table, which is neither a rival nor a case. */
export const SUMMARY = label(`${SUMS}|${MEANS}|median|geomean|geometric mean|aggregated?|all`);

/** Within a longer label, "median" and "all" mostly say something else. */
export const SUMMARY_WORD = new RegExp(`\\b(?:${SUMS}|${MEANS}|geomean)\\b`, "i");

/** The conditions that are a load. */
export const LOAD = ["concurrency", "rate"];

/** Axes whose name does not say what their numbers count. */
export const ANY_COUNT =
  /^(?:n|size|count|case|name|benchmark|test|row|header|param|parameter|length|len|input|label|group\d?|payload|scenario|dataset|arg|rows|records|items|elements)$/;

export const CONTROLS = stems(CONTROL_WORDS);

/** Capitals that name no set-up. */
export const COMMON_ACRONYMS = stems("api, cli, faq, tl, dr, tldr, readme, vs, ci");

/** Labels of the side that others are measured against: those that mean nothing else, and all of them. */
export const REFERENCE_NAMES = ["baseline", "original", "reference", "upstream"];
export const REFERENCES = stems(`${REFERENCE_NAMES.join(", ")}, base, control, before, old, naive, vanilla`);

/** The scope that a figure from an earlier state is given, so that today's results do not judge it. */
export const BEFORE_THE_CHANGE = "before the change";

/** Words for a size, in order. */
export const SIZES = ["tiny", "small", "medium", "large", "huge"];

const ends = (sign: 1 | -1, isVague: boolean, words: string) =>
  words.split(", ").map((word) => [word, { sign, isVague }] as const);

/** Words for one end of a range of sizes or loads. */
export const ENDS = new Map([
  ...ends(1, false, "largest, biggest, highest, heaviest, longest, maximum"),
  ...ends(-1, false, "smallest, lowest, lightest, shortest, minimum"),
  ...ends(1, true, "large, larger, big, bigger, high, higher, heavy, long"),
  ...ends(-1, true, "small, smaller, tiny, low, lower, light, short"),
]);

/** The words of the nearest lead-in or heading. */
export const nearestContext = ({ scope }: Claim): Scope | undefined =>
  scope.find((one) => one.kind === "words" && one.role === "context");

/** "In this environment" and "on our laptop" point at whatever the results were taken on. */
export const OWN_SET_UP =
  /^(?:th(?:is|ese)|our|my|the current) (?:\S+ ){0,3}(?:set-?up|environment|experiment|sample|study|evaluation|configuration|machine|hardware|laptop|box)s?$/i;

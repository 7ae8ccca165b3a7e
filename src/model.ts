import type { Cell } from "./cell.ts";
import type { Commentary, Originals } from "./publication.ts";
import type { Unit } from "./quantity/units.ts";
import type { Over, Query } from "./query.ts";

// Evidence

/** Where a figure is written. Paths are relative to the audit's root, with `/`. */
export interface Source {
  file: string;
  /** From 1. May be computed on first use, so read it only when it is to be shown. */
  readonly line: number;
  /** The column's header, or a JSON pointer. */
  field?: string;
  /** The git commit, for a past version of the file. */
  revision?: string;
  /** The file's path at that commit, where it has been renamed since. */
  formerly?: string;
}

/** Well-known names: concurrency, rate (offered, req/s), hardware, date (YYYY-MM-DD), version, scenario, case. */
export type Conditions = Record<string, string | number>;

/** `mean`, `min`, `max` (also a peak) or a percentile such as `p50` or `p99.9`. */
export type Statistic = "mean" | "min" | "max" | `p${number}`;

export type Better = "lower" | "higher";

export type Bound = "at-least" | "at-most";

export interface Samples {
  /** `repeats`: one value a trial. `requests`: one a request. `time-series`: one an instant. */
  kind: "repeats" | "requests" | "time-series";
  /** In the measurement's unit. Repeats are in trial order; the order of the others carries no meaning. */
  values: readonly number[] | Float64Array;
  /** For repeats whose trials are numbered: the number of each value. */
  trials?: readonly number[];
}

export interface Measurement {
  subject: string | null;
  /** The run with no product in the path. */
  control: boolean;
  /** A family of the vocabulary (`latency`, `throughput per dollar`), or a column's own name. */
  metric: string;
  /** The other words of the column's name: `idle`, `compressed`, `decode`. Lower case. */
  qualifiers: readonly string[];
  /** Null where none is named. With samples and no statistic, any statistic can be taken: see `atStatistic`. */
  statistic: Statistic | null;
  /** In `unit`. The median, where there are samples. */
  value: number;
  /** A base unit: ms, B, B/s, req/s, ops/s, tok/s, %, USD, count. Empty when the file gives none. */
  unit: string;
  /** The unit as the file has it, which tells whether its MB may be 1024². */
  writtenUnit: Unit | null;
  /** Half the last written digit, in `unit`. */
  precision: number;
  better: Better | null;
  /** What both sides of a comparison must agree on. */
  conditions: Conditions;
  /** Shown, and usable as scope, but never paired on. */
  annotations: Conditions;
  /** The conditions that a mapping gave and the data did not. */
  declared: readonly string[];
  /** One experiment, named by its file or path pattern: `runs/{subject}_c{concurrency}.json`. */
  series: string;
  samples?: Samples;
  /** A published standard deviation over `runs`, where the runs themselves are not published. */
  stddev?: number;
  /** How many repeats stand behind the value; never a count of requests. */
  runs: number;
  /** How many requests the statistic was taken over, in one run. */
  requests?: number;
  /** Failures in the same run. `share` is of all its requests, 0 to 1. */
  errors?: { count?: number; share?: number };
  /** Every request of the run failed, so it is never one side of a pair. */
  failed: boolean;
  /** The column is named as estimated or modelled. */
  estimated: boolean;
  /** The true value lies at `value` or beyond it, as after a timeout. */
  bound?: Bound;
  /** Why it may not be what its name says, in words for a report. It then contradicts no claim. */
  guessed?: string;
  /** How it follows from other figures: an overhead is a difference, and a rate the reciprocal of a time. */
  derived?: {
    formula: "difference" | "reciprocal" | "quotient" | "mean" | "geomean" | "median" | "sum";
    operands: readonly Measurement[];
  };
  sources: readonly Source[];
}

export interface FileRecord {
  file: string;
  /** Empty when the file could not be opened. */
  sha256: string;
  status: "read" | "skipped";
  /** The reader that read it. */
  format?: string;
  /** Why it was skipped. */
  reason?: string;
  /** Skipped for being broken rather than for holding no results, which deserves a warning. */
  broken?: boolean;
  /** From an `earlier` folder: traced, never counted. */
  earlier?: boolean;
  /** From the mapping. */
  caveat?: string;
  /** What was guessed, each with the mapping key that settles it. */
  guesses: string[];
}

export interface Evidence {
  measurements: Measurement[];
  files: FileRecord[];
}

export interface ColumnMapping {
  /** What the column is, when it is not a metric. */
  role?: "subject" | "condition" | "annotation" | "repeat" | "ignore";
  /** A condition's name, where it is not the column's. */
  name?: string;
  /** Read like a header: `p99 latency`, `compressed image size`. */
  metric?: string;
  statistic?: Statistic;
  unit?: string;
  better?: Better;
  /** The subject that the column measures, in a wide table. */
  subject?: string;
}

/** What a claims file says about the result files that `glob` matches below the evidence folder. */
export interface FileMapping {
  glob: string;
  ignore?: boolean;
  subject?: string;
  /** `{subject}/{scenario}_c{concurrency}.json`. `{repeat}` marks a trial, `*` anything else. */
  path?: string;
  /** The same kind of pattern, for the benchmark names inside the file. */
  names?: string;
  /** Files given one series name are one experiment. */
  series?: string;
  conditions?: Conditions;
  /** The one subject whose rows `conditions` hold for, where they do not hold for the whole file. */
  only?: string;
  /** The control: a constant such as `60 ms`, or the name of a subject. */
  control?: string;
  /** The metric and unit of figures that name none. */
  metric?: string;
  unit?: string;
  /** The decimal mark, where `1,250` could be either. */
  decimal?: "." | ",";
  columns?: Record<string, ColumnMapping>;
  /** Templates of the lines that hold figures: `{case} loaded in {time}s`. */
  lines?: string[];
  /** What a reader should know wherever rows of these files are shown. */
  caveat?: string;
}

export interface Mapping {
  /** A name as people write it, and its other spellings. */
  subjects: Record<string, string[]>;
  /** A phrase of the claims, and the words that the files have for it. */
  terms: Record<string, string>;
  files: FileMapping[];
}

export interface Setting {
  value: string | number | boolean;
  /** The configuration file lacks the key, and the value is its stated default. */
  inferred: boolean;
  key?: string;
  source?: Source;
  note?: string;
}

export interface SubjectSetup {
  version?: string;
  /** The newest version at the time of the audit. */
  current?: string;
  hardware?: string;
  settings: Record<string, Setting>;
}

/** By subject name. */
export type Setup = Record<string, SubjectSetup>;

// Claims

/** Offsets in a claim's `sentence`; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Phrase {
  text: string;
  /** Absent when the words come from outside the sentence, such as a heading or `--subject`. */
  span?: Span;
}

export type ClaimKind = "ratio" | "percent" | "difference" | "value" | "rank" | "parity";
export type Hedge = "exact" | "about" | "up-to" | "at-least" | "at-most";

export interface ClaimedFigure {
  /** Unsigned and in `unit`, with `k` and `million` expanded. "Half" is 0.5. */
  value: number;
  /** The upper end of a range. */
  high: number | null;
  /** `x`, `%` or a unit of measure. Null for a bare number. */
  unit: Unit | null;
  /** The written precision of `value`, in `unit`, before any hedge: 0.5 for `7x`, 50 for `4,900`. */
  tolerance: number;
  hedge: Hedge;
  /** A bound that excludes its figure: "under" and "over", but not "at most", "at least" or `+`. */
  exclusive: boolean;
  /** After "only", "just" or "exactly": a larger gap does not bear the claim out. */
  minimised?: boolean;
  /** It is written as a percentage of the baseline: "90% of" has the value 0.9. */
  share?: boolean;
  /** The number as written, without hedge or unit. */
  span: Span;
}

/** How the subject stands to the baseline. "2x the throughput of" and "half the memory of" are both `higher`. */
export type Direction = "lower" | "higher" | "faster" | "slower" | "better" | "worse";

export type Baseline =
  /** Subjects, or another value of one condition (`v1.2`): the evidence decides which. */
  | { kind: "named"; names: Phrase[] }
  /** A superlative, "the next gateway", "all the others". */
  | { kind: "best"; phrase?: Phrase }
  /** The same subject elsewhere: "than on t3.medium", "than at concurrency 1". */
  | { kind: "scope"; scope: Scope[] }
  /** A comparison that does not say with what: "3x faster". */
  | { kind: "unnamed" };

/**
 * What follows where the files lack a scope's words. For `scope` and for a `label` before a colon there is then no
 * evidence. A `setting`, such as the machine in a heading, leaves a pass and no accusation. An `aside`, which may be no more than a
 * remark, leaves only a match that is no coincidence. A `verb` ("installs") and
 * `context` (a heading's other words) are passed over. An `exception` names rows or rivals that are left out.
 */
export type ScopeRole = "scope" | "label" | "setting" | "aside" | "verb" | "context" | "exception";

export type Scope = Phrase &
  (
    | { kind: "equals"; name: string; values: (string | number)[] }
    | { kind: "between"; name: string; low: number; high: number }
    /** "At every concurrency", "in all files", "always". `name` is a condition of the vocabulary, if one is named. */
    | { kind: "every"; name: string | null }
    /** `text` is the file's path or the end of it. */
    | { kind: "file" }
    /** Words for the evidence to place: "a warm cache", "without DLP", "two workers". `listed` follows an "and". */
    | { kind: "words"; role: ScopeRole; listed?: boolean }
  );

export interface ClaimedMetric {
  /** A family of the vocabulary, or null: "faster" names none, and a column's own name is all `words`. */
  family: string | null;
  statistic: Statistic | null;
  /** The other words of the metric's phrase: `idle`, `compressed`, `image`. Lower case. */
  words: string[];
  span?: Span;
}

export interface Claim {
  /** The sentence as given. */
  sentence: string;
  /** The sentence, or where it makes several claims, this one's part made to stand alone. */
  text: string;
  /** This claim's part of the sentence. */
  span: Span;
  kind: ClaimKind;
  subject: Phrase | null;
  metric: ClaimedMetric;
  /** Null for a rank, and for a parity that gives no margin. */
  figure: ClaimedFigure | null;
  /** Null for a value or a parity. */
  direction: Direction | null;
  /** Null for a value. */
  baseline: Baseline | null;
  scope: Scope[];
  /** "On average", "in total". Absent where the claim is about each case. */
  over?: Over;
  /** "Slightly slower", a rank that a wide gap does not bear out; or "almost as fast", a parity with a wider margin. */
  slight?: boolean;
  /** A ratio with no word that says which way it goes, or of what: "26x at p99". */
  undirected?: boolean;
  /** "On 7 of 9". */
  wins?: { count: number; of: number };
  /** What the user wrote to say exactly what is meant. */
  query?: Query;
  /** The subject is only the label that the sentence opens with, which may be praise: "Quick: serves…". */
  labelled?: boolean;
  /** Set where the project that makes the claim is its baseline. */
  speaker?: "baseline";
  /** The document that it stands in. */
  document?: string;
}

/** Why a sentence could not be read or placed, and the words to put a caret under. */
export interface Problem {
  message: string;
  hint: string;
  span?: Span;
}

/** Lines and columns count from 1; the end column is exclusive. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The whole of the first line, as the file has it. */
  excerpt: string;
}

/** Where a figure stands in a document's table. */
export interface TableCell {
  row: number;
  /** Each figure of a cell such as `10.0 / 15.6` has a column of its own. */
  column: number;
  /** The words of its row's labels. */
  rowWords: string;
  header: string;
  /** It may be worked out from other cells: a ratio, a percentage or a signed difference. */
  relative: boolean;
  sign?: "+" | "-";
  /** A pin lists its row and its column, so its query alone gives its cell. */
  listed?: boolean;
}

/** One thing to check, from a claims file, a document or the command line. */
export interface Statement {
  id: string;
  text: string;
  /** Null when the sentence could not be read; `problem` then says why. */
  claim: Claim | null;
  problem?: Problem;
  /** Where the claim was published, in the auditor's words. */
  source?: string;
  location?: Location;
  /** For a claim found in a document: the offsets of its number in the document's text. */
  figureAt?: Span;
  /** The reason why a failing verdict is let through. */
  waiver?: string;
  /** A dash in a results table. `claim` has no figure and names the cell; it is reported only if the files fill it. */
  omitted?: boolean;
  /** For a cell of a document's table: the line on which the table starts, the heading above it, and its header row. */
  table?: { line: number; heading: string; header?: string };
  cell?: TableCell;
  /** For an item of a list that reads "label: figure": the line on which the list starts, and the label. */
  list?: { line: number; label: string };
  /** Its words do not show that it is a result. It is a claim only if a source has its figure. */
  tentative?: boolean;
  /** It stands in pasted output, which only a result file can bear out. */
  pasted?: boolean;
  /** For a claim found in a document: the first and last lines of its section. */
  section?: [first: number, last: number];
  /** For a claim found in a document: the text of its paragraph, or of its table's row. */
  around?: string;
  /** The text around that or around its table, which may say what its figures are of. */
  beside?: string;
  /** For prose: the nearest heading. */
  heading?: string;
  /** For a ratio or a percentage: the values that are written there, the nearest first. */
  nearby?: readonly ClaimedFigure[];
  /** The two that its sentence says it is of: "4x faster (3 ms vs 12 ms)". */
  operands?: readonly [ClaimedFigure, ClaimedFigure];
  commentary?: Commentary;
}

/** A number with a unit, an x or a % that a document has and that is not checked. */
export interface PassedOver {
  /** As written. */
  text: string;
  /** A few words, the same for all figures of one kind: "in a code block". */
  reason: string;
  location: Location;
}

// Verdicts

export type Outcome = "matches" | "exceeds" | "short" | "reversed" | "differs" | "undefined";

export interface Comparison {
  /**
   * In the claim's own terms: its ratio, its percent, or its unit. For a rank, the ratio in the claimed direction;
   * for a parity, the gap in percent of the baseline. Null when the outcome is `undefined`.
   */
  observed: number | null;
  outcome: Outcome;
  stated: boolean;
  /** The required or named conditions that it does not state. */
  missing: string[];
  /** False for a row that is listed but not judged, such as all but the best under "up to". */
  counted: boolean;
  conditions: Conditions;
  /** At the statistic that was judged. */
  subject: Measurement;
  baseline: Measurement | null;
  /** How many times better the subject is than the baseline: below 1 where it is worse. Null for a value. */
  advantage: number | null;
  /** With repeats: what gave `observed`. */
  basis?: "median" | "mean" | "trial";
  /** With repeats: a single trial that gives the figure where the median and the mean do not. */
  trial?: { number: number; observed: number };
  /** Which reading of an ambiguous wording matched, for display only: "as less time". */
  reading?: string;
  /** A percentage that is of the subject's figure and not the baseline's, as when a time is read as a speed. */
  inverted?: boolean;
  /** It matches only by the drift that a `tolerance` lets through. */
  tolerated?: boolean;
  /** The cells are written with too few digits to tell whether they give the figure. */
  coarse?: boolean;
  /** Two-sided, where both sides have repeats (Mann-Whitney) or a published spread (Welch). */
  p: number | null;
  /** The 95% interval of `observed`, where there are enough repeats for one. */
  interval?: [number, number];
  /** Other files that publish the same result. */
  alsoIn: Source[];
}

export type Verdict =
  "reproduced" | "understated" | "partial" | "unstated" | "not-reproduced" | "no-evidence" | "unclear";

/** What a verdict rests on. See docs/verdicts.md. */
export type Grounds = "pinned" | "aligned" | "history" | "named" | "figure";

export interface Judgement {
  verdict: Verdict;
  /** Null for `no-evidence` and `unclear`. */
  grounds: Grounds | null;
  /** `document` where only the document's own data bears on the claim. */
  basis: "files" | "document";
  /** Picks the cells that were compared, or else the nearest ones. */
  query: Query | null;
  /** Whether any row that states the required conditions gives the figure. */
  reproducible: boolean;
  /** One sentence. */
  reason: string;
  comparisons: Comparison[];
  /** The conditions that a comparison must state. */
  required: string[];
  /** What would let the claim be judged: a rewording or a mapping line. */
  problem?: Problem;
  /** For `no-evidence`: the rows that come closest. */
  nearest: Measurement[];
  /** For `no-evidence`: those rows give a somewhat other figure, and only a doubt about them keeps back the verdict. */
  contrary?: boolean;
}

export type Severity = "error" | "warning" | "note";

export interface Finding {
  rule: string;
  severity: Severity;
  message: string;
  /** It holds for the evidence as a whole, in the same words for each claim, so a report prints it once. */
  general: boolean;
  sources: Source[];
}

/** What is to stand between the comments of a table or a chart, at an offset of the document's text. */
export interface Regeneration {
  at: number;
  from: string;
  to: string;
  chart?: { path: string; file: string; svg: string };
}

export interface ClaimResult extends Statement, Judgement {
  /** Most important first. */
  findings: Finding[];
  /** For a claim that does not pass: the strongest sentence that does. */
  suggestion: string | null;
  /** For a figure in a document that the files no longer match: the digits that they would, under each reading of its words. */
  currentFigures?: string[];
  /** What `--fix` would write at `figureAt`. */
  correction?: string;
  /** All that `--fix` would write for it, and where. */
  replacements?: { location: Location; text: string }[];
  /** For a table or a chart that is out of date. */
  regeneration?: Regeneration;
  /** It passes only because an earlier report has the same failure. */
  known?: boolean;
  /** The verdict is `reproduced` or `understated`, is allowed, or is waived. */
  passes: boolean;
  /** It has a waiver and would pass without it. */
  waiverUnused: boolean;
}

export interface Audit {
  title: string | null;
  /** The subject of sentences that name none. */
  subject: string | null;
  /** The claims file, if there is one. */
  file: string | null;
  /** The auditor's own word on the evidence. */
  note?: string;
  /** The repository and commit that the claims file says its evidence comes from. */
  provenance?: string;
  originals?: Originals;
  /** The documents that were scanned for claims. */
  documents: string[];
  claims: ClaimResult[];
  passedOver: PassedOver[];
  /** Findings about a place in a document that makes no claim, such as a dash in a table. */
  remarks: (Finding & { location: Location })[];
  files: FileRecord[];
  measurements: Measurement[];
  /** The same with their labels, and with the runs that gave no result. */
  cells?: readonly Cell[];
  setup: Setup;
}

// Leads

export type Placing = "ahead" | "level" | "behind";

/** A comparison with a rival that states the required conditions, made for no claim. */
export interface Contest extends Comparison {
  baseline: Measurement;
  place: Placing;
}

/** Two experiments that set a subject against one rival under the same conditions, and disagree on the order. */
export interface Flip {
  ahead: Contest;
  behind: Contest;
  /** The one advantage over the other. */
  swing: number;
}

export interface Standing {
  /** `p99 latency`. */
  measure: string;
  /** Named as an estimate, or counted per dollar of a cost that is. */
  estimated: boolean;
  /** Against each rival in turn. */
  contests: Contest[];
  /** Against the best rival of each experiment and set of conditions. */
  hardest: Contest[];
  flips: Flip[];
}

export interface Leads {
  subject: string;
  standings: Standing[];
  /** The conditions for want of which some rows were left out. */
  unstated: string[];
}

// Tracing

export interface TraceMatch {
  formula: "cell" | "aggregate" | "difference" | "ratio" | "percent";
  /** In the unit of the figure that was asked for. */
  value: number;
  conditions: Conditions;
  operands: Measurement[];
  /** An operand comes from an `earlier` folder or a past revision. */
  superseded: boolean;
}

export interface Trace {
  figure: string;
  tried: number;
  /** Simplest first. */
  matches: TraceMatch[];
  /** Set when the figure has so few digits that a match may be chance. */
  warning: string | null;
}

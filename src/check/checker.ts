import { bind, type Setting } from "../bind/bind.ts";
import { type Binding, isMiss, type Miss } from "../bind/binding.ts";
import { Catalog } from "../bind/catalog.ts";
import { withTerms } from "../bind/mapped-terms.ts";
import type { Cell } from "../cell.ts";
import type { Claim, Comparison, Judgement, Mapping, Measurement, Problem } from "../model.ts";
import { conditionsKey, groupBy } from "../quantity/grouping.ts";
import { inNaturalOrder, nameKey } from "../quantity/words.ts";
import { formatQuery, type Query } from "../query.ts";
import { atStatistic } from "../samples.ts";
import { areRelated } from "./against.ts";
import { agree } from "./agree.ts";
import { type Attempt, compare, type Requirements } from "./compare.ts";
import { withStatistics } from "./comparison.ts";
import { type Case, gate } from "./gate.ts";
import { requirementsOf } from "./load-tests.ts";
import { reasonFor } from "./reason.ts";

export interface Checker {
  catalog: Catalog;
  project: string | undefined;
  /** `admits` keeps to some of the cells, and `aliases` adds to the spellings of names. */
  check(claim: Claim, among?: { admits?: Setting["admits"]; aliases?: Setting["subjects"] }): Judgement;
  /** Judges a claim on cells that were found by their figures. */
  checkBound(claim: Claim, bindings: Binding[], found: Case["found"]): Judgement;
  /** The measurements of one series, from an index. */
  inSeries(series: string): readonly Measurement[];
  /** The measurements of one subject, from an index. */
  ofSubject(subject: string | null): readonly Measurement[];
}

export interface CheckOptions extends Partial<Pick<Mapping, "subjects" | "terms">> {
  require?: string[];
  /** The name of what the audit is about. */
  project?: string | undefined;
}

const MOST_NEAREST = 6;

/** Stated rows first, then by rising load, so that the order of the files' rows does not show. */
function inOrder(comparisons: Comparison[]): Comparison[] {
  const loadOf = ({ conditions }: Comparison): number => Number(conditions.concurrency ?? conditions.rate ?? 0);
  const keyed = comparisons.map((one) => ({ one, key: `${one.subject.series} ${conditionsKey(one.conditions)}` }));
  keyed.sort(
    (a, b) =>
      Number(b.one.stated) - Number(a.one.stated) || loadOf(a.one) - loadOf(b.one) || inNaturalOrder(a.key, b.key),
  );
  return keyed.map(({ one }) => one);
}

/** A few rows of each side, at the claim's statistic where they have it. */
function nearestOf({ metric: { statistic } }: Claim, cells: readonly Cell[]): Measurement[] {
  const fitting = cells.filter(
    (cell) => !cell.lost && (statistic === null || cell.statistic === null || cell.statistic === statistic),
  );
  const sides = [...groupBy(fitting.length > 0 ? fitting : cells, ({ subject }) => subject ?? "").values()].slice(0, 2);
  return sides
    .flatMap((rows) => rows.slice(0, MOST_NEAREST / sides.length))
    .map((row) => (statistic && atStatistic(row, statistic)) || row);
}

const withQuery = (problem: Problem, query: Query | null): Problem =>
  query
    ? { ...problem, hint: `If these rows are meant, add \`query: ${formatQuery(query)}\`. ${problem.hint}`.trim() }
    : problem;

function unbound(claim: Claim, { problem, nearest, query: describe, ambiguous }: Miss): Judgement {
  const verdict = ambiguous ? "unclear" : "no-evidence";
  const query = describe?.() ?? null;
  const reason = reasonFor(claim, { verdict, comparisons: [], required: [], problem });
  return {
    verdict,
    grounds: null,
    basis: "files",
    query,
    reproducible: false,
    reason,
    comparisons: [],
    required: [],
    problem: withQuery(problem, query),
    nearest: nearestOf(claim, nearest),
  };
}

/** Design notes dispute nothing, as they accuse nothing. */
function isContrary({ figure }: Claim, { verdict, comparisons, doubts }: Attempt): boolean {
  return (
    verdict === "not-reproduced" &&
    !doubts.some(({ assumed }) => assumed === "design-notes") &&
    comparisons.some(({ counted, observed }) => counted && areRelated(observed ?? 0, figure?.value ?? 0))
  );
}

function conclude(claim: Claim, attempt: Attempt, known: Pick<Case, "candidates" | "found">): Judgement {
  const { binding, required } = attempt;
  const cells = binding.pairs.flatMap(({ subject, baseline }) =>
    baseline ? [subject.loaded, baseline.loaded] : [subject.loaded],
  );
  const ruling = gate(claim, { ...attempt, ...known });
  const doubt = ruling.grounds === null ? ruling.doubt : undefined;
  const problem = doubt && { message: doubt.message, hint: doubt.hint ?? "", span: doubt.span };
  if (problem && doubt.assumed !== "undecided") {
    const miss = { problem, progress: 0, nearest: cells, query: binding.query };
    return { ...unbound(claim, miss), contrary: isContrary(claim, attempt) };
  }
  const verdict = doubt ? "unclear" : attempt.verdict;
  const comparisons = inOrder(attempt.comparisons).map((comparison) => withStatistics(claim, comparison));
  const matched = comparisons.some(({ stated, counted, outcome }) => stated && counted && outcome === "matches");
  const described = binding.query();
  const query = Object.keys(described).length > 0 ? described : null;
  return {
    verdict,
    grounds: verdict === "no-evidence" ? null : ruling.grounds,
    basis: cells.every(({ sources }) => sources[0]?.file === claim.document) ? "document" : "files",
    query,
    reproducible: matched && (verdict === "reproduced" || verdict === "partial"),
    reason: reasonFor(claim, { verdict, comparisons, required, problem }),
    comparisons,
    required,
    problem: problem && (doubt.settledByQuery ? withQuery(problem, query) : problem),
    nearest: verdict === "no-evidence" ? nearestOf(claim, cells) : [],
  };
}

function judgeBindings(
  claim: Claim,
  bindings: Binding[],
  requirements: Requirements,
  found?: Case["found"],
): Judgement {
  const attempts = bindings.flatMap((binding) => compare(claim, binding, requirements));
  const agreed = agree(claim, attempts);
  const problem = {
    message: "the files have nothing to compare the subject with",
    hint: "`claim-audit inspect` lists their subjects and conditions.",
  };
  const candidates = new Set(
    attempts
      .filter(({ binding }) => binding.farFetched === undefined)
      .map(({ comparisons }) => comparisons[0]?.observed),
  ).size;
  return agreed
    ? conclude(claim, agreed, { candidates, found })
    : unbound(claim, { problem, progress: 0, nearest: [] });
}

export function createChecker(
  cells: readonly Cell[],
  { subjects = {}, terms = {}, require, project }: CheckOptions = {},
): Checker {
  const catalog = new Catalog(cells);
  const shown = cells.filter(({ lost }) => !lost);
  const [bySeries, bySubject] = [
    groupBy(shown, ({ series }) => series),
    groupBy(shown, ({ subject }) => nameKey(subject ?? "")),
  ];
  const requirements = requirementsOf(cells, require);

  // Arithmetic on a document's own figures holds under whatever load they were measured.
  const requirementsOfFound: Requirements = (row) =>
    (row as Partial<Cell>).sheet?.authority === "document" ? [] : requirements(row);

  /** A larger gap bears a claim out where it favours the project, on whichever side that stands. */
  const withSpeaker = (claim: Claim): Claim =>
    claim.baseline?.kind === "named" &&
    !nameKey(claim.subject?.text ?? "").includes(nameKey(project ?? "")) &&
    claim.baseline.names.some(({ text }) => nameKey(text) === nameKey(project ?? ""))
      ? { ...claim, speaker: "baseline" }
      : claim;

  const check: Checker["check"] = (given, { admits = () => true, aliases } = {}) => {
    const claim = withSpeaker(withTerms(given, terms));
    const bound = bind(claim, { catalog, project, subjects: { ...subjects, ...aliases, ...subjects }, admits });
    return isMiss(bound) ? unbound(claim, bound) : judgeBindings(claim, bound, requirements);
  };
  /** A table's cell is looked up once for its alignment, and again for its verdict. */
  const judged = new WeakMap<Claim, Judgement>();
  return {
    catalog,
    project,
    inSeries: (series) => bySeries.get(series) ?? [],
    ofSubject: (subject) => bySubject.get(nameKey(subject ?? "")) ?? [],
    checkBound: (claim, bindings, found) =>
      judgeBindings({ ...claim, scope: [] }, bindings, requirementsOfFound, found),
    check(claim, among) {
      if (among?.admits || Object.keys(among?.aliases ?? {}).length > 0) return check(claim, among);
      const judgement = judged.get(claim) ?? check(claim);
      judged.set(claim, judgement);
      return judgement;
    },
  };
}

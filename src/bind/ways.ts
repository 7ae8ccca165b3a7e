// From a claim's sides and one metric to its bindings: one for each statistic, column and rate that it may mean.
import type { Cell } from "../cell.ts";
import type { Claim, Scope } from "../model.ts";
import { formatMetric } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { wantsLower } from "../sense.ts";
import { CONTROLS } from "../vocabulary/scope.ts";
import type { Binding, Doubt, Miss, Pair } from "./binding.ts";
import { type CaseOptions, casesOf, isSummary, meansPeak } from "./cases.ts";
import { applyMetricWords, extraWords, plainColumns, usualRates } from "./column.ts";
import { axisFor, select, valueOn } from "./conditions.ts";
import { applyContext, doubtsOfContext } from "./context.ts";
import { describe } from "./describe.ts";
import type { Measure } from "./measure.ts";
import { lacksPairs } from "./misses.ts";
import { applyScope, type Narrowed, type Narrowing, unnarrowed } from "./scope.ts";
import type { Search } from "./side.ts";
import { asImplied, lackingLabel, type Sides } from "./sides.ts";
import { statisticTiers, type Taking } from "./statistic.ts";
import { readPhrase } from "./terms.ts";

export interface Attempt {
  claim: Claim;
  measure: Measure;
  sides: Sides;
  search: Search;
  project: string | undefined;
}

function namesControl({ text }: Scope): boolean {
  const [only, another] = readPhrase(text).terms.filter(({ force }) => force === "strong");
  return only !== undefined && !another && CONTROLS.has(only.key);
}

/** A query that picks the rows leaves the sentence's own words to narrow further where they can, and to block nothing. */
function scopesOf({ scope: all, query, metric }: Claim, cells: readonly Cell[]): Scope[] {
  // An overhead is over the direct path, whether or not the claim says so.
  const scope = metric.family?.endsWith("overhead") ? all.filter((one) => !namesControl(one)) : all;
  if (!query?.where && !query?.from) return scope;
  const given = new Set(Object.keys(query.where ?? {}).map((name) => axisFor(name, cells)));
  return scope.flatMap((one): Scope | [] => {
    // A cell's labels are all that tells it from the others that one query covers.
    if (one.kind === "words")
      return one.role === "label" && !one.span && !query.subject ? one : { ...one, role: "context" };
    if (one.kind === "every") return one;
    const axis = one.kind === "file" ? undefined : axisFor(one.name, cells);
    return axis === undefined || given.has(axis) ? [] : one;
  });
}

function applyWhere(state: Narrowed, { claim, sides }: Attempt): Miss | undefined {
  for (const [name, wanted] of Object.entries(claim.query?.where ?? {})) {
    const found = state.cells.map((cells) => select({ [name]: wanted }, cells));
    const [own] = found;
    if (own && "lacking" in own && found.every((one) => "lacking" in one)) return lackingLabel(own, 2);
    const [axis = name] = found.flatMap((one) => ("axes" in one ? one.axes : []));
    // A rival is held to a label by being paired on it, so that a label with the subject's name in it does not lose it.
    const isOwn = (i: number): boolean =>
      i > 0 &&
      (sides.free?.includes(axis) ||
        [...(sides.rivals[i - 1]?.hits.keys() ?? [])].some((label) => label.axis === axis));
    state.cells = state.cells.map((cells, i) => {
      const one = found[i];
      if (isOwn(i) && own && "cells" in own) return cells;
      return one && "cells" in one ? one.cells : cells.filter((cell) => valueOn(cell, axis) === undefined);
    });
    state.axes.add(axis);
  }
  return undefined;
}

function doubtsAbout({ claim, measure, search }: Attempt, pairs: Pair[]): Doubt[] {
  const cells = pairs.flatMap(({ subject, baseline }) => (baseline ? [subject.at, baseline.at] : [subject.at]));
  const { statistic, words } = claim.metric;
  const guessed = cells.find((cell) => cell.guessed !== undefined)?.guessed;
  const plain = cells.some(
    (cell) =>
      (cell.statistic === null && statistic !== null && statistic !== "mean" && cell.metric !== "throughput") ||
      (words.includes("idle") && !cell.qualifiers.includes("idle")),
  );
  const notes = cells.find(
    ({ sheet }) => sheet.authority === "past" || (sheet.authority === "notes" && claim.document !== undefined),
  );
  const share =
    claim.kind === "value" && !words.includes("per") && cells.find(({ qualifiers }) => qualifiers.includes("per"));
  // "More efficient, per GB" is not about plain throughput.
  const isOfItsOwn = claim.metric.family === null && words.includes("per") && !measure.ownName;
  const isCrossed = pairs.some(
    ({ subject, baseline }) =>
      baseline?.at.subject &&
      subject.at.subject !== baseline.at.subject &&
      nameKey(baseline.at.subject) === nameKey(claim.subject?.text ?? ""),
  );
  // A file that compares subjects of its own is an experiment of its own, unless the other repeats it.
  const subjectsOf = (cell: Cell): string =>
    search.catalog.once(`subjects ${cell.sheet.id}`, () =>
      [...new Set(search.catalog.inSheet(cell).map(({ subject }) => subject))].sort().join("\0"),
    );
  const isWhole = (cell: Cell): boolean => subjectsOf(cell).includes("\0");
  const folderOf = ({ sources }: Cell): string | undefined => sources[0]?.file.replace(/[^/]*$/, "");
  const apart = pairs.find(
    ({ subject: { at }, baseline }) =>
      baseline &&
      !at.sheet.series &&
      folderOf(at) !== folderOf(baseline.at) &&
      at.series !== baseline.at.series &&
      isWhole(at) &&
      isWhole(baseline.at) &&
      subjectsOf(at) !== subjectsOf(baseline.at),
  );
  const doubts: (Doubt | false | undefined)[] = [
    apart && {
      assumed: "separate-files",
      message: `${apart.subject.at.sources[0]?.file} and ${apart.baseline?.at.sources[0]?.file} may be two experiments`,
      hint: "If they are one, give their files one `series` under `files`.",
    },
    guessed !== undefined && {
      assumed: "guessed-figure",
      message: guessed.replace(/^taken /, "the figures were taken "),
    },
    plain && {
      assumed: "plain-column",
      message: `the column does not say that it is ${words.includes("idle") ? "idle" : `the ${statistic}`}`,
    },
    share && { assumed: "plain-column", message: `the column is ${formatMetric(share)}, which the claim does not say` },
    notes && { assumed: "design-notes", message: `${notes.sources[0]?.file} is not a page of today's results` },
    claim.undirected && {
      assumed: "unnamed-metric",
      message: "the ratio does not say what it is of, or which side is ahead",
    },
    words.includes("tail") &&
      statistic === null && {
        assumed: "plain-column",
        message: '"tail" could be any high percentile',
      },
    isOfItsOwn && { assumed: "unnamed-metric", message: `no column is known to be what the claim measures` },
    isCrossed &&
      !picksCells(claim.query) && {
        assumed: "undecided",
        message: "the baseline's name fits the subject's own rows",
        settledByQuery: true,
      },
    measure.doubt,
  ];
  return doubts.flatMap((doubt) => doubt || []);
}

/** A figure of six digits or more that a column of the right metric gives was taken from it. */
const isUnmistakable = ({ figure }: Claim): boolean =>
  figure?.hedge === "exact" && figure.value >= 2e5 * figure.tolerance;

/** The bindings of one statistic: the plain one first. */
function bindingsAt(attempt: Attempt, state: Narrowed, scopes: Scope[], taking: Taking): Binding[] {
  const { claim, measure, sides, search } = attempt;
  const sample = state.cells[0]?.[0];
  const options: CaseOptions = {
    rows: taking.rows,
    atPeak: sample !== undefined && meansPeak(claim, sample),
    anyFiles: false,
  };
  const contexts = scopes.filter((one) => one.kind === "words" && one.role === "context");
  const every = casesOf(claim, sides, state, { ...options, atPeak: false });
  const apart = every.pairs.length === 0 && !options.atPeak && sides.rivals.length === 1 && !sides.hardest;
  const inContext = new Set(applyContext(every.pairs, contexts, search.said).map(({ subject }) => subject.loaded));
  const cells =
    contexts.length > 0 && inContext.size > 0
      ? [(state.cells[0] ?? []).filter((cell) => inContext.has(cell)), ...state.cells.slice(1)]
      : state.cells;
  const cases =
    cells === state.cells && !options.atPeak && !apart
      ? every
      : casesOf(claim, sides, { ...state, cells }, { ...options, anyFiles: apart });
  const separate: Doubt[] = apart
    ? [
        {
          assumed: "separate-files",
          message: "no table or set of files measures both sides",
          hint: "If they are one experiment, give their files one `series` under `files`.",
        },
      ]
    : [];

  const bindingOf = (pairs: Pair[], more: Partial<Binding> = {}): Binding => {
    const used: [Cell[], Cell[]] = [
      pairs.map(({ subject }) => subject.loaded),
      pairs.flatMap(({ baseline }) => baseline?.loaded ?? []),
    ];
    const [first] = used[0];
    const named = [sides.subject, ...(sides.rivals.length === 1 && !sides.hardest && !sides.free ? sides.rivals : [])];
    const units = new Set(sides.subject.cells.map(({ unit }) => unit));
    return {
      sides: [sides.subject, ...(sides.hardest ? [] : sides.rivals)].map(({ name }) => name).join(" against "),
      metric: first?.metric ?? "",
      pairs: pairs.map((pair) => shown(pair, sides)),
      // Rows that the context leaves out have lost their partners to it.
      unpaired: cells === state.cells ? cases.unpaired : every.unpaired,
      doubts: [
        ...named.flatMap(({ doubts }) => doubts),
        ...state.doubts,
        ...separate,
        ...doubtsAbout(attempt, pairs),
        ...doubtsOfContext(pairs, contexts, search.said),
      ],
      query: () =>
        describe(
          {
            sides: named,
            used,
            value:
              claim.query?.value ??
              (measure.doubt && first?.sources[0]?.field?.split("/").at(-1)) ??
              (measure.ownName && first ? formatMetric({ ...first, qualifiers: [], statistic: null }) : measure.name),
          },
          {
            ...claim.query,
            statistic:
              claim.query?.statistic ??
              (claim.metric.statistic === null &&
              pairs.every(({ subject }) => subject.at.statistic === taking.statistic)
                ? (taking.statistic ?? undefined)
                : undefined),
            ...(units.size > 1 &&
              used[0].every(({ unit }) => unit === first?.unit) &&
              first?.unit && { unit: first.unit }),
          },
        ),
      ...more,
    };
  };

  const extraOf = (cell: Cell): string[] => extraWords(cell, [sides.subject.hits, state.hits], search.said);
  const rows = cases.pairs.filter(({ subject }) => !isSummary(subject.at));
  const summaries = cases.pairs.filter(({ subject }) => isSummary(subject.at));
  const all = rows.length > 0 ? rows : cases.pairs;
  const columns = plainColumns(all, extraOf);
  const plain = usualRates(columns);
  if (plain.length === 0) return [];
  const extra = measure.ownName && plain.some(({ subject }) => extraOf(subject.at).length > 0);
  const first = bindingOf(plain);
  if (extra)
    first.doubts.push({
      assumed: "part-of-name",
      message: `the claim names only a part of the column "${plain[0]?.subject.at.metric}"`,
    });
  const onlyAverage = every.pairs.length === 1 && plain[0]?.subject.at.statistic !== "max";
  if (options.atPeak && claim.metric.statistic === "max" && onlyAverage)
    first.doubts.push({ assumed: "plain-column", message: "the files give one average rate, and no peak" });
  const firm = plain.filter((pair) => doubtsAbout(attempt, [pair]).length === 0);
  const isBound = claim.figure === null || claim.figure.hedge.startsWith("at-");
  const far = (lists: Iterable<Pair[]>, why: (cell: Cell) => string): Binding[] =>
    isBound || picksCells(claim.query)
      ? []
      : [...lists].flatMap((pairs) => (pairs[0] ? bindingOf(pairs, { farFetched: why(pairs[0].subject.at) }) : []));
  const byColumn = groupBy(all, ({ subject }) => extraOf(subject.at).join(" "));
  return [
    // A column that only may be the one that is meant contradicts nothing, so the others are judged without it.
    ...(firm.length > 0 && firm.length < plain.length ? [bindingOf(firm), { ...first, secondary: true }] : [first]),
    ...(plain.length < columns.length && !isBound
      ? [...groupBy(columns, ({ subject }) => subject.at.unit).values()].map((pairs) =>
          bindingOf(pairs, { secondary: true }),
        )
      : []),
    ...(rows.length > 0
      ? far(
          groupBy(summaries, ({ subject }) => subject.at.labels.map(({ id }) => id).join()).values(),
          () => "a total or average row gives the figure, and the rows that it sums up do not all",
        )
      : []),
    ...(claim.kind === "value" && byColumn.size > 1 && isUnmistakable(claim)
      ? [...byColumn.values()].map((pairs) => bindingOf(pairs, { secondary: true }))
      : []),
    ...(claim.kind === "value" && byColumn.size > 1
      ? far(
          byColumn.values(),
          (cell) => `several columns fit the claim's metric, and only ${formatMetric(cell)} gives the figure`,
        )
      : []),
    ...(options.atPeak && claim.kind === "value" && claim.metric.statistic === null
      ? far(
          every.pairs
            .filter(({ subject }) => inContext.has(subject.loaded))
            .slice(0, 200)
            .map((pair) => [pair]),
          () => "a row below the peak gives the figure, and the claim does not say under which load",
        )
      : []),
  ];
}

/** A pair as reports show it. Where the claim's names are not the default view's, they take their place. */
function shown(pair: Pair, { subject, rivals }: Sides): Pair {
  const renamed = (row: Pair["subject"], sides: Sides["rivals"]): Pair["subject"] => {
    const labels = row.at.labels.filter((label) => sides.some(({ hits }) => hits.get(label)?.terms));
    const axes = labels.filter(
      ({ axis, value }) => row.at.conditions[axis] === value || row.at.conditions.case === value,
    );
    const agrees = row.at.subject !== null && axes.length < labels.length;
    if (labels.length === 0 || agrees) return row;
    const conditions = Object.fromEntries(
      Object.entries(row.at.conditions).filter(([, value]) => !axes.some((label) => label.value === value)),
    );
    const name = sides.find(({ hits }) => labels.some((label) => hits.has(label)))?.name ?? "";
    return {
      ...row,
      at: {
        ...row.at,
        subject: name,
        conditions: row.at.subject === null ? conditions : { ...conditions, subject: row.at.subject },
      },
    };
  };
  return {
    ...pair,
    subject: renamed(pair.subject, [subject]),
    baseline: pair.baseline && renamed(pair.baseline, rivals),
  };
}

export function bindingsOf(attempt: Attempt): Binding[] | Miss {
  const { claim, measure, sides, search } = attempt;
  const all = [sides.subject, ...sides.rivals];
  const state = unnarrowed(all);
  const narrowing: Narrowing = {
    sides: all,
    named: sides.hardest ? 1 : all.length,
    said: search.said,
    catalog: search.catalog,
    free: sides.free ?? [],
    isRank: claim.kind === "rank",
  };
  const scopes = scopesOf(claim, sides.subject.cells);
  const missed = (problem: Miss["problem"], progress: number, cells = state.cells): Miss => {
    const [own = [], ...theirs] = cells.map((some, i) => (some.length > 0 ? some : (all[i]?.cells ?? [])));
    const value = claim.query?.value ?? (measure.ownName ? (own[0]?.metric ?? "") : measure.name);
    const named = sides.hardest || sides.rivals.length > 1 ? [sides.subject] : all;
    return {
      problem,
      progress,
      nearest: [...own, ...theirs.flat()],
      query: () => describe({ sides: named, used: [own, theirs.flat()], value }),
    };
  };
  const wrongLabel = applyWhere(state, attempt);
  if (wrongLabel) return wrongLabel;
  const unplaced = applyScope(state, scopes, narrowing);
  const problem = unplaced ?? (state.cells[0]?.length ? applyMetricWords(state, claim, measure, narrowing) : undefined);
  if (sides.implied && !picksCells(claim.query)) {
    const doubts = asImplied(claim, state.cells[0] ?? [], state.hits, search, attempt.project);
    if (!Array.isArray(doubts)) return doubts;
    state.doubts.push(...doubts);
  }
  if (problem && measure.doubt) return { problem, progress: 0, nearest: [] };
  if (problem)
    return measure.ownName && !unplaced
      ? { problem, progress: 0.5, nearest: [] }
      : missed(problem, measure.ownName ? 0.5 : 3);
  const [sample] = state.cells[0] ?? [];
  if (sample && wantsLower(claim, sample) === undefined) {
    const hint = `Say "lower" or "higher", or add \`columns: { ${sample.metric}: { better: lower } }\` (or \`higher\`) under \`files\`.`;
    return {
      problem: {
        message: `nothing says whether more ${sample.metric} is better or worse`,
        hint,
        span: claim.metric.span,
      },
      progress: 4,
      nearest: state.cells.flat(),
    };
  }
  for (const tier of statisticTiers(claim, state.cells[0] ?? [])) {
    const bindings = tier.flatMap((taking) => bindingsAt(attempt, state, scopes, taking));
    if (bindings.length > 0) return bindings;
  }
  return { ...missed(lacksPairs(claim, sides.subject.name, sides.rivals.length > 0), 2.5), query: undefined };
}

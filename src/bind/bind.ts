// The binder: finds a claim's words among the labels, and gives each way to take it.

import picomatch from "picomatch";
import type { Cell } from "../cell.ts";
import type { Claim } from "../model.ts";
import { nameKey } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { type Binding, isMiss, type Miss } from "./binding.ts";
import type { Catalog } from "./catalog.ts";
import { measuresFor } from "./measure.ts";
import { lacksBaseline, lacksMetric } from "./misses.ts";
import { findSide, type Search } from "./side.ts";
import { findSides, type Sides } from "./sides.ts";
import { readPhrase } from "./terms.ts";
import { bindingsOf } from "./ways.ts";

export interface Setting {
  catalog: Catalog;
  /** The name of what the audit is about. */
  project?: string | undefined;
  /** A name as people write it, and its other spellings. */
  subjects: Record<string, string[]>;
  /** The cells that may be used at all. */
  admits(cell: Cell): boolean;
}

/** Whether a cell is in a file that a query's `from` names. A glob may leave out the folders above. */
export function isFrom(globs: readonly string[] | undefined): (cell: Cell) => boolean {
  if (!globs) return () => true;
  const matches = picomatch(
    globs.flatMap((glob) => glob.replace(/^\.\//, "")).flatMap((glob) => [glob, `**/${glob}`, `**/${glob}/**`]),
    { dot: true },
  );
  const known = new Map<string, boolean>();
  return ({ sources }) => {
    const file = (sources[0]?.file ?? "").replace(/^(?:\.{0,2}\/)+/, "");
    if (!known.has(file)) known.set(file, matches(file) || globs.includes(sources[0]?.file ?? ""));
    return known.get(file) === true;
  };
}

function wordsOf({ subject, baseline, scope, metric, query }: Claim): Set<string> {
  const phrases = [
    typeof query?.subject === "string" ? query.subject : subject?.text,
    ...(typeof query?.baseline === "string"
      ? [query.baseline]
      : baseline?.kind === "named"
        ? baseline.names.map(({ text }) => text)
        : []),
    ...[...scope, ...(baseline?.kind === "scope" ? baseline.scope : [])].flatMap((one) =>
      one.kind === "words" && one.role === "context" ? [] : one.text,
    ),
    metric.words.join(" "),
  ];
  return new Set(
    phrases.flatMap((phrase) => {
      return readPhrase(phrase ?? "").runs.flatMap(({ key, others }) => [key, ...others]);
    }),
  );
}

function spellingsIn(subjects: Setting["subjects"]): Search["spellingsOf"] {
  const groups = Object.entries(subjects).map(([name, others]) => [name, ...others]);
  return (name) => groups.find((group) => group.some((one) => nameKey(one) === nameKey(name))) ?? [name];
}

/** A name that the files have, though not with the claim's metric, gets the plainer reason. */
function explained(miss: Miss, claim: Claim, search: Search): Miss {
  if (miss.progress > 1 || miss.progress === 0.5 || miss.ambiguous) return miss;
  const names = [
    claim.subject ?? [],
    miss.progress === 1 && claim.baseline?.kind === "named" ? claim.baseline.names : [],
  ].flat();
  const name = names.find(({ text }) => miss.problem.message === `no file measures ${text}`);
  const side = name && findSide(name, search);
  if (!side || side.doubts.length > 0) return miss;
  const alike = side.cells.filter(({ metric }) => metric === claim.metric.family);
  const nearest =
    [miss.nearest, alike].find((cells) => cells.length > 0) ?? side.cells.filter(({ unit }) => unit === "");
  return { ...miss, problem: lacksMetric(claim, side.name, side.cells), nearest };
}

/** Past both of these, the readings would take seconds and never agree. */
const [MANY_READINGS, MOST_CELLS] = [10, 5000];

/** In an experiment of more cells, a document's figure would match a bare one by chance. */
const MOST_GUESSED = 5000;

function withinReason(readings: Sides[] | Miss): Sides[] | Miss {
  if (isMiss(readings) || readings.length <= MANY_READINGS) return readings;
  if (readings.reduce((sum, { subject }) => sum + subject.cells.length, 0) <= MOST_CELLS) return readings;
  const problem = {
    message: `its names can be taken in ${readings.length} ways`,
    hint: "Name both sides in full, or say which files are meant with a query's `from`.",
  };
  return { problem, progress: 2, nearest: [], ambiguous: true };
}

export function bind(claim: Claim, { catalog, project, subjects, admits }: Setting): Binding[] | Miss {
  const inFiles = isFrom(claim.query?.from);
  const usable = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => admits(cell) && inFiles(cell));
  const isInSmallSeries = (cell: Cell): boolean => catalog.inSeries(cell).length <= MOST_GUESSED;
  const base: Search = { catalog, reach: usable, said: wordsOf(claim), spellingsOf: spellingsIn(subjects) };
  const misses: Miss[] = [];
  if (claim.query?.from && !catalog.cells.some(inFiles)) {
    const problem = {
      message: `the query's "from" matches no file that holds results`,
      hint: "`claim-audit inspect` lists the files that were read.",
    };
    return { problem, progress: 0, nearest: [] };
  }
  for (const tier of measuresFor(claim, catalog)) {
    // Figures with no metric are a last resort, for sides that have none with the claim's in its scope.
    if (tier[0]?.doubt && misses.some(({ progress }) => progress >= 2 && progress !== 3)) break;
    const isGuess = tier[0]?.doubt && claim.document !== undefined && !picksCells(claim.query);
    const within = isGuess ? (cells: readonly Cell[]) => usable(cells.filter(isInSmallSeries)) : usable;
    const bindings = tier.flatMap((measure) => {
      const search = { ...base, reach: (cells: readonly Cell[]) => measure.take(within(cells)) };
      const readings = withinReason(findSides(claim, search, project));
      const results = isMiss(readings)
        ? [readings]
        : readings.map((sides) => bindingsOf({ claim, measure, sides, search, project }));
      misses.push(...(results.length > 0 ? results.filter(isMiss) : [lacksBaseline(claim)]));
      return results.flatMap((result) => (isMiss(result) ? [] : result));
    });
    if (bindings.length > 0) return bindings;
  }
  const [furthest = lacksBaseline(claim)] = misses.sort((a, b) => b.progress - a.progress);
  return explained(furthest, claim, base);
}

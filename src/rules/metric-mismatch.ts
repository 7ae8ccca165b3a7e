import type { ClaimedMetric, Comparison, Statistic } from "../model.ts";
import { formatMetric } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { isRaw, LISTED } from "../samples.ts";
import { sidesOf } from "../sides.ts";
import { soughtBy, trustIn } from "../trace/origin.ts";
import { gives, isNear, luckOfOne } from "../trace/search.ts";
import { familyOf } from "../vocabulary/results.ts";
import type { Raised, Review, Rule } from "./review/rule.ts";
import { filesOf, MAY_BE_CHANCE, result, under, words } from "./review/wording.ts";

/** Each costs a run of the checker. */
const MOST_SIBLINGS = 16;
/** Among this few, even a one-digit figure is worth pointing at. */
const FEW_ROWS = 3;

export const metricMismatch: Rule = {
  id: "metric-mismatch",
  severity: "warning",
  rank: 12,
  title: "The figure belongs to another metric or statistic",
  meaning:
    "No row of the claimed metric gives the figure, but a row of a closely related one does: peak for idle, mean " +
    "for p99, latency for overhead. A figure with few digits is reported only where few other rows come near it.",
  example: '"21.8 MB of memory at rest", when 21.8 MB is in the column `peak_rss_mb`.',
  cure: "Name the metric that was measured, or measure the one that is claimed.",
  check,
};

/** The other ways in which the subject's files measure the same kind of thing, closest first. */
function siblings({ claim, judgement, survey }: Review): ClaimedMetric[] {
  const own = judgement.comparisons[0]?.subject;
  const subject = (own ?? judgement.nearest[0])?.subject ?? claim.subject?.text ?? null;
  const family = claim.metric.family ?? own?.metric;
  const measure = family && familyOf(family)?.measure;
  if (!family) return [];
  const measured = survey.once(`metrics\n${subject}`, () =>
    [...groupBy(survey.checker.ofSubject(subject), formatMetric).values()].flatMap(([m]) => m ?? []),
  );
  const variants = measured.flatMap((m) => {
    const statistics: (Statistic | null)[] = isRaw(m) ? [...LISTED] : [m.statistic];
    const related = (statistic: Statistic | null): boolean =>
      m.metric === family ||
      (measure !== undefined &&
        familyOf(m.metric)?.measure === measure &&
        (claim.metric.statistic ?? statistic) === statistic);
    return statistics.filter(related).map((statistic) => ({ family: m.metric, statistic, words: [...m.qualifiers] }));
  });
  const distinct = [...groupBy(variants, (variant) => JSON.stringify(variant)).values()].flatMap(
    ([variant]) => variant ?? [],
  );
  return distinct.sort((a, b) => Number(b.family === family) - Number(a.family === family)).slice(0, MOST_SIBLINGS);
}

function check(review: Review): Raised | undefined {
  const { claim, judgement, giving, survey } = review;
  const sought = soughtBy(claim);
  if (!sought || !claim.figure || giving.length > 0 || judgement.verdict === "understated") return undefined;
  const target = { ...sought, scale: 1 };
  const figure = { ...claim.figure, hedge: "exact" } as const;
  const judged = new Set(judgement.comparisons.map(({ subject }) => formatMetric(subject)));
  const rows: Comparison[] = [];
  for (const metric of siblings(review)) {
    const { comparisons, problem } = survey.checker.check({ ...claim, figure, metric });
    // What is missing then is not the metric.
    if (comparisons.length === 0 && problem?.message === judgement.problem?.message) break;
    rows.push(...comparisons.filter(({ subject }) => !judged.has(formatMetric(subject))));
  }
  // The checker also allows for the cells' rounding, which would let in too many chance matches here.
  const matching = rows.filter(
    ({ outcome, observed }) => outcome === "matches" && gives(target, observed ?? Number.NaN),
  );
  const found = matching.find(({ stated }) => stated) ?? matching[0];
  if (!found) return undefined;
  const misses = new Set(
    rows.flatMap(({ outcome, observed }) =>
      outcome !== "matches" && observed !== null && isNear(target, observed) ? observed : [],
    ),
  );
  const trust = trustIn(target, misses.size * luckOfOne(target));
  if (!trust && new Set(rows.map(({ observed }) => observed)).size > FEW_ROWS) return undefined;

  const { family, statistic, words: qualifiers, span } = claim.metric;
  const own = judgement.comparisons[0]?.subject;
  // Words that the files lack may be another name for the same column, so they are quoted and not contradicted.
  const quoted =
    !own && span && qualifiers.some((word) => word !== "idle") && claim.sentence.slice(span.start, span.end);
  const wanted = quoted
    ? `where the claim says "${quoted}"`
    : `not as ${formatMetric(own ?? { metric: family ?? "", qualifiers, statistic })}`;
  const place = words(under(found.conditions), `in ${filesOf(found)}`);
  return {
    message: words(
      `The figure appears as ${formatMetric(found.subject)}, ${wanted}: ${result(claim, found)} ${place}.`,
      trust !== "certain" && MAY_BE_CHANCE,
    ),
    cites: sidesOf(found),
    aside: trust !== "certain",
  };
}

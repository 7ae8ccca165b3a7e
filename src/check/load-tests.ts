import type { Measurement } from "../model.ts";
import { conditionsKey, groupBy } from "../quantity/grouping.ts";
import { familyOf } from "../vocabulary/results.ts";
import { FIFTH, MOSTLY } from "./against.ts";

/** A micro-benchmark's single thread is no load. */
const isUnderLoad = ({ metric, unit, conditions: { concurrency } }: Measurement): boolean =>
  concurrency !== undefined && (concurrency !== 1 || metric === "latency" || /^(?:req\/s|tps|tok\/s)$/.test(unit));

/** A time that something adds to each request. An overhead in percent may be of any work. */
const isAddedTime = ({ metric, unit }: Measurement): boolean => metric.endsWith("overhead") && unit !== "%";

/** Whether the figure depends on the load, if it was measured under one. Sizes and idle memory do not. */
function dependsOnLoad({ metric, qualifiers, unit, derived }: Measurement): boolean {
  if (metric === "latency" || metric.endsWith("overhead")) return true;
  if (derived?.formula === "reciprocal") return false;
  if (metric === "memory") return !qualifiers.includes("idle") && !qualifiers.includes("allocated");
  const measure = familyOf(metric)?.measure;
  if (measure === "rate") return unit !== "ops/s" || metric !== "throughput";
  return measure === "money" || /^(?:CPU|errors|success rate)$/.test(metric);
}

/**
 * The series whose queries ran one after another, as those of a search library do. By Little's law, the rate of such
 * a run times its usual latency is about 1.
 */
function serialSeries(all: readonly Measurement[]): Set<string> {
  const isOfQueries = ({ unit, sources }: Measurement): boolean =>
    unit === "req/s" && /qps|quer/i.test(sources[0]?.field ?? "");
  const runOf = ({ series, subject, conditions }: Measurement): string =>
    [series, subject, conditionsKey(conditions)].join();
  const rates = groupBy(all.filter(isOfQueries), ({ series }) => series);
  const usual = all.filter(
    ({ series, unit, statistic }) => rates.has(series) && unit === "ms" && /^(?:mean|p50)$/.test(statistic ?? "mean"),
  );
  const times = groupBy(usual, runOf);
  const isSerial = (rate: Measurement): boolean =>
    times.get(runOf(rate))?.some(({ value }) => Math.abs((rate.value * value) / 1000 - 1) < FIFTH) ?? false;
  return new Set(
    [...rates].flatMap(([series, rows]) => (rows.filter(isSerial).length > MOSTLY * rows.length ? series : [])),
  );
}

/**
 * The conditions that a row must state: the claims file's `require`, or else the concurrency of a load test. That is
 * a series that measures overhead or requests served, or whose subject is measured at a stated concurrency elsewhere.
 */
export function requirementsOf(
  all: readonly Measurement[],
  require?: readonly string[],
): (row: Measurement) => readonly string[] {
  const serial = serialSeries(all);
  const series = new Set(
    all
      .filter((row) => isAddedTime(row) || (row.unit === "req/s" && !serial.has(row.series)) || isUnderLoad(row))
      .map((row) => row.series),
  );
  const subjects = new Set(all.filter((row) => row.subject !== null && isUnderLoad(row)).map((row) => row.subject));
  return (row) =>
    require ?? ((series.has(row.series) || subjects.has(row.subject)) && dependsOnLoad(row) ? ["concurrency"] : []);
}

/** An offered rate stands in for concurrency. */
export const states = ({ conditions, annotations }: Measurement, name: string): boolean =>
  name in conditions || name in annotations || (name === "concurrency" && "rate" in conditions);

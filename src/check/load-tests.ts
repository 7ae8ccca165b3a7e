import type { Measurement } from "../model.ts";
import { familyOf } from "../vocabulary/results.ts";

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
 * The conditions that a row must state: the claims file's `require`, or else the concurrency of a load test. That is
 * a series that measures overhead or requests served, or whose subject is measured at a stated concurrency elsewhere.
 */
export function requirementsOf(
  all: readonly Measurement[],
  require?: readonly string[],
): (row: Measurement) => readonly string[] {
  const series = new Set(
    all.filter((row) => isAddedTime(row) || row.unit === "req/s" || isUnderLoad(row)).map((row) => row.series),
  );
  const subjects = new Set(all.filter((row) => row.subject !== null && isUnderLoad(row)).map((row) => row.subject));
  return (row) =>
    require ?? ((series.has(row.series) || subjects.has(row.subject)) && dependsOnLoad(row) ? ["concurrency"] : []);
}

/** An offered rate stands in for concurrency. */
export const states = ({ conditions, annotations }: Measurement, name: string): boolean =>
  name in conditions || name in annotations || (name === "concurrency" && "rate" in conditions);

import type { Cell } from "../../cell.ts";
import { subtract } from "../../cell.ts";
import type { Source } from "../../model.ts";
import { conditionsKey, groupBy } from "../../quantity/grouping.ts";
import { parseQuantity } from "../../quantity/number.ts";
import { nameKey } from "../../quantity/words.ts";
import { atStatistic, isRaw } from "../../samples.ts";
import { BESIDE } from "./take.ts";

const OVERHEADS: Record<string, string> = {
  latency: "overhead",
  time: "overhead",
  "time to first token": "time to first token overhead",
  "time to first byte": "time to first byte overhead",
};

const overheadOf = (metric: string): string | undefined =>
  Object.hasOwn(OVERHEADS, metric) ? OVERHEADS[metric] : undefined;

/** The slowest request through a product and the slowest without it are different requests. */
const DIFFERENCED = ["mean", "p50", "p90", "p95", "p99"] as const;

const slotOf = ({ qualifiers, statistic, conditions }: Cell, metric: string): string =>
  [metric, qualifiers, statistic, conditionsKey(conditions)].join("\0");

/** A mapping's constant, such as a mock's fixed delay, as the control of one measurement. */
function constantControl(like: Cell, text: string): Cell | undefined {
  const constant = parseQuantity(text);
  if (constant?.unit?.base !== like.unit || like.metric !== "latency") return undefined;
  const { samples, stddev, errors, ...rest } = like;
  const sources: Source[] = [];
  const value = constant.value * constant.unit.scale;
  return {
    ...rest,
    subject: "declared control",
    control: true,
    value,
    precision: 0,
    runs: 1,
    declared: ["control"],
    sources,
  };
}

/** Overhead as subject minus control, wherever one series has both and does not publish it. */
export function deriveOverheads(series: Cell[], declaredControl?: string): Cell[] {
  const timed = series.filter(({ metric, failed }) => overheadOf(metric) && !failed);
  if (declaredControl === undefined && !timed.some(({ control }) => control)) return [];
  const operands = timed
    .flatMap((one) => (isRaw(one) ? DIFFERENCED.flatMap((statistic) => atStatistic(one, statistic) ?? []) : one))
    .filter(({ statistic }) => statistic !== "min" && statistic !== "max");
  const controls = groupBy(
    operands.filter(({ control }) => control),
    (one) => slotOf(one, one.metric),
  );
  const published = new Set(series.map((one) => `${one.subject}\0${slotOf(one, one.metric)}`));
  // Where the file gives `added_ms` beside `total_ms`, the qualifier does not make it another overhead.
  const isPublished = (one: Cell, metric: string): boolean =>
    [one.qualifiers, one.qualifiers.filter((word) => word !== "total")].some((qualifiers) =>
      published.has(`${one.subject}\0${slotOf({ ...one, qualifiers }, metric)}`),
    );
  return operands.flatMap((subject) => {
    const metric = overheadOf(subject.metric) ?? "";
    if (subject.control || isPublished(subject, metric)) return [];
    const candidates = (controls.get(slotOf(subject, subject.metric)) ?? []).filter(
      ({ unit }) => unit === subject.unit,
    );
    const own = candidates.filter(
      ({ annotations }) =>
        nameKey(String(annotations[BESIDE] ?? subject.subject)) === nameKey(String(subject.subject)) &&
        annotations["time of day"] === subject.annotations["time of day"],
    );
    const [control, other] = candidates.length === 1 ? candidates : own;
    const chosen = other ? undefined : (control ?? constantControl(subject, declaredControl ?? ""));
    return chosen ? subtract(subject, chosen, metric) : [];
  });
}

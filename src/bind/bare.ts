// Figures that name no metric and no unit may still be what a claim speaks of. Only a match can show it.
import type { Cell } from "../cell.ts";
import type { Claim } from "../model.ts";
import { parseUnit, type Unit } from "../quantity/units.ts";
import { DIMENSIONLESS } from "../vocabulary/cues.ts";
import { familyOf } from "../vocabulary/results.ts";
import { scaled } from "./derive.ts";
import type { Measure } from "./measure.ts";

const isBare = ({ unit, metric }: Cell): boolean => unit === "" && !familyOf(metric);

/** The bare figures as `family`: in the claim's unit, and for a time also in seconds, as most clocks give it. */
export function bareMeasures({ kind, figure, metric }: Claim, family: string | undefined): Measure[] {
  if (family === undefined || !figure) return [];
  const claimed = kind === "value" || kind === "difference" ? figure.unit : null;
  const second = claimed?.base === "ms" && claimed.name !== "s" ? parseUnit("s") : undefined;
  const inUnit = (unit: Unit | null): Measure => ({
    name: "",
    take: (cells) =>
      cells
        .filter((cell) => isBare(cell) && !(unit && DIMENSIONLESS.test(cell.metric)))
        .map((cell) => ({
          ...scaled(cell, unit?.scale ?? 1, unit),
          metric: family,
          better: familyOf(family)?.better ?? null,
        })),
    words: metric.words,
    doubt: { assumed: "unnamed-metric", message: `the files do not say that these figures are a ${family}` },
  });
  return [claimed, ...(second ? [second] : [])].map(inUnit);
}

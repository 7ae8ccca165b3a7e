// The ways to read a figure that compares two others.

import type { Claim } from "../../model.ts";
import { ROUNDED_TWICE } from "../../quantity/digits.ts";
import { parseUnit } from "../../quantity/units.ts";
import type { Entry } from "../grid.ts";
import { writtenIn } from "../grid.ts";

/** How many ways a cell has at most. Those of one column that have the same index are the same way. */
export const FORMS = 4;

/** One that has words of its own, as "2x slower" has, keeps them. */
export function formsFor({ claim, figure, sign, statement }: Entry): (Claim | undefined)[] {
  const base = figure.unit?.base;
  // It is arithmetic, so a larger gap bears it out no more than a smaller one.
  const exact = { ...figure, minimised: true, tolerance: figure.tolerance * ROUNDED_TWICE };
  const as = (kind: Claim["kind"], direction: Claim["direction"], more: Partial<Claim> = {}): Claim => ({
    ...claim,
    kind,
    direction,
    figure: exact,
    baseline: claim.baseline ?? { kind: "unnamed" },
    ...more,
  });
  const remark = claim.sentence.slice(figure.span.end, claim.span.end).split("(")[0] ?? "";
  if (claim.kind !== "value" && !statement.tentative && /[a-z]{3}/i.test(remark))
    return Array(FORMS).fill({ ...claim, figure: exact });
  const [more, better] = sign === "-" ? (["lower", "worse"] as const) : (["higher", "better"] as const);
  if (base === "x" || (base === undefined && !sign)) return [as("ratio", "higher"), as("ratio", "better")];
  if (base !== "%") return [as("difference", more)];
  if (/\b(?:less|lower|fewer|smaller)\b/i.test(writtenIn(statement))) return Array(FORMS).fill(as("percent", "lower"));
  const share = {
    ...exact,
    share: true,
    value: figure.value / 100,
    high: figure.high && figure.high / 100,
    tolerance: figure.tolerance / 100,
    unit: parseUnit("x") ?? null,
  };
  return [
    as("percent", more),
    as("percent", better),
    ...(sign ? [] : [as("percent", "lower"), as("ratio", "higher", { figure: share })]),
  ];
}

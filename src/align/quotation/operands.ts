// A sentence that writes out the two values of its ratio can be held to them.
import { FIFTH, UNRELATED } from "../../check/against.ts";
import type { Checker } from "../../check/checker.ts";
import type { Claim, Statement } from "../../model.ts";
import { bindingOfAll, queryFor } from "../bound.ts";
import type { Checked } from "../checked.ts";
import { couldMeasure, readingsOf } from "./origins.ts";
import { writtenPairs } from "./written.ts";

/** The accusation of a comparison that is far from all that its own two values can give, where a source has both. */
export function againstOperands(
  { operands }: Statement,
  claim: Claim,
  { files, own }: { files: Checker; own: Checker },
): Checked | undefined {
  const { figure } = claim;
  if (!operands || figure?.high !== null || !/^(?:exact|about)$/.test(figure.hedge)) return undefined;
  const [small, large] = operands.map(({ value, unit }) => value * (unit?.scale ?? 1)).sort((a, b) => a - b) as [
    number,
    number,
  ];
  const ratio = large / small;
  const possible =
    claim.kind === "ratio"
      ? [ratio, 1 / ratio, ratio - 1]
      : [1 - 1 / ratio, ratio - 1, ratio, 1 / ratio].map((share) => 100 * share);
  const missOf = (observed: number): number => Math.max(observed / figure.value, figure.value / observed);
  if (
    possible.some(
      (observed) => missOf(observed) <= 1 + FIFTH || Math.abs(observed - figure.value) <= 2 * figure.tolerance,
    )
  )
    return undefined;
  for (const checker of [files, own]) {
    const [cell, baseline] =
      writtenPairs(operands, checker.catalog)
        .flatMap(([one, other]) => [[one, other] as const, [other, one] as const])
        .find(
          ([one, other]) =>
            couldMeasure(claim, one) && readingsOf(claim, one, other).some((observed) => missOf(observed) < UNRELATED),
        ) ?? [];
    if (!cell || !baseline) continue;
    const binding = bindingOfAll([[cell, baseline]], () => queryFor(cell, baseline, checker.catalog));
    // It is arithmetic, so a larger gap bears it out no more than a smaller one.
    const exact: Claim = { ...claim, figure: { ...figure, minimised: true }, over: undefined };
    const judgement = checker.checkBound(exact, [binding], "aligned");
    if (judgement.verdict === "not-reproduced") return { claim: exact, judgement, binding };
  }
  return undefined;
}

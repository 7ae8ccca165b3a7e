// "3 ms vs 12 ms (4x)" has three figures, and any two that a source gives show what the third is of.

import type { Cell } from "../../cell.ts";
import { FIFTH } from "../../check/against.ts";
import type { Checker } from "../../check/checker.ts";
import { passes } from "../../check/verdict.ts";
import type { Claim, ClaimedFigure, Statement } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { picksCells } from "../../query.ts";
import { BEFORE_THE_CHANGE } from "../../vocabulary/scope.ts";
import { asCopy, bindingOfAll, queryFor } from "../bound.ts";
import { type Checked, cellsOf, undecided } from "../checked.ts";
import type { Surroundings } from "../pools.ts";
import { factorsFor, gives, type Match, surpriseOf } from "../value-index.ts";
import { standingOf } from "./objections.ts";
import { couldMeasure, readingsOf } from "./origins.ts";
import { TO_PASS } from "./quote.ts";
import { originalOf } from "./quoter.ts";
import { rounds } from "./rows.ts";
import { siblingsOf } from "./siblings.ts";

/** The one cell that bears a value out. */
function cellOf(one: Checked | undefined): Cell | undefined {
  const [cell, another] = one && passes(one.judgement.verdict) ? cellsOf(one.judgement) : [];
  return another ? undefined : cell;
}

/** The one sibling of a cell that gives a comparison with it, unless there are so many that one would by chance. */
function partnerOf(cell: Cell, siblings: readonly Cell[], comparison: Claim): Cell | undefined {
  const { figure } = comparison;
  if (!figure || siblings.length * Math.exp(-surpriseOf({ ...figure, hedge: "exact" })) > TO_PASS) return undefined;
  const [partner, another] = siblings.filter((other) =>
    [...readingsOf(comparison, cell, other), ...readingsOf(comparison, other, cell)].some((observed) =>
      rounds(observed, figure.value, figure),
    ),
  );
  return another ? undefined : partner;
}

/** A value that is a little off may be from another run of the same pair. */
function isTelling(figure: ClaimedFigure, match: Match): boolean {
  const times = (match.cell.value * match.factor) / (figure.value * (figure.unit?.scale ?? 1));
  return gives(figure, match) || Math.max(times, 1 / times) > 1 + FIFTH;
}

function checkValue(claim: Claim, comparison: Claim, known: Cell, around: Surroundings): Checked | undefined {
  const { files } = around;
  const [[cell], { figure }] = [originalOf(known, files.catalog), claim];
  const siblings = cell ? siblingsOf(cell, files.catalog) : [];
  const partner = cell && partnerOf(cell, siblings, comparison);
  const [factor] = partner?.unit && figure?.unit ? factorsFor(figure, partner) : [];
  if (!figure || !partner || !factor || !isTelling(figure, { cell: partner, factor })) return undefined;
  // The comparison may be the wrong one of the three.
  if (siblings.some((other) => other !== partner && gives(figure, { cell: other, factor }))) return undefined;
  if (standingOf({ cell: partner }, claim, files.catalog, around, true) === "refuted") return undefined;
  const bound = asCopy({ claim, figure }, { cell: partner, factor }, files.catalog);
  const judgement = files.checkBound(bound.claim, [bound.binding], "aligned");
  return judgement.grounds ? { ...bound, judgement } : undefined;
}

const isBefore = ({ scope }: Claim): boolean => scope.some(({ text }) => text === BEFORE_THE_CHANGE);

/** Whether a value is said to be of a comparison's subject, as it is now. */
const isOfSubject = ({ subject }: Claim, { claim }: Checked): boolean =>
  claim.subject?.text === subject?.text && !isBefore(claim);

function checkComparison(claim: Claim, values: readonly Checked[], files: Checker): Checked | undefined {
  const ours = cellOf(values.find((one) => isOfSubject(claim, one)));
  const theirs = cellOf(values.find((one) => !isOfSubject(claim, one)));
  if (!ours || !theirs || ours.unit !== theirs.unit || !couldMeasure(claim, ours)) return undefined;
  const isRead = [ours, theirs].every((cell) => originalOf(cell, files.catalog).length > 0);
  const binding = bindingOfAll([[ours, theirs]], () => (isRead ? queryFor(ours, theirs, files.catalog) : {}));
  const judgement = files.checkBound(claim, [binding], "figure");
  return judgement.verdict === "reproduced" ? { claim, judgement } : undefined;
}

/** A pair gives its ratio whichever of the two came first, but "from 3 ms to 12 ms" is no speedup. */
function withOrderOf(one: Checked, { direction }: Claim, values: readonly Checked[]): Checked {
  const before = cellOf(values.find(({ claim }) => isBefore(claim)));
  const isTurned =
    one.judgement.grounds === "figure" &&
    (direction === "faster" || direction === "slower") &&
    cellOf(one)?.value === before?.value;
  const message = "Its two values go the other way";
  return before && isTurned ? { ...one, judgement: undecided(one.judgement, message, "Check which came first.") } : one;
}

function complete(
  comparison: Statement,
  values: readonly Statement[],
  checked: Map<Statement, Checked>,
  around: Surroundings,
): void {
  const found = (): Checked[] => values.flatMap((one) => checked.get(one) ?? []).filter(cellOf);
  for (const statement of [...values, comparison]) {
    const [{ claim }, [known]] = [statement, found()];
    const cell = cellOf(known);
    if (!claim || !comparison.claim || !cell || checked.get(statement)?.judgement.grounds || picksCells(claim.query))
      continue;
    const third =
      statement === comparison
        ? checkComparison(claim, found(), around.files)
        : known?.judgement.basis === "files" && checkValue(claim, comparison.claim, cell, around);
    if (third) checked.set(statement, third);
  }
  const one = checked.get(comparison);
  if (one && comparison.claim) checked.set(comparison, withOrderOf(one, comparison.claim, found()));
}

export function completePairs(
  statements: readonly Statement[],
  checked: Map<Statement, Checked>,
  around: Surroundings,
): void {
  const sentences = groupBy(statements, ({ claim, section }) => `${section?.[0]} ${claim?.sentence}`);
  for (const sentence of sentences.values())
    for (const comparison of sentence.filter(({ operands, claim }) => operands && claim?.figure?.high === null)) {
      const starts = comparison.operands?.map(({ span }) => span.start) ?? [];
      const values = sentence.filter(
        ({ claim }) => claim?.kind === "value" && starts.includes(claim.figure?.span.start ?? -1),
      );
      if (values.length === 2) complete(comparison, values, checked, around);
    }
}

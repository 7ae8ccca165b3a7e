// A cell whose words find nothing is looked for again where the cells beside it have been found.

import { MOSTLY } from "../check/against.ts";
import type { Checker } from "../check/checker.ts";
import type { Claim, Judgement } from "../model.ts";
import { hasDigits } from "../quantity/digits.ts";
import { nameKey } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { familyOf } from "../vocabulary/results.ts";
import type { Checked } from "./checked.ts";
import { cellsOf } from "./checked.ts";
import { featuresOf, wordsInCommon } from "./features.ts";
import { BEYOND_CHANCE, surpriseOf } from "./value-index.ts";

/** `Rust (fast-rs)` is either name, where the one in brackets is the project's. */
export function glossed({ subject }: Claim, { project }: Checker): Record<string, string[]> {
  const [whole = "", name = "", gloss = ""] = /^(.+) \((.+)\)$/.exec(subject?.text ?? "") ?? [];
  return gloss !== "" && nameKey(gloss) === nameKey(project ?? "") ? { [whole]: [name, gloss] } : {};
}

/**
 * A header may have words that the source's lacks. Where most of the column has matched one column of a file by
 * figures of three digits or more, the rest of it is looked for there too.
 */
export function likeItsColumn(
  { claim, judgement }: Checked,
  column: readonly Checked[],
  checker: Checker,
): Judgement | undefined {
  if (judgement.verdict !== "no-evidence" || claim.kind !== "value" || claim.query?.from) return undefined;
  const isTelling = ({ claim: { figure }, judgement: { verdict, basis } }: Checked): boolean =>
    verdict === "reproduced" && basis === "files" && figure !== null && hasDigits(figure, 3);
  const telling = column.filter(isTelling);
  const { from, value, statistic } = telling[0]?.judgement.query ?? {};
  const matched = telling.filter((one) => String(one.judgement.query?.from) === String(from));
  const metric = matched[0] && cellsOf(matched[0].judgement)[0]?.metric;
  if (!from || !value || matched.length < MOSTLY * column.length) return undefined;
  const query = { ...claim.query, from, value: familyOf(metric ?? "") ? metric : value, statistic };
  const found = checker.check(
    { ...claim, metric: { ...claim.metric, words: [] }, query },
    { aliases: glossed(claim, checker) },
  );
  const [cell, another] = cellsOf(found);
  const isTaken = matched.some((one) => cellsOf(one.judgement)[0]?.labels === cell?.labels);
  // What sets its cell apart from a neighbour's must be in its own words.
  const words = [
    claim.subject?.text,
    ...claim.scope.flatMap((one) => (one.kind === "words" && one.role === "context" ? [] : one.text)),
  ].join(", ");
  const isOwn = (one: Checked): boolean =>
    cell !== undefined && cellsOf(one.judgement).every((other) => wordsInCommon(words, cell, featuresOf(other)) > 0);
  return found.grounds && cell && !another && !isTaken && matched.some(isOwn)
    ? { ...found, grounds: "aligned" }
    : undefined;
}

/** The claim without what its table's source need not repeat: the set-up above it, the project's name and a gloss. */
function pared(claim: Claim, table: readonly Checked[], { project }: Checker): Claim {
  const { subject, scope } = claim;
  const plain = (name = ""): string => name.replace(/ \([^()]+\)$/, "");
  const names = new Set(table.map((one) => one.claim.subject?.text));
  const isOnlyOne = [...names].every((name) => name === subject?.text || plain(name) !== plain(subject?.text));
  const isUnsaid = names.size === 1 && subject?.text === project;
  return {
    ...claim,
    subject: isUnsaid || !subject ? null : { ...subject, text: isOnlyOne ? plain(subject.text) : subject.text },
    scope: scope.map((one) => (one.kind === "words" && one.role === "scope" ? { ...one, role: "context" } : one)),
  };
}

/** Where a table's other figures are in one experiment, the one cell there that the rest of its words name. */
export function inItsSource(
  { claim, judgement }: Checked,
  table: readonly Checked[],
  checker: Checker,
): Judgement | undefined {
  if (judgement.verdict !== "no-evidence" || claim.kind !== "value" || picksCells(claim.query)) return undefined;
  const found = table.filter((one) => one.judgement.verdict === "reproduced" && one.judgement.basis === "files");
  const odds = found.reduce((sum, { claim: { figure } }) => sum + (figure ? surpriseOf(figure) : 0), 0);
  const taken = found.flatMap((one) => cellsOf(one.judgement));
  const series = new Set(taken.map((cell) => cell.series));
  if (odds < BEYOND_CHANCE) return undefined;
  const again = checker.check(pared(claim, table, checker), { admits: (cell) => series.has(cell.series) });
  const [cell, another] = cellsOf(again);
  const isTaken = taken.some(
    ({ labels, metric, statistic }) =>
      labels === cell?.labels && metric === cell.metric && statistic === cell.statistic,
  );
  return again.grounds && cell && !another && !isTaken ? again : undefined;
}

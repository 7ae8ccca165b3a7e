// One result cannot be the source of two different figures of a table.

import type { Cell } from "../../cell.ts";
import type { Statement } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { picksCells } from "../../query.ts";
import { type Checked, cellsOf, differs, undecided } from "../checked.ts";

/** One line may give a result twice, as real time and as CPU time. */
const resultOf = ({ value, sources: [at] }: Cell): string => [at?.file, at?.line, value].join();

/** Leaves a value undecided that differs from a result which another figure of its table was taken for as well. */
export function withholdShared(checked: ReadonlyMap<Statement, Checked>): void {
  const values = [...checked].flatMap(([{ table }, one]) => {
    const [cell, another] = one.judgement.grounds ? cellsOf(one.judgement) : [];
    const isCopy = table && cell && !another && one.claim.kind === "value" && one.judgement.basis === "files";
    return isCopy && !picksCells(one.claim.query) ? { one, place: `${table.line} ${resultOf(cell)}` } : [];
  });
  const message = "Its row in the source is also that of another figure of the table, so it may have none of its own";
  for (const sharing of groupBy(values, ({ place }) => place).values()) {
    if (new Set(sharing.map(({ one }) => one.claim.figure?.value)).size < 2) continue;
    for (const { one } of sharing) if (differs(one.judgement)) one.judgement = undecided(one.judgement, message);
  }
}

// A table whose one column is all 1.0 has each of its other figures as a multiple of that column's.

import { MOSTLY } from "../check/against.ts";
import type { Checker } from "../check/checker.ts";
import type { Claim, Direction, Scope, Statement } from "../model.ts";
import { parseUnit } from "../quantity/units.ts";
import { nameKey } from "../quantity/words.ts";
import type { Checked } from "./checked.ts";
import { cellsOf } from "./checked.ts";
import type { Entry, Grid } from "./grid.ts";

const FEWEST = 3;

const isMultiple = ({ figure }: Entry): boolean => figure.high === null && (figure.unit?.base ?? "x") === "x";

const isAside = (part: Scope): boolean => part.kind === "words" && part.role === "aside";

/** Its header may be read as a subject or as a label, so its words are taken out of both. */
function asRatio({ claim, figure, header }: Entry, baseline: string, direction: Direction): Claim {
  return {
    ...claim,
    kind: "ratio",
    direction,
    undirected: false,
    subject: { text: header },
    baseline: { kind: "named", names: [{ text: baseline }] },
    scope: claim.scope.filter((part) => !isAside(part) && nameKey(part.text) !== nameKey(header)),
    // It is arithmetic, so a larger gap bears it out no more than a smaller one.
    figure: { ...figure, unit: parseUnit("x") ?? null, minimised: true },
  };
}

/** Whether the multiples are of times or of speeds, most of them must show. */
export function checkNormalised(grid: Grid, checker: Checker): [Statement, Checked][] {
  const [unit, another] = grid.columns.filter((column) => column.every(({ figure }) => figure.value === 1));
  if (!unit?.[0] || unit.length < 2 || another || !grid.entries.every(isMultiple)) return [];
  const { header } = unit[0];
  const entries = grid.entries.filter((entry) => !unit.includes(entry));
  for (const direction of ["slower", "faster"] as const) {
    const all = entries.map((entry): [Statement, Checked] => {
      const claim = asRatio(entry, header, direction);
      return [entry.statement, { claim, judgement: checker.check(claim) }];
    });
    const decided = all.filter(([, { judgement }]) => judgement.grounds !== null && cellsOf(judgement).length === 1);
    const held = decided.filter(([, { judgement }]) => judgement.verdict === "reproduced").length;
    if (held >= Math.max(FEWEST, MOSTLY * decided.length)) return decided;
  }
  return [];
}

// The values that a comparison's own sentence gives, which show what rows it is about.

import type { Cell } from "../cell.ts";
import type { Claim, ClaimedFigure, Statement } from "../model.ts";
import { hasDigits } from "../quantity/digits.ts";
import { factorsFor, gives } from "./value-index.ts";

export function valuesInSentence({ nearby = [], around = "" }: Statement, { sentence }: Claim): ClaimedFigure[] {
  const start = around.indexOf(sentence);
  return nearby.filter(
    (figure) =>
      figure.unit && figure.span.start >= start && figure.span.end <= start + sentence.length && hasDigits(figure, 2),
  );
}

export const isValueOf = (figure: ClaimedFigure, cell: Cell): boolean =>
  factorsFor(figure, cell).some((factor) => gives(figure, { cell, factor }));

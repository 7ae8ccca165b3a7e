import type { Accused } from "./accused.ts";
import { OF_ROWS } from "./rows.ts";
import { OF_SIDES } from "./sides.ts";
import { OF_WORDING } from "./wording.ts";

/** What a sentence whose figure the rows do not give may well mean instead. */
export const otherMeaning = (accused: Accused): string | undefined =>
  [...OF_WORDING, ...OF_SIDES, ...OF_ROWS].map((objection) => objection(accused)).find((reason) => reason !== false);

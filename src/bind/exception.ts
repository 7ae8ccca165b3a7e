import type { Problem, Scope } from "../model.ts";
import { coverOf, place } from "./placement.ts";
import type { Narrowed } from "./scope.ts";
import { readName } from "./terms.ts";

/** Leaves out the rows and the rivals that have all the words of an exception. Gives the problem if it picks out none. */
export function applyException(state: Narrowed, { text, span }: Scope): Problem | undefined {
  const wording = readName(text);
  const placement = place(wording, state.cells.flat(), true);
  const kept = state.cells.map((cells) => cells.filter((cell) => (wording.strong & ~coverOf(placement, cell)) !== 0));
  if (kept[0]?.length && kept.flat().length < state.cells.flat().length) {
    state.cells = kept;
    return undefined;
  }
  return {
    message: `it leaves out "${text}", which picks out none of the rows that fit`,
    hint: "Say which rows are meant, with a query's `where`.",
    span,
  };
}

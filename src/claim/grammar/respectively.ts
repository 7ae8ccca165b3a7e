import type { Draft } from "./draft.ts";
import { leansOnNext } from "./figure-strength.ts";
import { type Stretch, says } from "./stretch.ts";

/** "3x and 5x faster than B and C, respectively": the last figures go in order with a list of as many rivals, cases or subjects. */
function dealInOrder(drafts: readonly Draft[]): boolean {
  const { baseline, trailing = [], subject, alsoOf = [] } = drafts.at(-1) ?? {};
  const deal = <Item>(items: readonly Item[], give: (draft: Draft, item: Item) => void): boolean => {
    const takers = drafts.slice(-items.length);
    if (items.length < 2 || takers.length < items.length) return false;
    for (const [i, item] of items.entries()) give(takers[i] as Draft, item);
    return true;
  };
  const firstListed = trailing.findIndex((one) => one.kind === "words" && one.listed);
  const cases = firstListed > 0 ? trailing.slice(firstListed - 1) : [];
  const listing = trailing.find((one) => one.kind === "equals");
  return (
    deal(baseline?.kind === "named" ? baseline.names : [], (draft, name) => {
      draft.baseline = { kind: "named", names: [name] };
    }) ||
    deal(cases, (draft, one) => {
      draft.trailing = [...trailing.slice(0, firstListed - 1), one.kind === "words" ? { ...one, listed: false } : one];
    }) ||
    deal(listing?.values ?? [], (draft, value) => {
      draft.trailing = trailing.map((one) => (one === listing ? { ...listing, values: [value] } : one));
    }) ||
    deal(subject ? [subject, ...alsoOf] : [], (draft, name) => {
      [draft.subject, draft.alsoOf] = [name, undefined];
    })
  );
}

/** The same order is meant where the word is left out, if one figure leans on the next. */
export function pairInOrder(drafts: readonly Draft[], tokens: Stretch): void {
  if (!tokens.some((token) => says(token, "respectively"))) {
    const [first] = drafts;
    if (first && drafts.length === 2 && leansOnNext(tokens, tokens.indexOf(first.anchor))) dealInOrder(drafts);
    return;
  }
  if (dealInOrder(drafts)) return;
  const problem = { message: "Its figures cannot be paired with its names.", hint: "Write one claim for each." };
  for (const draft of drafts.slice(-2)) draft.doubt ??= problem;
}

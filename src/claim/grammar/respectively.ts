import type { Draft } from "./draft.ts";

/** "3x and 5x faster than B and C, respectively": the last figures go in order with a list of as many rivals, cases or subjects. */
export function pairInOrder(drafts: readonly Draft[]): void {
  const { baseline, trailing = [], subject, alsoOf = [] } = drafts.at(-1) ?? {};
  const deal = <Item>(items: readonly Item[], give: (draft: Draft, item: Item) => void): boolean => {
    const takers = drafts.slice(-items.length);
    if (items.length < 2 || takers.length < items.length) return false;
    for (const [i, item] of items.entries()) give(takers[i] as Draft, item);
    return true;
  };
  const firstListed = trailing.findIndex((one) => one.kind === "words" && one.listed);
  const cases = firstListed > 0 ? trailing.slice(firstListed - 1) : [];
  const isDealt =
    deal(baseline?.kind === "named" ? baseline.names : [], (draft, name) => {
      draft.baseline = { kind: "named", names: [name] };
    }) ||
    deal(cases, (draft, one) => {
      draft.trailing = [...trailing.slice(0, firstListed - 1), one.kind === "words" ? { ...one, listed: false } : one];
    }) ||
    deal(subject ? [subject, ...alsoOf] : [], (draft, name) => {
      [draft.subject, draft.alsoOf] = [name, undefined];
    });
  const problem = { message: "Its figures cannot be paired with its names.", hint: "Write one claim for each." };
  if (!isDealt) for (const draft of drafts.slice(-2)) draft.doubt ??= problem;
}

// Claims in one sentence share what only one of them says: "7x lower overhead and 9x less memory than B".

import type { Draft } from "./draft.ts";
import { inherit, measures } from "./inherit.ts";
import { pairInOrder } from "./respectively.ts";
import { settlePairs } from "./sides.ts";
import { phraseOf, type Stretch, says } from "./stretch.ts";
import { areEndsOfSweep } from "./sweep.ts";

const compares = (draft: Draft): boolean => draft.form !== "value";

function shareBaseline(draft: Draft, other: Draft): void {
  if (!compares(draft) || draft.baseline || !other.baseline || other.form === "superlative") return;
  draft.baseline = other.baseline;
  if (other.parts.baseline) draft.parts.baseline = other.parts.baseline;
}

function shareScope(draft: Draft, other: Draft): void {
  if (draft.trailing.length > 0) return;
  draft.trailing = [...other.trailing];
  if (other.parts.trailing) draft.parts.trailing = other.parts.trailing;
}

/** In "A beats B by 10% and C by 20%", C stands where B does. */
function takeObject(draft: Draft, previous: Draft): void {
  const isEcho = draft.link === "by" && draft.parts.verb === undefined && previous.anchor.kind === "contest";
  if (!isEcho || !draft.subject || draft.baseline || previous.baseline?.kind !== "named") return;
  draft.baseline = { kind: "named", names: [phraseOf(draft.subject)] };
  [draft.subject, draft.parts.subject, draft.contested] = [undefined, undefined, previous.contested];
}

/** "1.4x faster to 1.2x slower" gives the two ends of one spread, and neither figure is said of every row. */
function settleEnds(first: Draft, second: Draft): void {
  const opening = first.head.at(-1);
  const isLinked = says(second.head[0], "to") || (says(second.head[0], "and") && says(opening, "between"));
  if (!isLinked || second.head.length !== 1 || !first.figure || !second.figure || !compares(first)) return;
  if (!first.sense || !second.sense) return;
  const isOneWay = first.sense.direction === second.sense.direction;
  first.figure = isOneWay ? { ...first.figure, high: second.figure.value } : { ...first.figure, hedge: "up-to" };
  second.figure = { ...second.figure, hedge: "up-to" };
}

export function shareParts(drafts: Draft[], tokens: Stretch): void {
  settlePairs(drafts, measures);
  drafts.forEach((draft, i) => {
    const previous = drafts[i - 1];
    if (previous && areEndsOfSweep(previous, draft)) previous.side = undefined;
    else if (previous) settleEnds(previous, draft);
    if (previous) takeObject(draft, previous);
    if (previous) inherit(draft, previous, drafts.slice(0, i), tokens);
  });
  const pairs = drafts.slice(1).map((draft, i) => [drafts[i] as Draft, draft] as const);
  const together = pairs.filter(([, second]) => second.inherited || second.form === "value");
  for (const [first, second] of together.toReversed()) {
    if (first.form === "comparison" && !first.sense && !first.verb?.sense && second.sense) {
      first.sense = second.sense;
      if (first.metric.length === 0) first.metric = second.metric;
    }
    if (first.link === "from" && first.metric.length === 0) first.metric = second.metric;
    if (first.trailing.length === 0 || second.trailing.length === 0 || second.parts.baseline)
      shareBaseline(first, second);
    // A figure in brackets goes with the phrase before it.
    if (!says(first.head.at(-1), "(") || !drafts[drafts.indexOf(first) - 1]?.trailing.length) shareScope(first, second);
    if (second.summary && compares(first) && first.figure?.hedge !== "up-to") first.summary ??= second.summary;
  }
  // "Compared with B, …" holds for the whole sentence.
  const [opening] = drafts;
  if (opening?.parts.baseline && opening.parts.baseline.end < opening.anchor.start)
    for (const draft of drafts.slice(1)) shareBaseline(draft, opening);
  for (const [first, second] of together) {
    shareBaseline(second, first);
    shareScope(second, first);
    if (first.summary && second.figure?.hedge !== "up-to" && (compares(second) || second.metric.length === 0))
      second.summary ??= first.summary;
  }
  pairInOrder(drafts, tokens);
}

// Whether a comparison with a figure is about performance. The less its own words say, the more support it needs.

import { PERFORMANCE, STORED } from "../../vocabulary/cues.ts";
import { GAINS, PRONOUNS, SIZED_THINGS } from "../../vocabulary/grammar.ts";
import { looksLikeName } from "../grammar/phrases.ts";
import type { ReadClaim } from "../grammar/sentence.ts";
import type { Stretch } from "../grammar/stretch.ts";
import { namesWork } from "./measured.ts";
import { mentions } from "./mentions.ts";
import type { Surroundings } from "./stance.ts";
import { speaksOfSpeed } from "./unfigured.ts";

/** A reading, and what speaks for it. */
interface Signs extends ReadClaim {
  around: Surroundings;
  /** Another reading of the sentence is a claim. */
  accompanied: boolean;
  /** The sentence has a word of performance. */
  cued: boolean;
  /** The baseline is written like a product's name. */
  rival: boolean;
  /** Both sides are named. */
  twoNames: boolean;
  /** The claim's own words. */
  own: Stretch;
  base: string;
}

function signsOf(around: Surroundings, reading: ReadClaim, accompanied: boolean): Signs {
  const { claim, draft } = reading;
  const names = claim.baseline?.kind === "named" ? claim.baseline.names : undefined;
  return {
    ...reading,
    around,
    accompanied,
    cued: mentions(around.sentence, PERFORMANCE),
    rival: around.sentence.some((token) => token.start === names?.[0]?.span?.start && looksLikeName(token)),
    twoNames: names !== undefined && draft.subject !== undefined,
    own: [...around.core, ...draft.metric.flat()],
    base: claim.figure?.unit?.base ?? "",
  };
}

const isPrice = ({ claim: { metric, baseline }, base, cued }: Signs): boolean =>
  base === "USD" || (metric.family === "cost" && baseline?.kind !== "named" && !cued);

/** With no direction, as in "run twice" and "align by 16 bytes", it takes a metric, or a ratio that looks measured. */
const countsUndirected = ({ claim: { figure, metric }, draft, base }: Signs): boolean =>
  base === "x" ? !Number.isInteger(figure?.value) && /[x×]$/i.test(draft.anchor.text) : metric.family !== null;

/** Anything may have a size: "a 2x larger alphabet". Only a bare "smaller" needs no support. */
function countsAsSize({ claim: { metric, direction }, around, own, accompanied, rival, cued }: Signs): boolean {
  if (accompanied || rival || cued) return true;
  if (metric.words.length > 0) return metric.words.some((word) => SIZED_THINGS.has(word)) || mentions(own, STORED);
  return direction !== "higher" || mentions(around.sentence, STORED);
}

/** What is boasted of as growing is mostly a business's, and what is boasted of as falling mostly a machine's. */
function countsWithUnknownMetric({ claim: { direction }, draft, own, accompanied, rival }: Signs): boolean {
  if (direction === "lower" && draft.figure?.sign !== "-") return true;
  return accompanied || rival || mentions(own, PERFORMANCE) || (namesWork(own) && direction !== "higher");
}

const countsAsParity = ({ around, draft, base, twoNames, rival }: Signs): boolean =>
  speaksOfSpeed(around) || (/^[x%]$/.test(base) && (twoNames || rival || draft.verb?.root === "run"));

function countsWithoutMetric({ claim, draft, around, base, cued, twoNames, rival, accompanied }: Signs): boolean {
  if (cued || twoNames || accompanied || (rival && draft.anchor.kind === "contest")) return true;
  if (claim.direction === "lower" && draft.link === "by") return true;
  if (draft.figure?.sign && namesWork(around.sentence)) return true;
  const namesOther = claim.baseline?.kind === "named" && !PRONOUNS.has(claim.baseline.names[0]?.text ?? "");
  return base === "x" && (namesOther || GAINS.has(draft.comparing ?? ""));
}

export function comparesPerformance(around: Surroundings, reading: ReadClaim, accompanied: boolean): boolean {
  const signs = signsOf(around, reading, accompanied);
  const { metric, direction, kind } = reading.claim;
  const { sense, anchor } = reading.draft;
  if (isPrice(signs)) return false;
  if (direction === "faster" || direction === "slower") return true;
  if (kind === "ratio" && !sense && !/\d/.test(anchor.text)) return false;
  if (kind !== "parity" && !sense && !accompanied) return countsUndirected(signs);
  if (kind === "difference" && signs.base !== "") return true;
  if (metric.family === "size") return countsAsSize(signs);
  if (metric.family !== null || metric.statistic !== null) return true;
  if (metric.words.length > 0) return countsWithUnknownMetric(signs);
  return kind === "parity" ? countsAsParity(signs) : countsWithoutMetric(signs);
}

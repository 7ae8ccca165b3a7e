import type { Baseline, Problem, Scope, Span } from "../../model.ts";
import type { Sense } from "../../vocabulary/grammar.ts";
import type { Verb } from "../../vocabulary/verbs.ts";
import type { WrittenFigure } from "./figure.ts";
import type { Stretch } from "./stretch.ts";
import type { Token } from "./tokens.ts";

/** A claim while it is being read. Its parts may still come from the claims beside it. */
export interface Draft {
  /** `share` is "2x the throughput of" or "half the memory of". */
  form: "value" | "comparison" | "share" | "superlative" | "parity";
  anchor: Token;
  figure?: WrittenFigure;
  sense?: Sense;
  /** The word that gave the sense. */
  comparing?: string;
  /** "Beats" and "ahead of" speak of speed unless a metric is named. */
  contested?: boolean;
  metric: Stretch[];
  /** What a verb or an adverb says of the metric. */
  implied: string[];
  /** "On average", "overall": the figure may sum up many rows. */
  summary?: Token;
  /** "Slightly": the gap is small. */
  slight?: boolean;
  subject?: Stretch;
  /** "A and B both take": the same is said of each of these. */
  alsoOf?: Stretch[];
  /** "With X" after the subject: part of its name or a scope, as the claim has two sides or one. */
  modifier?: Stretch;
  /** The subject is not this clause's own. */
  inherited?: boolean;
  verb?: Verb;
  /** The preposition just before the figure. */
  link?: string;
  baseline?: Baseline;
  /** The figure belongs to the other side of a comparison, or to an earlier state. */
  side?: "rival" | "earlier";
  /** The first figure of "3 ms vs 6 ms" after a comparison. */
  paired?: boolean;
  /** Scope from before the anchor, which holds for the claims that follow as well. */
  leading: Scope[];
  trailing: Scope[];
  /** Where each part is written, to make one claim of several stand alone. */
  parts: { subject?: Span; verb?: Span; own: Span; baseline?: Span; trailing?: Span };
  /** The tokens from the end of the last claim to this one's anchor. */
  head: Stretch;
  /** The first few tokens after the anchor. */
  following: Stretch;
  /** Words that have no place in the claim. */
  unplaced: Stretch[];
  /** Brackets that hold a sentence of their own. */
  remarks: Stretch[];
  /** Something was not understood that could change the meaning. */
  doubt?: Problem;
}

/** Whether it is the metric that does something, as in "latency falls", and not the subject that "cuts latency". */
export const isMetricSubject = ({ metric, parts }: Draft): boolean =>
  metric.length > 0 && metric.flat().every(({ end }) => end <= (parts.verb?.start ?? 0));

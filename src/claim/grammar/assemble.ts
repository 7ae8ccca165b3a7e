import type { Baseline, Claim, ClaimedFigure, ClaimKind, Direction, Phrase, Scope, Span } from "../../model.ts";
import { parseUnit } from "../../quantity/units.ts";
import { nameKey } from "../../quantity/words.ts";
import { BEFORE_THE_CHANGE } from "../../vocabulary/scope.ts";
import type { Draft } from "./draft.ts";
import { metricOf } from "./metric.ts";
import { namesMetric } from "./phrases.ts";
import { readScope } from "./scope.ts";
import { is, phraseOf, says } from "./stretch.ts";
import { settleCeiling, settleOver, withWins } from "./summary.ts";

/** The subject of a figure after "vs" that names no one. It must not fall to the default subject. */
const UNNAMED_RIVAL = "the other side";

function kindOf({ form, figure }: Draft): ClaimKind {
  if (form === "value" || form === "parity") return form;
  if (figure === undefined) return "rank";
  if (form === "share") return "ratio";
  if (figure.unit?.base === "x") return "ratio";
  return figure.unit?.base === "%" ? "percent" : "difference";
}

function directionOf(draft: Draft): Direction | null {
  if (draft.form === "value" || draft.form === "parity") return null;
  const direction = draft.sense?.direction ?? "better";
  const measured = draft.metric.some(namesMetric);
  if (/long|short/.test(draft.comparing ?? "") && !measured) return direction === "higher" ? "slower" : "faster";
  if (draft.metric.flat().some((token) => says(token, "performance", "perf"))) {
    return direction === "higher" || direction === "better" || direction === "faster" ? "faster" : "slower";
  }
  return direction;
}

/** A share, and a bare figure that follows one, are taken as `higher` though no word says so. */
const isUndirected = (draft: Draft): boolean =>
  kindOf(draft) === "ratio" &&
  !(draft.baseline || draft.comparing || draft.verb?.sense) &&
  (draft.sense?.direction ?? "higher") === "higher";

const MINIMISER = /\b(?:only|just|merely|exactly|a mere) (?:about |around |roughly |~)?$/i;

function figureOf(draft: Draft, sentence: string): ClaimedFigure | null {
  if (draft.figure === undefined) return null;
  const { value, high, unit, tolerance, hedge, exclusive, span } = draft.figure;
  const minimised = MINIMISER.test(sentence.slice(Math.max(0, span.start - 20), span.start));
  // "Can be 4x faster" is said of the best case.
  const isBestCase =
    hedge === "exact" && high === null && draft.form === "comparison" && draft.head.some((token) => says(token, "can"));
  const figure = {
    value,
    high,
    unit,
    tolerance,
    hedge: isBestCase ? ("up-to" as const) : hedge,
    exclusive,
    span,
    ...(minimised && { minimised }),
  };
  if (draft.form !== "share" || unit?.base !== "%") return figure;
  return {
    ...figure,
    share: true,
    value: value / 100,
    high: high && high / 100,
    tolerance: tolerance / 100,
    unit: parseUnit("x") ?? null,
  };
}

/** "A third less" and "cut by half" leave a share of the baseline; "half as fast" is one already. */
function settleFraction(draft: Draft): void {
  const { figure, sense } = draft;
  if (!figure?.fraction || draft.form !== "comparison" || draft.comparing?.startsWith("as ")) return;
  if (figure.value === 0.5 && sense?.direction === "lower") {
    const flipped = figure.hedge === "at-least" ? "at-most" : figure.hedge === "at-most" ? "at-least" : figure.hedge;
    draft.figure = { ...figure, hedge: flipped };
    draft.sense = { ...sense, direction: "higher" };
  } else {
    draft.figure = {
      ...figure,
      value: figure.value * 100,
      tolerance: figure.tolerance * 100,
      unit: parseUnit("%") ?? null,
    };
  }
}

function baselineOf(draft: Draft, subject: Phrase | null): Baseline | null {
  const { baseline } = draft;
  if (draft.form === "value") return null;
  if (baseline?.kind !== "named" || draft.form !== "superlative") return baseline ?? { kind: "unnamed" };
  const names = baseline.names.filter(({ text }) => nameKey(text) !== nameKey(subject?.text ?? ""));
  return names.length > 0 ? { kind: "named", names } : { kind: "best" };
}

/** One claim of several, with the parts that it shares written out. */
function standAlone(sentence: string, { parts, subject, side }: Draft): string {
  const { own } = parts;
  const outside = (span: Span | undefined): string[] =>
    span && (span.end <= own.start || span.start >= own.end) ? [sentence.slice(span.start, span.end)] : [];
  const opening =
    side === "rival" ? [] : [...outside(subject || parts.verb ? parts.subject : undefined), ...outside(parts.verb)];
  const owner = side === "rival" && subject ? outside(phraseOf(subject).span).map((name) => `${name}:`) : [];
  const text = [
    ...owner,
    ...opening,
    sentence.slice(own.start, own.end),
    ...outside(parts.baseline),
    ...outside(parts.trailing),
  ].join(" ");
  return text.split("(").length > text.split(")").length ? `${text})` : text;
}

export function assemble(sentence: string, draft: Draft, alone: boolean, fallback: string | undefined): Claim {
  settleFraction(draft);
  const direction = directionOf(draft);
  settleCeiling(draft);
  const over = settleOver(draft);
  const { metric, scope: described } = metricOf(draft, direction);
  const twoSided = draft.form !== "value" && draft.baseline?.kind !== "scope";
  const modifier = draft.modifier ?? [];
  const name = draft.subject && phraseOf(twoSided ? [...draft.subject, ...modifier] : draft.subject);
  const unnamed = draft.side === "rival" ? UNNAMED_RIVAL : fallback;
  const subject = name ?? (unnamed === undefined ? null : { text: unnamed });
  const scope: Scope[] = [
    ...(twoSided ? [] : readScope(modifier.filter((token) => !is(token, "break")))),
    ...draft.leading,
    ...described,
    ...draft.trailing,
  ];
  if (draft.side === "earlier") scope.push({ kind: "words", role: "scope", text: BEFORE_THE_CHANGE });
  return withWins({
    sentence,
    text: alone ? sentence : standAlone(sentence, draft),
    span: alone ? { start: 0, end: sentence.length } : draft.parts.own,
    kind: kindOf(draft),
    subject,
    metric,
    figure: figureOf(draft, sentence),
    direction,
    baseline: baselineOf(draft, subject),
    scope,
    ...(over && { over }),
    ...(isUndirected(draft) && metric.family === null && { undirected: true }),
    ...(draft.slight && !draft.figure && { slight: true }),
  });
}

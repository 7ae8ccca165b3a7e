import type { Claim, Scope, Span } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { splitWords, stem } from "../../quantity/words.ts";
import { QUALITIES } from "../../vocabulary/cues.ts";
import { OWN_SET_UP, PRAISE, TASKS } from "../../vocabulary/scope.ts";
import { phraseEnd, readScope } from "../grammar/scope.ts";
import { type ReadClaim, readSentence } from "../grammar/sentence.ts";
import { is, phraseOf, type Stretch, says, skip } from "../grammar/stretch.ts";
import { doubtfulIn } from "./doubtful.ts";
import { withExceptions } from "./exceptions.ts";
import { claimsAmong } from "./is-claim.ts";
import { inTime } from "./past.ts";

const CONDITIONAL = /^(?:if|unless|provided|assuming|not|except|excluding)$/;

/** "Not on Windows" restricts, while "slower, not neutral" and "not bad" are remarks. */
const isContrast = (run: Stretch, at: number): boolean =>
  says(run[at + 1], "only", "just") ||
  (says(run[at], "not") && !is(run[at + 1], "preposition") && !says(run[at + 1], "counting"));

/** Of the words that the grammar left over, those that restrict the claim: "…, but only on Linux". The rest is remark. */
function restrictionsIn(run: Stretch): Scope[] {
  const scopes: Scope[] = [];
  for (let at = 0; at < run.length; ) {
    if (says(run[at], ";", "because", "since", "thanks to", "due to", "so", "which", "whereas")) break;
    const start = skip(run, at, "break", "and", "adverb");
    const end = skip(
      run,
      start + 1,
      ...(["word", "article", "auxiliary", "possessive", "preposition", "adverb", "negation"] as const),
    );
    const clause = run.slice(start, end);
    if (says(run[start], "when", "where", "once") && is(run[start - 1], "adverb")) {
      scopes.push(...readScope(clause));
    } else if (CONDITIONAL.test(run[start]?.word ?? "") && !isContrast(run, start)) {
      scopes.push({ kind: "words", role: "scope", ...phraseOf(says(run[start], "if") ? clause.slice(1) : clause) });
    } else if (
      is(run[start], "preposition") &&
      !says(run[start], "including") &&
      !clause.some((token) => is(token, "auxiliary"))
    ) {
      for (let from = 0; from < clause.length; from = phraseEnd(clause, from))
        scopes.push(...readScope(clause.slice(from, phraseEnd(clause, from))));
    }
    at = start === at + 1 && says(run[at], "because") ? run.length : Math.max(end, at + 1);
  }
  return scopes;
}

/** In a document a label mostly announces its claim: "Predictable: a p99 of 25 ms". */
function asContext(scope: Scope, sentence: string): Scope {
  if (scope.kind !== "words") return scope;
  const before = sentence.slice(0, scope.span?.start ?? 0);
  const opensWithDash = scope.span && /(?:^|: )$/.test(before) && /^ [—–] /.test(sentence.slice(scope.span.end));
  return scope.role === "label" || opensWithDash ? { ...scope, role: "context" } : scope;
}

/** "A reaches 12,904 req/s. B reaches 6,450": a bare figure of a named subject is in the unit of the one before it. */
function withUnitOf(previous: Claim | undefined, { claim, draft }: ReadClaim): Claim | undefined {
  const unit = previous?.kind === "value" ? previous.figure?.unit : undefined;
  const { figure, metric, subject, kind } = claim;
  const isBare = kind === "value" && figure?.unit === null && metric.family === null && metric.words.length === 0;
  if (!unit || !previous || !isBare || !subject?.span || !draft.verb || is(draft.following[0], "word"))
    return undefined;
  const size = figure.value / (previous.figure?.value ?? 0);
  return size > 0.01 && size < 100
    ? {
        ...claim,
        scope: [...claim.scope, ...previous.scope.map(({ span: _, ...one }) => one)],
        metric: { ...previous.metric, span: undefined },
        figure: { ...figure, unit },
      }
    : undefined;
}

const RESTRICTS =
  /(?:^|\W)(?:on|with|without|when|while|for|in|at|under|using|if|across|over|unless|where|once|after)\W+(?:(?:the|an?|both|all|our|its) )?$/i;

/** A README's sentences run on. Words that no preposition brings in, and that name no task, may be a mere remark. */
function asAside(scope: Scope, sentence: string): Scope {
  if (scope.kind === "words" && !scope.span && /^(?:better|worse)$/.test(scope.text))
    return { ...scope, role: "aside" };
  if (scope.kind !== "words" || scope.role !== "scope" || !scope.span) return scope;
  // "Memory stays tiny" says nothing of inputs.
  if (
    /\b(?:is|are|was|were|stay(?:s|ed)?|remain(?:s|ed)?) $/.test(sentence.slice(0, scope.span.start)) &&
    PRAISE.has(stem(scope.text))
  )
    return { ...scope, role: "context" };
  if (OWN_SET_UP.test(scope.text)) return { ...scope, role: "setting" };
  // "(recommended for quality)" is one remark, whatever prepositions it has.
  if (/\(\p{Ll}+ed (?:\p{Ll}+ )+$/u.test(sentence.slice(0, scope.span.start))) return { ...scope, role: "aside" };
  const brought =
    RESTRICTS.test(sentence.slice(0, scope.span.start)) ||
    /^(?:without|not?|unless|except\w*|before)\b/i.test(scope.text);
  const telling = splitWords(scope.text).some((word) => TASKS.has(stem(word)) || word.startsWith("non"));
  return (brought && !scope.text.startsWith("depending")) || telling ? scope : { ...scope, role: "aside" };
}

/** "With zero allocations" and "at the cost of durability" say more of the subject, and pick no rows. */
const isFurtherBoast = ({ text }: Scope): boolean =>
  /(?:\bzero[- ]|^(?:[\d,]+|a single|one) )(?:alloc|error|fail|depend)|^[\d.,]+ ?\p{L}s\/op$|^the (?:cost|expense|price) of\b|^(?:maintain|keep|preserv|retain|remain|stay|offer|provid|deliver)ing\b|^producing (?:identical|the same)\b| (?:following closely|close behind|a close second)$/iu.test(
    text,
  ) ||
  (/^[~<>]?[\d.,]+ ?% \p{L}/u.test(text) && QUALITIES.test(text)) ||
  (/^the (?:lowest|highest|least) /.test(text) && readMetricName(text).family !== null);

/** In "the fastest, with zero allocations on every path" the last phrase may belong to the further boast alone. */
function asBoastsOwn(scope: Scope, sentence: string): Scope {
  const follows = /\bwith (?:zero|no) (?:\w+ ){1,2}(?:on|in|for) (?:\w+ )?$/i.test(
    sentence.slice(0, scope.span?.start ?? 0),
  );
  return follows && scope.kind === "words" && scope.role !== "context" ? { ...scope, role: "setting" } : scope;
}

/** "Always faster, even on scans" is about the other cases too. */
const isHardestCase = ({ span }: Scope, { scope, sentence }: Claim): boolean =>
  scope.some(({ kind }) => kind === "every") && /\beven \w+ (?:the )?$/.test(sentence.slice(0, span?.start ?? 0));

/** "And we have not tuned it" restricts nothing. */
const isOwnClause = ({ span }: Scope, sentence: string): boolean =>
  span !== undefined && /\b(?:and|but) (?:we|I|you|it|they)(?: \w+|['’]\w+)? $/.test(sentence.slice(0, span.start));

/**
 * The claims that one sentence of a document makes, and the `doubtful` figures that may be claims.
 * `pinned` are the words that pins have, and `previous` is the last claim of the sentence before it.
 */
export function readProse(
  sentence: string,
  subject: string | undefined,
  { pinned = [], previous }: { pinned?: readonly Span[]; previous?: Claim } = {},
): { claims: Claim[]; doubtful: Claim[] } {
  const read = readSentence(sentence, subject);
  const { tokens, readings, rest } = read;
  // A product may be called Fastest.
  const sure = claimsAmong(readings, tokens).filter(({ draft }) => draft.anchor.text !== subject);
  const [closing, opening] = [restrictionsIn(rest), (readings[0]?.draft.unplaced ?? []).flatMap(restrictionsIn)];
  const finished = (reading: ReadClaim, words = tokens): Claim => {
    const claim = inTime(reading, words);
    const scope = [...claim.scope.map((one) => asContext(one, sentence)), ...opening, ...closing]
      .map((one) => asBoastsOwn(asAside(one, sentence), sentence))
      .filter((one) => !isOwnClause(one, sentence) && !isHardestCase(one, claim) && !isFurtherBoast(one));
    return withExceptions({ ...claim, scope });
  };
  const [claims, open]: [Claim[], ReadClaim[]] = [[], []];
  for (const [i, reading] of readings.entries()) {
    const isSure =
      sure.includes(reading) ||
      pinned.some(({ start, end }) => reading.draft.anchor.start < end && start < reading.draft.anchor.end) ||
      (pinned.length > 0 && sure.length === 0 && readings.length === 1);
    const claim = isSure ? reading.claim : withUnitOf(i > 0 ? claims.at(-1) : previous, reading);
    if (claim) claims.push(finished({ ...reading, claim }));
    else open.push(reading);
  }
  return {
    claims,
    doubtful: doubtfulIn(sentence, subject, read, open).map((one) => finished(one.reading, one.tokens)),
  };
}

// The values that a text writes beside a comparison, which are mostly the two that it is of.

import type { ClaimedFigure, Statement } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { is, type Stretch, says, skip } from "../grammar/stretch.ts";
import { type Token, tokenize } from "../grammar/tokens.ts";

const LONGEST = 1500;
const MOST_VALUES = 16;
const SUMS_UP = /^ ?(?:[,—–=:]|--?) (?:(?:which|that) is |that's )?(?:about |roughly )?(?:an? )?$/;

const isRelative = ({ figure }: Token): boolean => /^[x%]$/.test(figure?.unit?.base ?? "");
const isValue = (token: Token): boolean => token.figure?.high === null && !isRelative(token) && /\d/.test(token.text);

/** "3 ms vs 12 ms", "from 12 to 3 ms": two values that the words set against each other. */
function opposedIn(tokens: Stretch): [Token, Token][] {
  return tokens.flatMap((first, at): [Token, Token][] => {
    const link = skip(tokens, at + 1, "word");
    const second = tokens[skip(tokens, link + 1, "word", "possessive", "adverb")];
    const isLinked =
      says(tokens[link], "vs", "vs.", "versus", "against", "→") ||
      (says(tokens[link], "to") && says(tokens[at - 1], "from"));
    return isLinked && second && isValue(first) && isValue(second) ? [[first, second]] : [];
  });
}

/** The pair in brackets after a sentence's only comparison, or just before the brackets that hold it. */
function operandsIn(sentence: string): Statement["operands"] {
  const tokens = tokenize(sentence);
  const [[comparison, another], [pair, more]] = [tokens.filter(isRelative), opposedIn(tokens)];
  if (!comparison || another || !pair || more) return undefined;
  const [from, to] = comparison.start < pair[0].start ? [comparison, pair[0]] : [pair[1], comparison];
  const breaks = tokens.slice(tokens.indexOf(from), tokens.indexOf(to)).filter((token) => is(token, "break", "and"));
  const [first, second] = pair.map(({ figure }) => figure);
  // In "2x faster at the same quality (0.91 vs 0.90)" the pair is of something else.
  const isApart =
    from === comparison &&
    tokens.slice(tokens.indexOf(from), tokens.indexOf(to)).some((token) => says(token, "at", "with", "while", "for"));
  // "From 12 ms to 3 ms, a 4x speedup" sums the pair up.
  const sumsUp = to === comparison && SUMS_UP.test(sentence.slice(from.end, to.start));
  const isOwn = sumsUp || (breaks.length === 1 && says(breaks[0], "(") && !isApart);
  return first && second && isOwn && (first.unit || second.unit) ? [first, second] : undefined;
}

/** The only two values of one kind in a table's row, which a remark there with no baseline of its own compares. */
function operandsInRow(values: readonly ClaimedFigure[], row: string): Statement["operands"] {
  const results = values.filter(({ unit, span }) => unit && span.start > row.indexOf(" | "));
  const [[first, second, more] = [], other] = [...groupBy(results, ({ unit }) => unit?.base ?? "").values()].filter(
    ({ length }) => length > 1,
  );
  return first && second && !more && !other && tokenize(row).filter(isRelative).length === 1
    ? [first, second]
    : undefined;
}

/** Gives each comparison the values of its paragraph or its row. */
export function markOperands(statements: readonly Statement[]): void {
  const known = new Map<string, ClaimedFigure[]>();
  for (const statement of statements) {
    const { claim, around } = statement;
    if (!claim?.figure || around === undefined || !/^(?:ratio|percent)$/.test(claim.kind)) continue;
    const values =
      known.get(around) ??
      tokenize(around.slice(0, LONGEST))
        .filter(isValue)
        .flatMap(({ figure }) => figure ?? []);
    known.set(around, values);
    const at = around.indexOf(claim.sentence) + claim.figure.span.start;
    const distance = ({ span }: ClaimedFigure): number => Math.abs(span.start - at);
    statement.nearby = values.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_VALUES);
    const isRemark = statement.table && !statement.cell && claim.baseline?.kind === "unnamed";
    statement.operands = operandsIn(claim.sentence) ?? (isRemark ? operandsInRow(values, around) : undefined);
  }
}

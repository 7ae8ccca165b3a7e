// "Aside from Beta", "(ignoring the Unicode case)": what a sentence leaves out, wherever in it that is said.
import type { Claim, Scope, Span } from "../../model.ts";

const OPENER =
  /\b(?:ignoring|excluding|except(?: for| on| in| with| at)?|(?:aside|apart) from(?: in| on)?|other than|outside of|besides|not counting|leaving (?:out|aside)|barring|save for|with the exceptions? of|but (?:not|for) (?:on|in|for|with)) (?!that )(?:the )?/gi;
const END = /[,;:()—]|\.(?: |$)| (?:since|because|which|where|as|due|is|are|was|were) |$/;

export function exceptionsIn(sentence: string): { whole: Span; scopes: Scope[] }[] {
  return [...sentence.matchAll(OPENER)].map(({ 0: opener, index }) => {
    const start = index + opener.length;
    const end = start + sentence.slice(start).search(END);
    const names = sentence
      .slice(start, end)
      .replaceAll("`", "")
      .split(/ (?:and|or) /);
    return {
      whole: { start: index, end },
      scopes: names.map((text) => ({ kind: "words", role: "exception", text, span: { start, end } })),
    };
  });
}

/** The claim with its sentence's exceptions, in the place of whatever else their words were taken for. */
export function withExceptions(claim: Claim): Claim {
  const figureAt = claim.figure?.span.start ?? -1;
  const exceptions = exceptionsIn(claim.sentence).filter(({ whole }) => figureAt < whole.start || figureAt > whole.end);
  const isTaken = ({ span }: Scope): boolean =>
    span !== undefined && exceptions.some(({ whole }) => span.start < whole.end && whole.start < span.end);
  return {
    ...claim,
    scope: [...claim.scope.filter((one) => !isTaken(one)), ...exceptions.flatMap(({ scopes }) => scopes)],
  };
}

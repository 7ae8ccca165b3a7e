import type { Scope } from "../../model.ts";
import { stem } from "../../quantity/words.ts";
import { BENCHMARK_WORDS, setOf } from "../../vocabulary/grammar.ts";
import { phrasesOf, SUBJECT_WORDS } from "../../vocabulary/results.ts";
import { TASKS } from "../../vocabulary/scope.ts";
import { isActivity } from "../../vocabulary/verbs.ts";
import type { Draft } from "./draft.ts";
import { looksLikeName } from "./phrases.ts";
import { wordsScope } from "./scope.ts";
import { type Stretch, withoutGrammar } from "./stretch.ts";
import type { Token } from "./tokens.ts";

const QUANTIFIERS = setOf(
  "next, next best, next fastest, next-fastest, second best, second, second-fastest, runner up, all, any, every, each, other, " +
    "others, rest, closest, nearest, fastest, best, strongest, competing, else, of, available, world",
);
const RIVALS = setOf(
  "competition, competitors, competitor, alternatives, alternative, rivals, rival, field, everything, anything",
);
const KINDS = new Set([
  ...phrasesOf(SUBJECT_WORDS),
  ...setOf(
    "one, option, configuration, solution, project, package, module, gem, plugin, service, container, process, interpreter, client",
  ),
]);

export const isKindOfProduct = (word: string): boolean =>
  KINDS.has(word) || KINDS.has(word.replace(/ies$/, "y").replace(/s$/, ""));

/** "Parsers", and any other plural that is named for its work: "renderers", "validators". */
export function isClassOfProducts(token: Token | undefined): boolean {
  if (!token?.word.endsWith("s") || looksLikeName(token)) return false;
  const [, work] = /^(.{3,})[eo]rs$/.exec(token.word) ?? [];
  return isKindOfProduct(token.word) || (work !== undefined && (isActivity(work) || isActivity(`${work}e`)));
}

/** Among results of several operations, "the fastest serializer" and "Alpha's parser" are about one. */
export function workOf(noun: Token | undefined): Scope | undefined {
  const work = [noun?.word.replace(/rs?$/, ""), noun?.word.replace(/[eo]rs?$/, "")].find(
    (word) => word !== noun?.word && TASKS.has(stem(word ?? "")),
  );
  return noun && work ? { ...wordsScope([noun], "context"), text: work } : undefined;
}

/** Whether a baseline stands for all rivals: "the next gateway", "every other parser", "the competition", "popular parsers". */
export function meansAllRivals(run: Stretch): boolean {
  const [first] = withoutGrammar(run);
  // A capital makes a name, but for one in an adjective: "JVM-based parsers".
  if (first === undefined || first.quoted || /^\p{Lu}(?!.*-\p{Ll}+ed$)/u.test(first.text)) return false;
  const isClass = RIVALS.has(run.at(-1)?.word ?? "") || isClassOfProducts(run.at(-1));
  return QUANTIFIERS.has(first.word) || RIVALS.has(first.word) || isClass;
}

/** The noun for the rivals says nothing, but a word before it narrows them: "the fastest Python framework". */
export function readRivals(run: Stretch, draft: Draft): void {
  const words = withoutGrammar(run).filter(
    ({ word, figure }) => !QUANTIFIERS.has(word) && !BENCHMARK_WORDS.has(word) && !(figure && !figure.unit),
  );
  const narrowing = (looksLikeName(words.at(-1)) ? words : words.slice(0, -1)).filter(
    ({ word }) =>
      !RIVALS.has(word) && !isKindOfProduct(word) && !(word === "package" && words.at(-1)?.word.startsWith("manager")),
  );
  if (narrowing.length > 0) draft.trailing.push(wordsScope(narrowing, "setting"));
  const noun = words.at(-1);
  const work = workOf(noun);
  if (work) draft.trailing.push(work);
  else if (noun && !narrowing.includes(noun) && !RIVALS.has(noun.word) && !isKindOfProduct(noun.word)) {
    draft.trailing.push(wordsScope([noun], "context"));
  }
}

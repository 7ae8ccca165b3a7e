import type { Authority } from "../cell.ts";
import { splitWords, stem } from "../quantity/words.ts";
import { LANGUAGES, PAST_PAGES, RESULT_PAGES } from "../vocabulary/files.ts";

const PAGE = /\.(?:md|mdx|markdown|html?|rst|adoc)$/i;
const TRANSLATION =
  /(?:^|\/)(?:readme[._-](?!md$)[a-z]{2}(?:[_-][a-z]{2,4})?\.\w+$|(?:i18n|translations?|locales?)\/)/i;

const hasWord = (path: string, words: ReadonlySet<string>): boolean =>
  splitWords(path).some((word) => words.has(stem(word)));

export const speaksOfResults = (file: string): boolean => hasWord(file, RESULT_PAGES);

/** `docs/ko/guide.md`, `zh-CN/README.md`. */
function isInLanguageFolder(file: string): boolean {
  const [, language = ""] = /(?:^|\/)([a-z]{2})(?:[_-][a-z]{2,4})?\/[^/]+$/i.exec(file) ?? [];
  return LANGUAGES.has(language.toLowerCase()) && /(?:^|\/)(?:docs?\/|readme\.\w+$)/i.test(file);
}

/** A changelog or a translation repeats figures of another day, so it neither bears out nor contradicts today's. */
export function repeatsOldFigures(file: string): boolean {
  const name = file.split("/").at(-1) ?? "";
  // In `release-benchmarks.md` it is the kind of build.
  const words = speaksOfResults(name) ? name.replace(/release(?!\W?notes)/i, "") : name;
  return TRANSLATION.test(file) || (PAGE.test(file) && (hasWord(words, PAST_PAGES) || isInLanguageFolder(file)));
}

/** A page is `vouched` for where the user gave it by name, or where it holds a tool's output and no other figures. */
export function authorityOf(file: string, vouched: boolean): Authority {
  if (!PAGE.test(file)) return "data";
  if (repeatsOldFigures(file)) return "past";
  return vouched || speaksOfResults(file) ? "page" : "notes";
}

import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token } from "marked";
import { remembered } from "../../quantity/remember.ts";

/** marked's inline patterns are slow on long runs of marks, and no cell or note is this long. */
const LONGEST = 1000;
const MARKUP = /[*_`~[<&\\]/;
const FORMATTING =
  /^<(?:!--|\/?(?:a|b|i|u|s|p|em|br|div|sub|sup|img|kbd|ins|big|code|font|mark|nobr|span|small|strong|center)\b)/i;

function textOf(token: Token): string {
  // One tilde means "about". Two strike out a figure that no longer holds.
  if (token.type === "del") return token.raw.startsWith("~~") ? "" : `~${(token.tokens ?? []).map(textOf).join("")}~`;
  if (token.type === "html") return /^<br/i.test(token.raw) ? " " : FORMATTING.test(token.raw) ? "" : token.raw;
  if (token.type === "codespan" || token.type === "escape" || token.type === "image") return token.text;
  if ("tokens" in token && token.tokens) return token.tokens.map(textOf).join("");
  return decodeHTMLStrict(token.raw);
}

const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f|(?<!\S):[a-z\d]+(?:_[a-z\d]+)*:(?!\S)/gu;
const FOOTNOTE = /\[\^[^\]\s]{1,20}\]|<sup>[^<]{0,20}<\/sup>/gi;
const TRAILING_MARK = /(?<=[^*†‡§¹²³⁴⁵⁶⁷⁸⁹ ]) ?[*†‡§¹²³⁴⁵⁶⁷⁸⁹]{1,3}$/;

/** One line of markdown as a reader sees it, without medals and footnote marks. */
export const plainText = remembered(readLine);

function readLine(markdown: string): string {
  if (markdown.length > LONGEST) return markdown.trim();
  const unmarked = MARKUP.test(markdown)
    ? Lexer.lexInline(markdown.replace(FOOTNOTE, ""), { gfm: true }).map(textOf).join("")
    : markdown;
  return undecorated(unmarked);
}

/** Text without medals and footnote marks. */
export function undecorated(written: string): string {
  const text = written.replaceAll("⬆", "↑").replaceAll("⬇", "↓");
  // A tick or a cross alone is the cell's whole meaning.
  const kept = text.replace(EMOJI, "").trim() || text.trim();
  return kept.replace(/\s+/g, " ").replace(TRAILING_MARK, "");
}

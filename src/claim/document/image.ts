import type { Span } from "../../model.ts";
import { type Block, Prose } from "./prose.ts";

/** In a badge's path a doubled dash or underscore stands for itself, and a single underscore for a space. */
const unescaped = (part: string): string => part.replace(/--|__|_/g, (mark) => (mark === "_" ? " " : mark.charAt(0)));

function wordsOf(address: string): string[] {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname !== "img.shields.io") return [];
  const [, written] = /^\/badge\/(.+)/.exec(url.pathname) ?? [];
  if (written === undefined) return ["label", "message"].flatMap((key) => url.searchParams.get(key) ?? []);
  const decoded = new URLSearchParams(`=${written.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("") ?? "";
  // The last part is the colour.
  return decoded
    .split(/(?<!-)-(?!-)/)
    .slice(0, -1)
    .map(unescaped)
    .filter(Boolean);
}

/** What an image says, as a paragraph: a shields.io badge's "p99 latency: 25 ms", or else its description. */
export function imageBlocks(address: string, description: string, { start, end }: Span): Block[] {
  const text = wordsOf(address).join(": ") || description;
  if (!/\d/.test(text)) return [];
  const prose = new Prose();
  prose.standFor(text, { start, end });
  return [{ kind: "paragraph", prose, item: true }];
}

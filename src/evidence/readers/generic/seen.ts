import { formatList } from "../../../quantity/format.ts";
import type { ResultFile } from "../../reader.ts";
import { TIMED } from "./signs.ts";

const MOST_NAMES = 5;
const LONGEST_QUOTE = 60;
const UNKNOWN_FORMATS = ["JSON", "JSON Lines", "YAML", "CSV", "text", "markdown"];

const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

function someKeys(document: unknown): string | undefined {
  const first: unknown = Array.isArray(document) ? document[0] : document;
  const keys = typeof first === "object" && first !== null && !Array.isArray(first) ? Object.keys(first) : [];
  const more = keys.length > MOST_NAMES ? [`${keys.length - MOST_NAMES} more`] : [];
  return keys.length > 0 ? formatList([...keys.slice(0, MOST_NAMES).map(quote), ...more]) : undefined;
}

/** What a file with no results holds instead, and the mapping key that would have it read. */
export function whatWasSeen(file: ResultFile, format: string): string {
  if (!UNKNOWN_FORMATS.includes(format)) return `it looks like the output of ${format}, but holds no whole result`;
  const lines = file.head.split("\n");
  const first = lines.find((line) => line.trim() !== "")?.trim();
  if (first === undefined) return "the file is empty";
  if (format === "JSON") {
    const keys = someKeys(file.json());
    return keys ? `JSON with the keys ${keys}; \`columns\` names a key's metric` : "JSON with no keys";
  }
  if (format !== "text" && format !== "markdown")
    return `${format} that starts with ${quote(first)}; \`columns\` names a column's metric`;
  const at = lines.findIndex((line) => line.length < 500 && TIMED.test(line));
  return at < 0
    ? `${format} with no table of figures and no known tool's output`
    : `${format} with no table, though line ${at + 1} has ${quote(lines[at]?.trim() ?? "")}; a \`lines\` template reads such lines`;
}

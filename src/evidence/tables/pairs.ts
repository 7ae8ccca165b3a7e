// Lines of `key=value` pairs that have the same keys are the rows of a table.
import { parseUnit } from "../../quantity/units.ts";
import type { ResultFile } from "../reader.ts";
import type { Table } from "./table.ts";
import { isRule } from "./text-drawn.ts";

/** A value may be padded to line up, and a number may have its unit after a space. */
const PAIR = /(?<!\S)(\p{L}[\w.]{0,39})=(?: +(?=\d))?([^\s,;=]+)(?:(?<=\d) (\p{L}{1,4}(?:\/s)?)(?![\w.=]))?/gu;
const REMARK = /\([^()]*\)|\[[^[\]]*\]/g;
const FRAMED = /^[-=#]{2,} *(\p{L}.*?)[-=# ]*$/u;
/** More lines than this are a log of requests, which is read as CSV or JSON Lines. */
const MOST_ROWS = 2000;
const [LONGEST_LINE, LONGEST_NAME] = [400, 60];

/** The words that open a line name its row. Words anywhere else may change what it says. */
function fieldsOf(text: string): [key: string, value: string][] {
  const pairs = text.length > LONGEST_LINE || !text.includes("=") ? [] : [...text.matchAll(PAIR)];
  const start = pairs[0]?.index;
  if (pairs.length < 2 || /\p{L}/u.test(text.slice(start).replace(PAIR, "").replace(REMARK, ""))) return [];
  if (pairs.some(([, , , unit]) => unit !== undefined && !parseUnit(unit))) return [];
  const name = text.slice(0, start).replace(/^\W+|\W+$/g, "");
  // A time of day is the mark of a log, whose lines are events.
  if (name.length > LONGEST_NAME || /\d:\d\d/.test(name)) return [];
  const fields = pairs.map(([, key = "", value = "", unit = ""]): [string, string] => [key, `${value} ${unit}`.trim()]);
  return name === "" ? fields : [["name", name], ...fields];
}

export function pairTables(file: ResultFile): Table[] {
  const tables = new Map<string, Table>();
  /** The last title, and the last line that is not indented, which heads the indented ones. */
  let [title, group] = ["", ""];
  /** The line above, where a rule below it would make it a title. */
  let above = "";
  file.eachLine((text, line) => {
    const fields = fieldsOf(text);
    if (fields.length === 0) {
      const words = text.length > LONGEST_LINE ? "" : text.trim();
      const heading = isRule(words) ? above : (FRAMED.exec(words)?.[1] ?? "");
      if (heading !== "") [title, group] = [heading, ""];
      else if (/^\p{L}/u.test(text)) group = words.length > LONGEST_NAME ? "" : words.replace(/:$/, "");
      above = isRule(words) ? "" : words;
      return;
    }
    above = "";
    if (/^\s/.test(text) && group !== "") fields.unshift(["group", group]);
    const header = fields.map(([key]) => key);
    const key = [title, ...header].join("\0");
    const table = tables.get(key) ?? {
      headings: title ? [title] : [],
      notes: {},
      header,
      line,
      decimal: ".",
      rows: [],
    };
    if (table.rows.length <= MOST_ROWS) table.rows.push({ cells: fields.map(([, value]) => value), line });
    tables.set(key, table);
  });
  return [...tables.values()].filter(({ rows }) => rows.length > 1 && rows.length <= MOST_ROWS);
}

import { type Scan, scanProse } from "./passages.ts";
import { Prose } from "./prose.ts";
import type { Placed } from "./sections.ts";
import type { Passage } from "./waivers.ts";

const LONGEST_OUTPUT = 200;
/** A pasted figure of this many digits tells its source. */
const TELLING = /\d[\d,]*\.\d{2,}|\d{1,3},\d{3}|\d{4}|\d\.?\d\.?\d ?[mµμun]?s\b/;

/** Each line of pasted output that is no table's row. Its figures are claims only if a result file has them. */
export function scanOutput(
  text: string,
  start: number,
  placed: Placed,
  scan: Scan,
  rows: ReadonlySet<number>,
): Passage[] {
  return [...text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index }) => {
    const at = { start: start + index, end: start + index + line.length };
    if (line.length > LONGEST_OUTPUT || !TELLING.test(line) || rows.has(scan.locate(at).line)) return [];
    const prose = new Prose();
    prose.add(line, at.start);
    return scanProse(prose, placed, { ...scan, pins: [], taken: [] }).map((passage) => ({
      ...passage,
      text: "",
      refused: undefined,
      statements: passage.statements
        .filter(({ claim }) => claim?.kind === "value" && claim.figure?.unit)
        .map((statement) => ({ ...statement, tentative: true, pasted: true })),
    }));
  });
}

// A table's cell as people write it, in result files and documents alike.
import { type DecimalMark, parseQuantity, type Quantity } from "./number.ts";

export interface WrittenFigure extends Quantity {
  /** Offsets of its number in the cell's text. */
  start: number;
  end: number;
  bound?: "at-least" | "at-most";
  /** It has a `~`. */
  about?: boolean;
  /** It stands in brackets after another: mostly a ratio to the best, or a share. */
  aside?: boolean;
  /** The words after it that are no unit: `faster`. */
  remark: string;
}

const LONGEST = 120;
const FAILURE =
  /^(?:crash(?:ed|es)?|fail(?:ed|ure|s)?|error(?:ed)?|timed? ?out|oom|out of memory|killed|dnf|did not finish|wrong(?: answer| result| output)?|incorrect|panic(?:ked)?|segfault|[❌✗✘])$/i;
const PART =
  /^(?<lead>[<>≤≥]=?|[~≈])? ?(?<number>[+\-−]?\$?\d(?:[\d.,'_]|[ \u00a0\u202f\u2009](?=\d{3}(?!\d)))*(?<![.,])(?:e[+-]?\d+)?(?:[kKM](?![a-zA-Z]))?|\.\d+)(?<tail>.*)$/su;
const RATIO_AFTER_DASH = /^([^—–·]* )[—–·]( [+−-]?[\d.]{1,12} ?[x×%])\s*$/;
const DECORATION = /[\p{Extended_Pictographic}✓✔★*†‡]|\ufe0f/gu;

/** Whether a cell, or its remark in brackets, says that the run gave no valid result. */
export function saysFailure(text: string): boolean {
  const remark = /\(([^()]*)\)\s*$/.exec(text.slice(-LONGEST))?.[1];
  return [text, remark ?? ""].some((words) => FAILURE.test(words.trim().replace(/[.!*]+$/, "")));
}

function readPart(text: string, offset: number, decimal: DecimalMark): WrittenFigure | undefined {
  const { lead = "", number = "", tail = "" } = PART.exec(text.trim())?.groups ?? {};
  if (number === "") return undefined;
  // A rate that does not say what it counts: `140,586/s`.
  const words = tail
    .replace(/^\+(?![-/])/, "")
    .replace(/^ ?\/ ?(?=s(?:ec)?\b)/, " ops/")
    .split(/(?= )/);
  for (let kept = words.length; kept >= 0; kept--) {
    const quantity = parseQuantity(number + words.slice(0, kept).join(""), decimal);
    const remark = words.slice(kept).join("").trim();
    if (!quantity || (kept === 0 && /^\S/.test(words[0] ?? ""))) continue;
    const digits = number.replace(/^[+\-−$]+/, "");
    const start = offset + text.indexOf(digits);
    const bound =
      /^[>≥]/.test(lead) || /^\+(?![-/])/.test(tail) ? "at-least" : /^[<≤]/.test(lead) ? "at-most" : undefined;
    return {
      ...quantity,
      start,
      end: start + digits.length,
      remark,
      ...(bound && { bound }),
      ...(/[~≈]/.test(lead) && { about: true }),
    };
  }
  return undefined;
}

/** `10.0 / 15.6 ms` is two figures, and the unit of the last is that of both. */
function readParts(text: string, offset: number, decimal: DecimalMark): WrittenFigure[] {
  let at = offset;
  const figures = text.split(/\/(?= ?[<>~≈+-]?\d)/).map((part) => {
    const figure = readPart(part, at, decimal);
    at += part.length + 1;
    return figure;
  });
  if (!figures.every((figure) => figure !== undefined)) return [];
  return figures.map((figure) => ({ ...figure, unit: figure.unit ?? figures.at(-1)?.unit ?? null }));
}

/** The figures of a cell such as `0.167s (2.04x)`, `10.0 / 15.6`, `>60`, `+0.87 ms` or `2.6x faster`. */
export function figuresIn(cell: string, decimal: DecimalMark = "."): WrittenFigure[] {
  if (cell.length > LONGEST || !/\d/.test(cell)) return [];
  const text = cell.replace(DECORATION, (mark) => " ".repeat(mark.length));
  const [, main = text, aside] = /^([^(]*)\((.*)\)\s*$/.exec(text) ?? RATIO_AFTER_DASH.exec(text) ?? [];
  const figures = readParts(main, 0, decimal);
  if (figures.length === 0 || aside === undefined) return figures;
  return [...figures, ...readParts(aside, main.length + 1, decimal).map((figure) => ({ ...figure, aside: true }))];
}

/** One header for each figure of a cell: `Latency p50 / p99 (ms)` is `Latency p50 (ms)` and `Latency p99 (ms)`. */
export function splitHeader(header: string, count: number): string[] | undefined {
  if (count === 1) return [header];
  const lists = [...header.slice(0, LONGEST).matchAll(/[\w.]+(?: ?\/ ?[\w.]+)+/g)];
  const list = lists.find(([words]) => words.split("/").length === count && !/\/s(?:ec)?$/.test(words));
  if (!list) return undefined;
  const [before, after] = [header.slice(0, list.index), header.slice(list.index + list[0].length)];
  return list[0].split("/").map((word) => before + word.trim() + after);
}

import type { Claim, Span } from "../../model.ts";
import type { MetricName } from "../../quantity/metric.ts";
import { remembered } from "../../quantity/remember.ts";
import { isRate } from "../../quantity/units.ts";
import { figuresIn } from "../../quantity/written.ts";
import { readFigure, type WrittenFigure } from "../grammar/figure.ts";
import type { Prose } from "./prose.ts";

export interface CellFigure extends WrittenFigure, Span {
  /** The words after it: "p99", "cold", "faster". */
  remark: string;
  /** It stands in brackets after another. */
  aside?: boolean;
  /** It follows a name, so that it need not be its row's or its column's own. */
  isAnothers?: boolean;
}

/** What a cell may hold after its figure: what a time is for ("ms/file"), a medal, a footnote's mark, a remark in brackets. */
const DECORATION = /^(?:\/\p{L}{3,12}\b)?[^\p{L}\p{Nd}(]*(?:\(([^()]*)\)[^\p{L}\p{Nd}]*)?$/u;
/** One word may follow a figure, or a comparison of any length. */
const REMARK = /^(?:\p{L}*$|p\d\d(?:\.?\d)?$|(?:faster|slower|higher|lower|less|more|smaller|larger)\b)/iu;
/** At the end of a cell, so that no unit follows it. */
const SPREAD = /(?<=\d) ?\+\/- ?[\d.]{1,12}$/;
/** In a sentence, a plain space would more often part two numbers. */
const THOUSANDS = /^\d{1,3}(?:[ '’]\d{3})+(?!\d)/;
const LONGEST = 200;

export const isDash = ({ text }: Prose): boolean => /^(?:[-–—]{1,3}|n\/a) ?$/i.test(text);

/** The figure of a cell that holds nothing else. It may have a hedge, or be a range. */
function onlyFigure(text: string): CellFigure[] {
  const start = text.length > LONGEST ? -1 : text.search(/[\p{L}\p{Nd}`~≈<>≤≥$+−-]/u);
  const figure = start < 0 ? undefined : readFigure(text, start);
  const rest =
    figure && !/^\p{L}{1,7}$/u.test(text.slice(start, figure.end)) ? DECORATION.exec(text.slice(figure.end)) : null;
  return figure && rest ? [{ ...figure, start, remark: rest[1] ?? "" }] : [];
}

/** "Beta 5.75 ms" in a column of each row's nearest rival. */
function afterName(text: string): CellFigure[] {
  const name = /^\p{L}[\w.+-]{0,30} (?=~?\d)/u.exec(text)?.[0] ?? "";
  const [figure] = name === "" ? [] : onlyFigure(text.replace(name, " ".repeat(name.length)));
  const base = figure?.unit?.base ?? "";
  return figure && (base === "ms" || base === "x" || isRate(base)) ? [{ ...figure, isAnothers: true }] : [];
}

/** Other ways to put a second figure in a cell, each with the usual way. No character moves. */
const SECOND_FIGURES: [RegExp, string][] = [
  [/^([^(,]*(?:,\d[^(,]*)*[\p{L}`]), (`?\d[\d.,]* ?\p{L}[\p{L}/`]*)$/u, "$1 ($2)"],
  [/^(\W*\d[^(]*?\S) ([\d.]+ ?[x×%] (?:fast|slow)er)$/u, "$1($2)"],
  [/^(\W*\d[\d.,]* ?[^\s(]*) vs (~?\d[\d.,]* ?[^\s(]*)$/u, "$1  / $2"],
];

function withSecondFigure(text: string): string {
  const [pattern, usual] = SECOND_FIGURES.find(([one]) => text.length <= LONGEST && one.test(text.trimEnd())) ?? [];
  return pattern && usual ? text.trimEnd().replace(pattern, usual) : text;
}

/** The figures of a cell such as `0.167s (2.04x)`, `10.0 / 15.6` or `140,586/s`, as result files are read too. */
export const cellFigures = ({ text }: Prose): readonly CellFigure[] => figuresOfText(text);

const figuresOfText = remembered(readCell);

function readCell(written: string): CellFigure[] {
  const text = withSecondFigure(written)
    .replace(SPREAD, (spread) => " ".repeat(spread.length))
    .replace(THOUSANDS, (digits) => digits.replace(/\D/g, "\u202f"));
  const [only, parts] = [onlyFigure(text), figuresIn(text)];
  if (parts.length < 2 && only.length > 0) return only;
  if (parts.length === 0) return afterName(text);
  return parts.flatMap(({ start, unit, remark, aside }) => {
    const lead = /[<>≤≥~≈+−-]*$/.exec(text.slice(0, start))?.[0] ?? "";
    const figure = readFigure(text, start - lead.length);
    return figure && REMARK.test(remark)
      ? { ...figure, unit: figure.unit ?? unit, start: start - lead.length, remark, aside }
      : [];
  });
}

/** Whether it may be worked out from other cells. */
export const isRelative = ({ unit, sign }: CellFigure): boolean =>
  sign !== null || unit?.base === "x" || unit?.base === "%";

interface Cell {
  subject: string | undefined;
  cell: Prose;
  figure: CellFigure | undefined;
  metric: Pick<MetricName, "family" | "statistic" | "words" | "unit">;
  /** Its column's and its row's words. */
  about: string;
}

/** A cell has no sentence, so one is made for reports: "Acme: 127 µs (p50 overhead)". */
export function cellClaim({ subject, cell, figure, metric: { family, statistic, words, unit }, about }: Cell): Claim {
  const opening = subject === undefined || subject === "" ? "" : `${subject}: `;
  const written = figure ? cell.text.slice(figure.start, figure.end) : "—";
  const borrowed = figure && unit && !/[\p{L}%×]$/u.test(written.replace(/\d[kKM]$/, "")) ? ` ${unit.name}` : "";
  const sentence = opening + written + borrowed + (about === "" || ` ${about}` === borrowed ? "" : ` (${about})`);
  const claim: Claim = {
    sentence,
    text: sentence,
    span: { start: 0, end: sentence.length },
    kind: "value",
    subject: subject ? { text: subject, span: { start: 0, end: subject.length } } : null,
    metric: { family, statistic, words },
    figure: null,
    direction: null,
    baseline: null,
    scope: [],
  };
  if (!figure) return claim;
  const { value, high, tolerance, hedge, exclusive, span } = figure;
  const shift = opening.length - figure.start;
  const moved = { start: span.start + shift, end: span.end + shift };
  return { ...claim, figure: { value, high, unit, tolerance, hedge, exclusive, span: moved } };
}

// Recomputes the ratios, percentages and differences of a table. What a column's formula is, most of its cells show.

import { FIFTH, MOSTLY, UNRELATED } from "../../check/against.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { isRate } from "../../quantity/units.ts";
import { QUALITIES } from "../../vocabulary/cues.ts";
import { familyOf } from "../../vocabulary/results.ts";
import { type Entry, Grid } from "../grid.ts";
import { isExcused, isOfOtherStatistic } from "./excuses.ts";
import { FORMS, formsFor } from "./forms.ts";
import { isNamedBy, type Pairing, pairingsFor } from "./pairings.ts";
import { workRange } from "./ranges.ts";
import type { Formula } from "./work.ts";
import { assessed, type Operands, type Worked, work } from "./work.ts";

/** So many cells show which way up a column's ratios are. */
const SETTLED = 4;

/** A figure of 1 or 0 follows from any formula. */
const tells = ({ figure }: Entry): boolean => ![0, 1, 100].includes(figure.value);
/** Two whole numbers of one digit may have been rounded from almost any ratio. */
const isOneDigit = (entry: Entry | undefined): boolean =>
  entry !== undefined && entry.figure.value < 10 && entry.figure.tolerance >= 0.5;
const hasThreeDigits = ({ figure }: Entry): boolean => hasDigits(figure, 3);

function formulasFor(line: readonly Entry[], pairings: readonly Pairing[], operands: Operands): Formula[] {
  const forms = new Map(line.map((entry) => [entry, formsFor(entry)]));
  return pairings.flatMap((pairing) =>
    Array.from({ length: FORMS }, (_, index): Formula => {
      const worked = new Map<Entry, Worked>();
      for (const entry of line) {
        const one = work(forms.get(entry)?.[index], pairing.sides(entry), operands);
        if (one) worked.set(entry, one);
      }
      const held = line.filter(
        (entry) => worked.get(entry)?.holds && tells(entry) && !pairing.sides(entry).every(isOneDigit),
      );
      return { pairing, worked, held, isNamed: line.some((entry) => isNamedBy(entry, pairing)) };
    }),
  );
}

/** Two figures of a row that measure the same of two subjects. */
function areRivals([a, b]: ReturnType<Pairing["sides"]>): boolean {
  const [one, other] = [a?.claim.metric, b?.claim.metric];
  const isRate = one?.family === "throughput" && other?.family === "throughput";
  return (
    (a?.claim.subject?.text !== b?.claim.subject?.text || isRate) &&
    one?.statistic === other?.statistic &&
    Boolean(a?.figure.unit)
  );
}

/** A speed-up is of times or of rates, and need not follow from a count or a size that stands beside it. */
const couldBeOf = ({ header }: Entry, [side]: ReturnType<Pairing["sides"]>): boolean =>
  !/speed|faster|slower/i.test(header) || (side !== undefined && isSpeed(side));

function isSpeed({ figure: { unit }, claim }: Entry): boolean {
  const measure = familyOf(claim.metric.family ?? "")?.measure;
  return unit ? unit.base === "ms" || isRate(unit.base) : measure === "time" || measure === "rate";
}

/**
 * Where no figure follows any formula, the table's shape may still leave little open but which way up a ratio is: it
 * has a row at 1.00x and one column of values or a header that names that row, or it has just two subjects in a row.
 */
function byShape(line: readonly Entry[], formulas: readonly Formula[]): Map<Entry, Worked> {
  const whole = formulas.filter(
    ({ worked, pairing }) => worked.size === line.length && !/^(?:previous|grouped)$/.test(pairing.kind),
  );
  const isOnly = new Set(whole.map(({ pairing }) => pairing)).size === 2;
  const hasLevel = line.some(
    ({ figure }) => figure.value === (figure.unit?.base === "%" ? 0 : 1) && figure.hedge === "exact",
  );
  const isPlain = ({ pairing, isNamed, worked }: Formula): boolean =>
    hasLevel
      ? (isNamed || isOnly) && line.every((entry) => couldBeOf(entry, pairing.sides(entry)))
      : isOnly &&
        line.every((entry) => entry.figure.unit?.base === "x" && areRivals(pairing.sides(entry))) &&
        [...worked.values()].every(({ miss }) => miss > 1 + FIFTH);
  const missOf = ({ worked }: Formula): number =>
    [...worked.values()].reduce((most, { miss }) => Math.max(most, miss), 1);
  const [nearest] = whole
    .toSorted((a, b) => missOf(a) - missOf(b))
    .filter((one, i) => (hasLevel || i === 0) && isPlain(one));
  const isSame = nearest && ![...nearest.worked].some(([entry, one]) => isOfOtherStatistic(entry, one));
  return isSame && missOf(nearest) < UNRELATED ? nearest.worked : new Map();
}

function sharesOneSide([a, b]: ReturnType<Pairing["sides"]>, [c, d]: ReturnType<Pairing["sides"]>): boolean {
  return (a === c) !== (b === d);
}

/** Where two figures of a row give its ratio, a row that has none is a gap in the column, and no rival for the others. */
const isChoice = ({ kind }: Pairing, best: Pairing): boolean =>
  best.kind === "row" ? kind === "row" : kind !== "previous" && kind !== "grouped";

function workLine(line: readonly Entry[], pairings: readonly Pairing[], operands: Operands): Map<Entry, Worked> {
  const formulas = formulasFor(line, pairings, operands);
  // A figure that its operands are too coarse for still fits the formula.
  const support = ({ held, worked }: Formula): number =>
    held.length && held.length + [...worked.values()].filter(({ coarse }) => coarse).length / 2;
  const [best] = formulas.toSorted((a, b) => support(b) - support(a) || Number(b.isNamed) - Number(a.isNamed));
  const held = best?.held.length ?? 0;
  if (!best || held === 0) return byShape(line, formulas);
  const choices = new Set(
    formulas.flatMap(({ pairing, worked }) => (worked.size > 0 && isChoice(pairing, best.pairing) ? pairing : [])),
  ).size;
  // One match among many formulas may be chance, unless it has three digits or there is little to choose from.
  const isSure = held > 1 || best.isNamed || choices <= 4;
  const others = [...best.worked].filter(([entry, { coarse }]) => tells(entry) && !coarse).length - 1;
  const isRule = isSure && held >= (held > 1 ? MOSTLY : 1) * others;
  const isLikely = held > others / 3;
  // A short column may give each row's ratio whichever way up is above 1.
  const isTurned = ({ claim, pairs }: Worked): boolean =>
    held < SETTLED && pairs.every(([a, b]) => assessed(claim, [b, a]).outcome === "matches");
  // Where too few figures follow the formula to make it the rule, one is still wrong that is far from every formula.
  const isFarOff = (entry: Entry, { miss }: Worked): boolean =>
    (held > 1 || choices <= 2 || best.held.some(hasThreeDigits)) &&
    miss < UNRELATED &&
    formulas.every(({ worked }) => (worked.get(entry)?.miss ?? UNRELATED) > 1 + FIFTH);
  // Where the header names neither side, each row may have its own best or nearest rival.
  const otherPairOf = (entry: Entry): Worked | undefined =>
    best.pairing.kind !== "row" || (best.isNamed && !/\b(?:best|max|top)\b/i.test(entry.header))
      ? undefined
      : formulas
          .filter(
            ({ pairing }) => pairing.kind === "row" && sharesOneSide(pairing.sides(entry), best.pairing.sides(entry)),
          )
          .map(({ worked }) => worked.get(entry))
          .find((one) => one?.holds && one.claim.direction === best.worked.get(entry)?.claim.direction);
  return new Map(
    [...best.worked]
      .filter(([entry, one]) => one.holds || otherPairOf(entry) || !isExcused(entry, one, best, formulas))
      .map(([entry, one]): [Entry, Worked] => [entry, (!one.holds && otherPairOf(entry)) || one])
      .filter(([entry, one]) =>
        one.holds
          ? isLikely && (isSure || hasThreeDigits(entry))
          : isRule
            ? !isTurned(one)
            : isLikely && isFarOff(entry, one),
      ),
  );
}

function byColumns(grid: Grid, wanted: readonly Entry[], operands: Operands): [Entry, Worked][] {
  return [...groupBy(wanted, ({ column }) => String(column)).values()].flatMap((line) => {
    const pairings = pairingsFor(line, grid);
    const ranges = line.flatMap((entry): [Entry, Worked][] => {
      const worked = workRange(entry, pairings, operands);
      return worked ? [[entry, worked]] : [];
    });
    return [...workLine(line, pairings, operands), ...ranges];
  });
}

/** Hit rates and compression ratios are values too, for a column of another kind beside them. */
function ofRelativeValues(grid: Grid, worked: ReadonlyMap<Entry, Worked>, operands: Operands): [Entry, Worked][] {
  const open = grid.columns.filter((line) => line.every((entry) => entry.relative && !worked.has(entry)));
  const kindOf = ([first]: readonly Entry[]): string => `${first?.figure.unit?.base}${first?.sign ? " change" : ""}`;
  return open.flatMap((line) => {
    const values = open.filter((other) => !other[0]?.sign && kindOf(other) !== kindOf(line)).flat();
    const originals = new Map(values.map((entry) => [{ ...entry, relative: false }, entry]));
    const beside = new Grid([...originals.keys(), ...line]);
    const found = byColumns(beside, line, (entry) => operands(originals.get(entry) ?? entry));
    return found.filter(([, { holds }]) => holds).length > 1 ? found : [];
  });
}

export function recompute(grid: Grid, operands: Operands): Map<Entry, Worked> {
  const relative = grid.entries.filter(
    ({ relative, header, sign, figure }) => relative && !(figure.unit?.base === "%" && !sign && QUALITIES.test(header)),
  );
  const worked = new Map(byColumns(grid, relative, operands));
  for (const [entry, one] of ofRelativeValues(grid, worked, operands)) worked.set(entry, one);
  // No two figures of a row are the same ratio, so one that does not hold is of another pair.
  const isSamePair = ({ pairs: [own] }: Worked, other: Worked | undefined): boolean =>
    other?.holds === true && own?.every(({ value }) => other.pairs[0]?.some((cell) => cell.value === value)) === true;
  for (const [entry, one] of worked)
    if (
      !one.holds &&
      grid
        .across(entry)
        .some((other) => other.figure.unit?.base === entry.figure.unit?.base && isSamePair(one, worked.get(other)))
    )
      worked.delete(entry);
  // A row of nothing but ratios is a column of them in the table turned on its side.
  const turned = new Map(
    grid.entries.map((entry) => [
      { ...entry, row: entry.column, column: 2 * entry.row, header: entry.rowWords, rowWords: entry.header },
      entry,
    ]),
  );
  const inRows = [...turned].flatMap(([one, entry]) =>
    [entry, ...grid.across(entry)].every((other) => other.relative && !worked.get(other)?.holds) ? one : [],
  );
  const original = (one: Entry): Entry => turned.get(one) ?? one;
  // A row of percentages may as well be a metric of its own.
  for (const [one, found] of byColumns(new Grid([...turned.keys()]), inRows, (entry) => operands(original(entry))))
    if (found.holds || (!worked.has(original(one)) && one.figure.unit?.base !== "%")) worked.set(original(one), found);
  return worked;
}

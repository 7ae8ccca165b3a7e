// Knows where in a document a figure stands, and so which cells it is likeliest to quote.

import type { Catalog } from "../../bind/catalog.ts";
import { valueOn } from "../../bind/conditions.ts";
import { inFile } from "../../bind/paths.ts";
import type { Authority, Cell } from "../../cell.ts";
import type { Checker } from "../../check/checker.ts";
import { isAmong, type Lines } from "../../lines.ts";
import type { Claim, Judgement, Statement } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { familyOf, RELATIVE_WORDS } from "../../vocabulary/results.ts";
import { LOAD } from "../../vocabulary/scope.ts";
import { type Checked, type CheckedTable, isDisputed, isInSection } from "../checked.ts";
import { sourceOf } from "../source.ts";
import type { Names } from "./objections.ts";
import { isRelative } from "./origins.ts";
import { quote } from "./quote.ts";

const BY_AUTHORITY: Record<Authority, number> = { data: 1, page: 0.5, notes: 0.1, past: 0, document: 1 };
/** For a source of the claim's own section, and of any other part of the document. */
const [NEAR, KNOWN] = [30, 6];
const MOST_NEIGHBOURS = 8;
const JOINS = /^ ?[^\s,;]*,? (?:with|at)(?: [^\s,;]+){0,4} $/;

/** A judgement has copies of cells, in the claim's terms. */
export function originalOf({ labels, statistic, unit, metric }: Cell, catalog: Catalog): Cell[] {
  const keyOf = (all: Cell["labels"]): string => all.map(({ id }) => id).join();
  const cells = catalog.once("by labels", () => groupBy(sourceOf(catalog).values.cells, (cell) => keyOf(cell.labels)));
  return (cells.get(keyOf(labels)) ?? [])
    .filter(
      (cell) =>
        cell.labels[0] === labels[0] &&
        cell.statistic === statistic &&
        [unit, ""].includes(cell.unit) &&
        cell.metric === metric,
    )
    .slice(0, 1);
}

/** A rate that was worked out stands for the time that it follows from. */
const asLoaded = (cell: Cell): Cell =>
  /^(?:quotient|reciprocal)$/.test(cell.derived?.formula ?? "") ? (cell.derived?.operands.at(-1) as Cell) : cell;

/** A cell such as `2.4x` or `-12%` compares two figures, though its words do not say which. */
function asRelative(claim: Claim, { cell }: Statement): Claim {
  const base = claim.figure?.unit?.base;
  if (!cell?.relative || claim.kind !== "value" || (base !== "x" && !(base === "%" && cell.sign))) return claim;
  const direction = base === "x" ? "better" : cell.sign === "-" ? "lower" : "higher";
  const { family, statistic } = readMetricName(cell.header.replace(RELATIVE_WORDS, " "));
  const metric = {
    family: familyOf(family ?? "") ? family : claim.metric.family,
    statistic: statistic ?? claim.metric.statistic,
    words: [],
  };
  return { ...claim, kind: base === "x" ? "ratio" : "percent", direction, metric, baseline: { kind: "unnamed" } };
}

/** The figures of a paragraph go together, as do those of a row, and the comparisons of a column. */
function circlesOf({ around, table, location, cell, claim }: Statement): string[] {
  const isComparison = table && (cell?.relative ?? claim?.kind !== "value");
  const column = isComparison
    ? `${table.line} ${cell?.column ?? location?.excerpt.slice(0, location.column).split("|").length}`
    : [];
  return [around ?? [], column].flat();
}

const seriesOf = (tables: readonly CheckedTable[]): Set<string> =>
  new Set(tables.flatMap(({ sources }) => [...sources.values()].map(({ series }) => series)));

/** Cells that a figure may quote, and how many times likelier its place in the document makes each. */
interface Quotable {
  checker: Checker;
  nearness(cell: Cell): number;
}

export class Quoter {
  /** By paragraph, row and column: the cells that each of their figures seems to come from. */
  readonly #found = new Map<string, Map<Statement, Cell[][]>>();
  /** How many neighbours each figure had when it was last tried. */
  readonly #tried = new Map<Statement, number>();
  readonly #known: Set<string>;

  constructor(
    private readonly checkers: Record<"files" | "own" | "loose" | "output", Checker>,
    private readonly document: { tables: readonly CheckedTable[]; code: readonly Lines[] },
    private readonly names: Names,
  ) {
    this.#known = seriesOf(document.tables);
  }

  /** Takes the few cells that a verdict rests on as a clue for the figures beside it. */
  learn(statement: Statement, { comparisons, grounds }: Judgement): void {
    const counted = comparisons.filter(({ counted, outcome }) => counted && outcome === "matches");
    if (grounds === null || counted.length === 0 || counted.length > 2) return;
    const origins = counted.map(({ subject, baseline }) => ([subject, baseline ?? []].flat() as Cell[]).map(asLoaded));
    for (const { series } of origins.flat()) this.#known.add(series);
    this.#note(statement, origins);
  }

  /** Whether anything has been learnt about the figures around it since it was tried. */
  hasNews(statement: Statement): boolean {
    return this.#tried.get(statement) !== this.#neighboursOf(statement).length;
  }

  quote(statement: Statement, given: Claim): Checked | undefined {
    const claim = asRelative(given, statement);
    const { loose, output } = this.checkers;
    const others = this.#neighboursOf(statement);
    const isFirstTry = !this.#tried.has(statement);
    this.#tried.set(statement, others.length);
    const likely: Cell[][] = [];
    const isAtOtherLoad = this.#apartFrom(statement, claim);
    for (const { checker, nearness } of this.#quotable(statement, claim)) {
      if (checker.catalog.cells.length === 0) continue;
      const quotation = quote(claim, {
        checker,
        names: this.names,
        around: statement.around ?? "",
        nearby: statement.nearby,
        nearness: (cell) => (isAtOtherLoad(cell) ? 0 : nearness(cell)),
        neighbours: others.map((cells) => cells.flatMap((cell) => originalOf(cell, checker.catalog))),
      });
      // No query can name a figure that no reader took.
      if (quotation.checked && (checker === loose || checker === output))
        return { ...quotation.checked, judgement: { ...quotation.checked.judgement, query: null } };
      if (quotation.checked) return quotation.checked;
      likely.push(...quotation.likely);
    }
    if (isFirstTry) this.#note(statement, likely);
    return undefined;
  }

  /** The surest comes first. */
  #quotable(statement: Statement, claim: Claim): Quotable[] {
    const { files, own, loose, output } = this.checkers;
    const { tables, code } = this.document;
    const [inFiles, inDocument] = [this.#inFiles(statement, claim), this.#inDocument(statement)];
    const line = statement.location?.line;
    // No cell of a table vouches for another, and no output for itself.
    const isData = statement.pasted || (statement.cell && claim.kind === "value");
    const mayBePasted = !isAmong(line, [...code, ...tables.flatMap((one) => (one.isDisputed ? [one.lines] : []))]);
    const inOutput = (cell: Cell): number => (isAmong(cell.ownLine, code) ? inDocument(cell) : 0);
    // A size that is only quoted from some text is as often the machine's or the input's.
    const isResult = claim.kind === "value" && !(statement.tentative && claim.figure?.unit?.base === "B");
    return [
      { checker: files, nearness: inFiles },
      ...(isData && !mayBePasted ? [] : [{ checker: own, nearness: isData ? inOutput : inDocument }]),
      ...(isResult ? [{ checker: loose, nearness: inFiles }] : []),
      ...(isResult && mayBePasted ? [{ checker: output, nearness: inDocument }] : []),
    ];
  }

  #neighboursOf(statement: Statement): Cell[][] {
    return circlesOf(statement).flatMap((circle) =>
      [...(this.#found.get(circle) ?? [])]
        .flatMap(([one, origins]) => (one === statement ? [] : origins))
        .slice(0, MOST_NEIGHBOURS),
    );
  }

  /** "70k req/s with a p99 of 3 ms" tells of one run, so the second figure cannot be of another load than the first. */
  #apartFrom(statement: Statement, { kind, sentence, figure }: Claim): (cell: Cell) => boolean {
    const joined = [...(this.#found.get(statement.around ?? "") ?? [])].flatMap(([{ claim }, origins]) => {
      const between = claim?.sentence === sentence ? sentence.slice(claim.figure?.span.end, figure?.span.start) : "";
      return kind === "value" && origins.length === 1 && JOINS.test(between) ? origins.flat() : [];
    });
    return (cell) =>
      joined.some(
        (other) => other.series === cell.series && LOAD.some((axis) => valueOn(other, axis) !== valueOn(cell, axis)),
      );
  }

  #note(statement: Statement, origins: Cell[][]): void {
    for (const circle of circlesOf(statement))
      this.#found.set(circle, (this.#found.get(circle) ?? new Map()).set(statement, origins));
  }

  #inFiles(statement: Statement, { scope }: Claim): (cell: Cell) => number {
    const { tables } = this.document;
    const near = seriesOf(tables.filter(({ lines }) => isInSection(statement, lines[0])));
    const linked = scope.flatMap((one) => (one.kind === "file" ? inFile(one.text) : []));
    const copies = new Set(tables.flatMap(({ outranked }) => outranked));
    return (cell) => {
      // Notes repeat a project's claims as often as its results, unless a table has been found in them.
      if (
        copies.has(cell.sources[0]?.file ?? "") ||
        (cell.sheet.authority === "notes" && !this.#known.has(cell.series))
      )
        return 0;
      const isNear = near.has(cell.series) || linked.some((has) => has(cell));
      return BY_AUTHORITY[cell.sheet.authority] * (isNear ? NEAR : this.#known.has(cell.series) ? KNOWN : 1);
    };
  }

  /** A ratio of the document's own may be wrong, and bears nothing out. */
  #inDocument(statement: Statement): (cell: Cell) => number {
    return (cell) => {
      if (isRelative(cell) || isDisputed(cell, this.document.tables)) return 0;
      return isInSection(statement, cell.ownLine) ? NEAR : 1;
    };
  }
}

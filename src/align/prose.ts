import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import { bearsOut } from "../check/verdict.ts";
import type { Claim, Comparison, Judgement, Statement } from "../model.ts";
import { hasDigits } from "../quantity/digits.ts";
import { picksCells } from "../query.ts";
import { bindingOfAll } from "./bound.ts";
import { type Checked, differs, isOfData, undecided } from "./checked.ts";
import { aboutProject, betweenLikelySides, ifItHolds, withoutLabel } from "./guesses.ts";
import { otherMeaning } from "./meanings/other-meaning.ts";
import { isOfAnotherRun, otherRow } from "./other-runs.ts";
import { isValueOf, valuesInSentence } from "./own-values.ts";
import type { Surroundings } from "./pools.ts";
import { besideOf, byWords, isDecided, poolsFor, subjectsOf } from "./pools.ts";
import { againstOperands } from "./quotation/operands.ts";
import { quotedRatio } from "./quotation/table-ratio.ts";
import { withItsSubject } from "./whose.ts";

const isGeneral = ({ scope, figure }: Claim): boolean =>
  scope.some(({ kind }) => kind === "every") || figure?.hedge.startsWith("at-") === true;

/** The ratios and percentages of the tables in a claim's section, each with the words of its row and its table. */
function ratiosBeside({ section: [first, last] = [0, 0] }: Statement, { tables }: Surroundings) {
  return tables
    .filter(({ lines }) => lines[0] >= first && lines[0] <= last)
    .flatMap(({ grid, checked }) =>
      grid.entries.flatMap((entry) => {
        const one = entry.relative ? checked.get(entry.statement) : undefined;
        const headers = grid.across(entry).flatMap(({ relative, header }) => (relative ? [] : header));
        return one ? { ...one, words: [entry.rowWords, entry.header, ...headers].join(", ") } : [];
      }),
    );
}

export function asQuotation(statement: Statement, claim: Claim, around: Surroundings): Checked | undefined {
  const headsTable = statement.location?.line === statement.section?.[0];
  return (
    (statement.cell ? undefined : quotedRatio(claim, ratiosBeside(statement, around), headsTable, around.files)) ??
    around.quoter.quote(statement, claim)
  );
}

/** A bare number of few digits, in a table that is not of results, may be anything. */
export function isBare({ table, tentative, claim }: Statement): boolean {
  const figure = table && tentative ? claim?.figure : undefined;
  return figure?.unit === null && !hasDigits(figure, Number.isInteger(figure.value) ? 4 : 3);
}

/** The checker over the data that a verdict rests on. */
const checkerOf = ({ basis }: Judgement, { files, own }: Surroundings): Checker => (basis === "files" ? files : own);

/** The claim judged again, on one of its rows alone. */
const onRow = (claim: Claim, { subject, baseline }: Comparison, checker: Checker): Judgement =>
  checker.checkBound(claim, [bindingOfAll([[subject as Cell, baseline as Cell]], () => ({}))], undefined);

/** A remark in a table's row compares that row, where its words fit the other rows as well. */
function ofOwnRow(statement: Statement, claim: Claim, judgement: Judgement, { own }: Surroundings): Judgement {
  if (!statement.table || judgement.basis !== "document" || judgement.grounds !== "named") return judgement;
  const rows = judgement.comparisons.filter(({ subject }) => (subject as Cell).ownLine === statement.location?.line);
  const [row, another] = rows;
  if (!row?.baseline || another || rows.length === judgement.comparisons.length) return judgement;
  return onRow(claim, row, own);
}

/** "9 ms, 6x lower than Beta" compares the row whose value it gives, where its words fit other rows as well. */
function ofRowWithValue(
  statement: Statement,
  claim: Claim,
  judgement: Judgement,
  surroundings: Surroundings,
): Judgement {
  if (judgement.verdict !== "partial" || isGeneral(claim) || claim.figure?.high !== null) return judgement;
  const values = valuesInSentence(statement, claim);
  const isGiven = (cell: Cell): boolean => values.some((figure) => isValueOf(figure, cell));
  const [row, another] = judgement.comparisons.filter(({ subject }) => isGiven(subject as Cell));
  if (!row?.baseline || another || !bearsOut(row)) return judgement;
  return onRow(claim, row, checkerOf(judgement, surroundings));
}

/** A tentative figure that nothing gives is not checked at all. */
export function checkProse(statement: Statement, given: Claim, around: Surroundings): Checked | undefined {
  const claim = withItsSubject(given, around);
  if (statement.pasted) return around.quoter.quote(statement, claim);
  if (picksCells(claim.query)) {
    const judgement = around.files.check(claim);
    const own = isDecided(judgement) ? judgement : around.own.check(claim);
    if (!statement.tentative || own.reproducible) return { claim, judgement: isDecided(own) ? own : judgement };
  }
  const pools = poolsFor(statement, around);
  if (isBare(statement)) return undefined;
  if (statement.tentative) return asQuotation(statement, claim, around) ?? ifItHolds(claim, pools, around);
  const asCase =
    claim.labelled && claim.baseline?.kind === "unnamed" ? aboutProject(claim, "scope", pools, around) : undefined;
  if (asCase) return asCase;
  const worded = ofOwnRow(statement, claim, byWords(claim, pools, around), around);
  const judgement = ofRowWithValue(statement, claim, worded, around);
  if (!isDecided(judgement))
    return (
      asQuotation(statement, claim, around) ??
      aboutProject(claim, "aside", pools, around) ??
      betweenLikelySides(claim, pools, around) ??
      againstOperands(statement, claim, around) ??
      withoutLabel({ claim, judgement }, pools, around)
    );
  if (differs(judgement) && judgement.basis === "files" && isOfAnotherRun(statement, claim, around))
    return {
      claim,
      judgement: undecided(
        judgement,
        "It goes with a table of the document whose figures are in no file, so it may be of another run",
      ),
    };
  const isBesideFigures = around.tables.some(({ grid }) =>
    grid.entries.some((entry) => entry.statement.location?.line === statement.location?.line),
  );
  const doubt = differs(judgement)
    ? (otherMeaning({
        statement,
        claim,
        judgement,
        project: around.project,
        subjects: subjectsOf(checkerOf(judgement, around)),
        catalog: checkerOf(judgement, around).catalog,
        isBesideFigures,
      }) ?? otherRow(statement, claim, judgement, around))
    : undefined;
  if (doubt) {
    // What a data file does not bear out, no page's copy can.
    const quoted = asQuotation(statement, claim, around);
    const stands = quoted && (isOfData(quoted.judgement) || !isOfData(judgement));
    return stands
      ? quoted
      : (againstOperands(statement, claim, around) ?? { claim, judgement: undecided(judgement, doubt) });
  }
  if (!differs(judgement) || isGeneral(claim)) return { claim, judgement };
  // A table beside the sentence shows which of several rows it is about.
  const isOpen = judgement.verdict === "partial" || claim.baseline?.kind === "best";
  const there = isOpen ? byWords(claim, [besideOf(statement, around.own)], around) : undefined;
  if (there?.verdict === "reproduced" && there.basis === "files") {
    const reason =
      "It holds of the table beside it and not of other rows of that table's source, and may be about the table alone";
    // A headline has the whole document for its section, so no table is beside it more than another.
    const isHeadline =
      !statement.heading && around.tables.every(({ grid }) => grid.entries[0]?.statement.table?.heading);
    return { claim, judgement: claim.figure && !isHeadline ? there : undecided(judgement, reason) };
  }
  if (judgement.verdict !== "partial" || claim.kind !== "value" || claim.figure?.high !== null)
    return { claim, judgement };
  // Nobody means one value of several rows.
  return (
    asQuotation(statement, claim, around) ?? {
      claim,
      judgement: undecided(judgement, "Several rows fit its words, and only some give the figure"),
    }
  );
}

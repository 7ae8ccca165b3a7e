import type { Audit, ClaimResult } from "../model.ts";
import { formatCount } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { holds } from "../verdict.ts";
import { byTable, tableOf } from "./by-table.ts";
import type { Renderer } from "./context.ts";
import { fileNames } from "./places.ts";
import { claimLines, findingPieces, isAbridged, remarkLines, toneOf } from "./terminal/claim.ts";
import { sentenceLines, warningLines } from "./terminal/held.ts";
import { passedOverLines } from "./terminal/passed-over.ts";
import { createScreen, type Piece, paragraphs, type Screen } from "./terminal/screen.ts";
import { failureLines, isCompact, isUnstatedTable, tableLines, unstatedLines } from "./terminal/tables.ts";
import { uncheckedLines } from "./terminal/unchecked.ts";
import { countsSentence, generalFindings, isChecked, passedOverSentence, tally, verdictLabel } from "./verdicts.ts";

/** The verdicts are gathered at the end, where the eye lands, if there are enough to scroll away and few enough to fit. */
const RECAP = { least: 3, most: 20 };
/** Up to this many of a document's claims of one kind are told one by one. */
const FEW = { unchecked: 2, sentences: 3, remarks: 2, unstatedTables: 2 };
/** Among more claims than this, only those that do not hold are told one by one. */
const MANY = 20;

export const renderTerminal: Renderer = (audits, context) => {
  const screen = createScreen(context);
  const told = audits.map((audit) => auditLines(audit, screen));
  const listed = audits.flatMap((audit) => audit.claims.filter((result) => !isFound(result, audit)));
  return paragraphs([
    ...told.flatMap(({ groups }) => groups),
    recapLines(listed, screen),
    summaryLines(
      audits,
      told.some(({ abridged }) => abridged),
      screen,
    ),
  ]);
};

/** It was found in a document. A claim that someone asked about by name always gets lines of its own. */
const isFound = ({ location }: ClaimResult, { documents }: Audit): boolean => documents.includes(location?.file ?? "");

/** First what does not hold, then what does, then what could not be checked. */
function auditLines(audit: Audit, screen: Screen): { groups: string[][]; abridged: boolean } {
  const { paint, wrap, most, verbose } = screen;
  const { claims, remarks } = audit;
  const nameOf = fileNames(audit);
  const folded = (results: ClaimResult[], few: number): Set<ClaimResult> => {
    const found = results.filter((result) => isFound(result, audit));
    return new Set(found.length > most(claims.length > MANY ? 0 : few) ? found : []);
  };
  const singly = (results: ClaimResult[], ...except: Set<ClaimResult>[]): string[][] =>
    results.filter((one) => !except.some((set) => set.has(one))).map((one) => claimLines(one, nameOf, screen));

  const held = claims.filter(({ verdict }) => holds(verdict));
  const unchecked = claims.filter((result) => !isChecked(result));
  const failing = byTable(claims.filter((result) => isChecked(result) && !holds(result.verdict)));
  const alike = failing.filter(isUnstatedTable);
  const unstated = alike.length > most(FEW.unstatedTables) ? alike : [];
  const failures = failing.filter((group) => !unstated.includes(group));
  const isExcused = (group: ClaimResult[]): number => Number(group.every(({ passes }) => passes));
  const cells = folded(held.filter(tableOf), 0);
  const sentences = folded(
    held.filter((result) => !tableOf(result)),
    FEW.sentences,
  );
  const grouped = folded(unchecked, FEW.unchecked);
  const shownRemarks = remarks.slice(0, most(FEW.remarks));
  const moreRemarks = remarks.slice(shownRemarks.length);

  const groups = [
    audit.title === null || audit.file === null ? [] : wrap([[audit.title, paint.bold.underline]]),
    audit.note ? wrap([[audit.note, paint.dim]]) : [],
    ...failures.sort((a, b) => isExcused(a) - isExcused(b)).flatMap((group) => failureLines(group, nameOf, screen)),
    unstatedLines(unstated, screen),
    ...singly(held, cells, sentences),
    [...tableLines(claims, screen), ...sentenceLines([...sentences], screen)],
    warningLines([...sentences, ...cells], screen),
    ...singly(unchecked, grouped),
    ...uncheckedLines([...grouped], screen),
    ...shownRemarks.map((remark) => remarkLines(remark, screen)),
    [...groupBy(moreRemarks, ({ rule }) => rule)].flatMap(([rule, { length }]) =>
      wrap([[`and ${formatCount(length, "more remark")} [${rule}]`, paint.dim]]),
    ),
    generalLines(audit, screen),
    ...(verbose ? [...passedOverLines(audit.passedOver, screen), brokenLines(audit, screen)] : []),
  ];
  const hidden = cells.size + sentences.size + grouped.size + moreRemarks.length + unstated.length;
  return { groups, abridged: !verbose && (hidden > 0 || claims.some(isAbridged) || failures.some(isCompact)) };
}

function generalLines(audit: Audit, screen: Screen): string[] {
  const { paint, wrap, most } = screen;
  const lines = [...groupBy(generalFindings(audit), ({ rule }) => rule).values()].flatMap((alike) => {
    const shown = alike.slice(0, most(1));
    const more = alike.length > shown.length ? `and ${alike.length - shown.length} more` : "";
    return shown.flatMap((finding) => wrap([...findingPieces(finding, screen), [more, paint.dim]], 2, 2));
  });
  return lines.length > 0 ? [...wrap([["About the evidence as a whole:", paint.bold]]), ...lines] : [];
}

function brokenLines({ files }: Audit, { paint, wrap }: Screen): string[] {
  const lines = files.flatMap(({ file, broken, reason = "" }) => (broken ? wrap([`${file}:`, reason], 2, 2) : []));
  return lines.length > 0 ? [...wrap([["Could not be read:", paint.bold]]), ...lines] : [];
}

function recapLines(claims: readonly ClaimResult[], screen: Screen): string[] {
  if (claims.length < RECAP.least || claims.length > RECAP.most || claims.every(({ passes }) => passes)) return [];
  return screen.table(
    claims.map((result) => [[verdictLabel(result), toneOf(result, screen).bold], result.text]),
    0,
  );
}

function summaryLines(audits: readonly Audit[], abridged: boolean, { paint, wrap, verbose }: Screen): string[] {
  const claims = audits.flatMap((audit) => audit.claims);
  const { found, failed } = tally(claims);
  const files = audits.flatMap((audit) => audit.files);
  const count = (status: string) =>
    new Set(files.filter((record) => record.status === status).map(({ file }) => file)).size;
  const skipped = count("skipped") > 0 ? `, ${count("skipped")} skipped ("claim-audit inspect" says why)` : "";
  const closing: Piece =
    failed > 0
      ? [`${failed} ${failed === 1 ? "does" : "do"} not pass.`, paint.red.bold]
      : [found > 1 ? "All pass." : found === 1 ? "It passes." : "", paint.green.bold];
  const passedOver = passedOverSentence(audits);
  const scanned = audits.some(({ documents }) => documents.length > 0);
  const none = scanned && failed === 0 && found > 0 ? "No figure was passed over." : "";
  const more = abridged || (passedOver && !verbose) ? " --verbose gives everything." : "";
  return [
    ...wrap([[`${formatCount(count("read"), "file")} read${skipped}.${more}`, paint.dim]]),
    ...wrap([[countsSentence(claims), paint.bold], closing, passedOver || none]),
  ];
}

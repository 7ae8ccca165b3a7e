import type { Checked } from "../align/checked.ts";
import type { Cell } from "../cell.ts";
import { type Checker, createChecker } from "../check/checker.ts";
import { parseSentence } from "../claim/parse.ts";
import type { Lines } from "../lines.ts";
import type { Audit, Claim, ClaimResult, Judgement, Location, Setup, Statement, Verdict } from "../model.ts";
import { createReviewer, omittedResult } from "../rules/index.ts";
import { suggest } from "../suggest/suggest.ts";
import { holds } from "../verdict.ts";
import type { Gathered } from "./evidence.ts";
import { withCurrentFigures } from "./fix/current.ts";
import type { Project } from "./sources.ts";
import type { Workspace } from "./workspace.ts";

export interface AuditedDocument {
  statements: Statement[];
  /** The figures of its tables that are claims only if they agree with a source. */
  tentative: Statement[];
  /** Its own tables and pasted output. */
  cells: Cell[];
  /** The figures of that output which no reader took. */
  output: Cell[];
  /** Its code blocks. */
  code: Lines[];
}

export interface Case {
  statements: Statement[];
  documents: AuditedDocument[];
  /** Those of the command line, which come last. */
  sentences: Statement[];
  /** Where a document has a waiver that covers no claim. */
  idleWaivers: Location[];
  evidence: Gathered;
  setup: Setup;
  project: Project | undefined;
  subject: string | undefined;
  allow: readonly Verdict[];
}

export async function resultsOf(
  { statements, documents, sentences, idleWaivers, evidence, setup, project, subject, allow }: Case,
  { progress }: Workspace,
): Promise<Pick<Audit, "claims" | "remarks">> {
  const { measurements, earlier } = evidence;
  const severities = project?.rules ?? {};
  const options = {
    project: subject,
    subjects: project?.mapping.subjects,
    terms: project?.mapping.terms,
    require: project?.require,
  };
  const checker = createChecker(evidence.cells, options);
  const inDocuments = new Map<Statement, Checked>();
  for (const { statements: firm, tentative, ...own } of documents) {
    const { checkDocument } = await import("../align/document.ts");
    const all = [...firm.filter(({ omitted }) => !omitted), ...tentative];
    const document = { ...own, statements: all, loose: evidence.loose, past: evidence.past, project: subject };
    for (const [statement, checked] of checkDocument(document, checker, (cells) => createChecker(cells, options)))
      inDocuments.set(statement, checked);
  }
  const review = createReviewer({ checker, measurements, earlier, setup, severities });

  /** Claims about the same rows are offered the same sentences, and each takes a whole check. */
  const tried = new Map<string, boolean>();
  /** A suggestion takes the place of the claim, so it is read with the claim's subject. */
  const wouldPass = (claim: Claim) => (sentence: string) => {
    const key = JSON.stringify([claim.subject?.text, sentence]);
    const passes = tried.get(key) ?? sentenceHolds(sentence, claim.subject?.text, checker);
    tried.set(key, passes);
    return passes;
  };

  function resultOf(statement: Statement, index: number, { length: count }: readonly Statement[]): ClaimResult {
    progress?.({ doing: "Checking", item: statement.text, index, count, share: 0 });
    const checked = inDocuments.get(statement);
    const [claim, waiver] = [checked?.claim ?? statement.claim, statement.waiver];
    const judgement = checked?.judgement ?? (claim ? checker.check(claim) : unreadable(statement));
    const accepted = holds(judgement.verdict) || allow.includes(judgement.verdict);
    const passes = accepted || waiver !== undefined;
    return {
      ...statement,
      ...judgement,
      claim,
      findings: claim && judgement.basis === "files" ? review(claim, judgement) : [],
      suggestion:
        claim && !checked?.binding && wantsWording(claim, judgement)
          ? suggest(claim, judgement, wouldPass(claim))
          : null,
      passes,
      waiverUnused: false,
    };
  }

  const all = [
    ...statements,
    ...documents.flatMap(({ statements: firm, tentative }) =>
      [...firm, ...tentative.filter((one) => inDocuments.has(one))].sort(inReadingOrder),
    ),
    ...sentences,
  ];
  const made = all.filter(({ omitted }) => !omitted);
  /** Cells that were found by their figures would not be found by a new one. */
  const recheckerOf = (index: number): Checker => {
    const binding = made[index] && inDocuments.get(made[index])?.binding;
    return binding ? { ...checker, check: (claim) => checker.checkBound(claim, [binding], "aligned") } : checker;
  };
  const results = withCurrentFigures(made.map(resultOf), recheckerOf);
  return {
    claims: withUnusedWaivers(results, project?.found.file),
    remarks: all
      .flatMap((statement) => {
        const { omitted, location, waiver } = statement;
        const finding = omitted && waiver === undefined ? omittedResult(statement, checker, severities) : undefined;
        return finding && location ? { ...finding, location } : [];
      })
      .concat(idleWaivers.map(idleWaiverRemark)),
  };
}

/** A document may have hundreds of unclear sentences, and each suggestion takes many checks. */
const wantsWording = ({ document }: Claim, { verdict }: Judgement): boolean =>
  !holds(verdict) && (document === undefined || verdict !== "unclear");

const inReadingOrder = ({ location: a, cell: x }: Statement, { location: b, cell: y }: Statement): number =>
  (a?.line ?? 0) - (b?.line ?? 0) || (x && y ? x.column - y.column : 0);

const idleWaiverRemark = (location: Location): Audit["remarks"][number] => ({
  rule: "unused-waiver",
  severity: "warning",
  message: "The waiver is no longer needed: it covers no claim.",
  general: false,
  sources: [],
  location,
});

/**
 * One waiver may cover several claims in a row: those of a sentence, or in a document a whole table. It is unused
 * only if all of them hold.
 */
function withUnusedWaivers(results: readonly ClaimResult[], claimsFile: string | undefined): ClaimResult[] {
  const keyOf = ({ waiver, location }: ClaimResult): string =>
    JSON.stringify([waiver, location?.file, location?.file === claimsFile && location?.line]);
  const runs: ClaimResult[][] = [];
  for (const result of results) {
    const run = runs.at(-1);
    if (run?.[0] && keyOf(run[0]) === keyOf(result)) run.push(result);
    else runs.push([result]);
  }
  return runs.flatMap((run) => {
    const unused = run.every(({ waiver, verdict }) => waiver !== undefined && holds(verdict));
    return unused ? run.map((result) => ({ ...result, waiverUnused: true })) : run;
  });
}

export function sentenceHolds(sentence: string, subject: string | undefined, checker: Checker): boolean {
  const parsed = parseSentence(sentence, { subject });
  return "claims" in parsed && parsed.claims.every((claim) => holds(checker.check(claim).verdict));
}

function unreadable({ problem }: Statement): Judgement {
  return {
    verdict: "unclear",
    grounds: null,
    basis: "files",
    query: null,
    reproducible: false,
    reason: problem?.message ?? "The sentence could not be read.",
    comparisons: [],
    required: [],
    nearest: [],
  };
}

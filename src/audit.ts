// The pipeline: from the arguments of `check` to one audit for each claims file.
import { resolve } from "node:path";
import { warnOfBroken } from "./audit/broken.ts";
import { gatherEvidence, ownCells } from "./audit/evidence.ts";
import { withGenerated } from "./audit/generated/join.ts";
import type { AuditOptions } from "./audit/options.ts";
import { originalsOf } from "./audit/originals.ts";
import { type Plan, planAudits } from "./audit/plan.ts";
import { projectName } from "./audit/project-name.ts";
import { resultsOf } from "./audit/results.ts";
import { type Project, scanFile } from "./audit/sources.ts";
import { refuseToOverwrite, type Workspace } from "./audit/workspace.ts";
import type { ScannedDocument } from "./claim/scan.ts";
import { statementsFrom } from "./claim/statements.ts";
import { readText, relativePath } from "./io/files.ts";
import type { Audit, PassedOver, Setup, Statement } from "./model.ts";
import { groupBy } from "./quantity/grouping.ts";

export async function runAudits(options: AuditOptions, workspace: Workspace): Promise<Audit[]> {
  const audits: Audit[] = [];
  for (const plan of await planAudits(options, workspace)) audits.push(await runAudit(plan, options, workspace));
  return audits;
}

export async function runAudit(
  { project, documents, sentences }: Plan,
  options: AuditOptions,
  workspace: Workspace,
): Promise<Audit> {
  for (const found of [project?.found ?? [], documents].flat()) refuseToOverwrite(found, workspace);
  const subject = options.subject ?? project?.subject ?? undefined;
  const declared =
    documents.length > 0 && subject === undefined ? projectName(workspace.root, undefined, []) : undefined;
  const scans = await Promise.all(
    documents.map((document) => scanFile(document, subject, { pins: project?.pins, project: declared })),
  );
  const tolerated = (list: Statement[]): Statement[] =>
    list.map((statement) => withTolerance(statement, project?.tolerance));
  const statements = tolerated([
    ...(project ? withSubject(project, options.subject) : []),
    ...idlePins(project, scans),
  ]);
  const typed = tolerated(
    sentences.flatMap((sentence, i) => statementsFrom(sentence, { id: `argument-${i + 1}`, subject })),
  );

  // All of the documents are kept out, or two that repeat a figure would vouch for each other.
  const excluded = new Map(
    documents.map(({ path }) => [path, "an audited document is evidence for nothing but its own prose and ratios"]),
  );
  const setup = await readSetup(project, workspace, (path) => excluded.set(path, "a configuration file of the set-up"));
  const spellings = namesIn([...statements, ...scans.flatMap((scan) => scan.statements), ...typed]);
  // Where none is given, a document's evidence is the working folder.
  const folder =
    !project?.evidence.length && documents.length > 0 && !options.evidence?.length ? { evidence: ["."] } : {};
  const evidence = await gatherEvidence(
    { ...options, ...folder, project, excluded, spellings, forDocuments: documents.length > 0 },
    workspace,
  );
  const audited = await Promise.all(
    scans.map(async (scan, i) => ({
      statements: tolerated(scan.statements),
      tentative: tolerated(scan.tentative),
      code: scan.code,
      ...(await ownCells(documents[i], scan, { spellings })),
    })),
  );
  const idleWaivers = scans.flatMap((scan) => scan.idleWaivers);
  const about = subject ?? scans.find((scan) => scan.subject)?.subject;
  const judged = await resultsOf(
    {
      statements,
      documents: audited,
      sentences: typed,
      idleWaivers,
      evidence,
      setup,
      project,
      subject: about,
      allow: options.allow ?? [],
    },
    workspace,
  );
  warnOfBroken(evidence.files, judged.claims, workspace);

  const audit: Audit = {
    title: project?.title ?? (scans.length === 1 ? scans[0]?.title : null) ?? null,
    subject: subject ?? null,
    file: project?.found.file ?? null,
    note: project?.note ?? undefined,
    provenance: [project?.repository, project?.commit].filter(Boolean).join(" at ") || undefined,
    originals: originalsOf(project, evidence.files, workspace),
    documents: documents.map(({ file }) => file),
    passedOver: notChecked(
      scans.flatMap((scan) => scan.passedOver),
      judged.claims,
    ),
    ...judged,
    files: evidence.files,
    measurements: evidence.measurements,
    cells: evidence.cells,
    setup,
  };
  return withGenerated(audit, { documents, project, allow: options.allow ?? [] }, workspace);
}

function withTolerance(statement: Statement, tolerance: string | undefined): Statement {
  const { claim } = statement;
  return claim && tolerance !== undefined
    ? { ...statement, claim: { ...claim, query: { tolerance, ...claim.query } } }
    : statement;
}

/** A pin that no longer finds its text fails, like a claim that cannot be read. */
function idlePins(project: Project | undefined, scans: readonly ScannedDocument[]): Statement[] {
  const used = new Set(scans.flatMap(({ usedPins }) => usedPins));
  const problem = {
    message: "No claim, table or heading of the documents has the words of this pin.",
    hint: "Change its `at` to words that they have, or remove it.",
  };
  return (scans.length > 0 && !project?.lent ? (project?.pins ?? []) : []).flatMap((pin, i) =>
    used.has(pin) ? [] : { id: `pin-${i + 1}`, text: pin.at, claim: null, problem, location: pin.location },
  );
}

/** The figures that a source turned out to have are no longer passed over. */
function notChecked(figures: PassedOver[], claims: readonly Statement[]): PassedOver[] {
  const cells = groupBy(
    claims.flatMap(({ tentative, location }) => (tentative && location) || []),
    ({ file, line }) => `${file}:${line}`,
  );
  return figures.filter(
    ({ location: { file, line, column } }) =>
      !cells.get(`${file}:${line}`)?.some((cell) => cell.column <= column && column < cell.endColumn),
  );
}

/** A claims file's statements, with `--subject` in the place of the file's own default. */
function withSubject(project: Project, subject: string | undefined): Statement[] {
  return project.statements.map((statement) => {
    const { claim } = statement;
    if (subject === undefined || !claim) return statement;
    const defaulted = !claim.subject || (!claim.subject.span && claim.subject.text === project.subject);
    return defaulted ? { ...statement, claim: { ...claim, subject: { text: subject } } } : statement;
  });
}

async function readSetup(
  project: Project | undefined,
  { root }: Workspace,
  onRead: (path: string) => void,
): Promise<Setup> {
  if (!project) return {};
  const { resolveSetup } = await import("./claim/setup.ts");
  return resolveSetup(project.setup, (written) => {
    const path = resolve(project.base, written);
    onRead(path);
    const file = relativePath(root, path);
    return { file, text: readText(path, file) };
  });
}

/** Subjects and baselines as the claims write them. */
function namesIn(statements: readonly Statement[]): string[] {
  const phrases = statements.flatMap(({ claim }) => [
    claim?.subject ?? [],
    claim?.baseline?.kind === "named" ? claim.baseline.names : [],
  ]);
  return [...new Set(phrases.flat().map(({ text }) => text))];
}

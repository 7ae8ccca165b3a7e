import type { Cell } from "../cell.ts";
import type { ScannedDocument } from "../claim/scan.ts";
import { AuditError } from "../error.ts";
import { type Input, type Loaded, type LoadOptions, loadEvidence } from "../evidence/load.ts";
import { idleColumns, idleGlobs } from "../evidence/mapping.ts";
import type { Found } from "../io/find.ts";
import { isAmong } from "../lines.ts";
import type { Mapping, Measurement } from "../model.ts";
import type { AuditOptions } from "./options.ts";
import { findGiven, findListed, isReport, type Project } from "./sources.ts";
import { refuseToOverwrite, type Workspace } from "./workspace.ts";

export interface EvidenceRequest extends Pick<AuditOptions, "evidence" | "earlier" | "history"> {
  project: Project | undefined;
  /** Documents and configuration files, by absolute path, each with the reason why it is no evidence. */
  excluded?: ReadonlyMap<string, string>;
  spellings?: string[];
  /** Documents are to be checked against it. */
  forDocuments?: boolean;
}

export interface Gathered extends Loaded {
  /** From superseded folders and past revisions. */
  earlier: Measurement[];
  /** The cells of past revisions. A renamed file's have its present path, and a deleted file's the one that it had. */
  past: Cell[];
}

const NO_MAPPING: Mapping = { subjects: {}, terms: {}, files: [] };

export async function gatherEvidence(request: EvidenceRequest, workspace: Workspace): Promise<Gathered> {
  const { project, spellings } = request;
  if (!request.evidence?.length && !project?.evidence.length) {
    throw new AuditError(
      "no result files were given",
      { file: project?.found.file },
      `Name them with --evidence PATH${project ? ', or list them under "evidence"' : ", or name a claims file"}.`,
    );
  }
  const superseded = await select("earlier", request, workspace);
  const supersededPaths = new Set(superseded.map(({ path }) => path));
  const found = (await select("evidence", request, workspace)).filter(({ path }) => !supersededPaths.has(path));
  const mapping = project?.mapping ?? NO_MAPPING;
  const columns = new Map<string, Set<string>>();
  const current = await load(found, mapping, { spellings, columns, loose: request.forDocuments }, workspace);

  const subjects = [...new Set(current.measurements.flatMap(({ subject }) => subject ?? []))];
  const earlier = await load(superseded, mapping, { spellings, subjects, columns }, workspace);
  const versions = request.history ? await historyOf(found, current, workspace) : [];
  const past = await load(versions, mapping, { spellings, subjects }, workspace);

  const files = [...current.files, ...earlier.files.map((record) => ({ ...record, earlier: true }))];
  for (const glob of idleGlobs(
    mapping.files,
    [...found, ...superseded].map(({ below }) => below),
  )) {
    workspace.warn?.(`${project?.found.file}: "${glob}" under "files" matches no file below the evidence folder`);
  }
  for (const { glob, key, nearest } of idleColumns(mapping.files, columns)) {
    const advice = nearest === undefined ? "" : `; the nearest is "${nearest}"`;
    workspace.warn?.(`${project?.found.file}: "${key}" under "columns" matches no column of "${glob}"${advice}`);
  }
  if (current.measurements.length === 0)
    workspace.warn?.('the evidence holds no results; "claim-audit inspect" says why');
  return {
    cells: current.cells,
    loose: current.loose,
    measurements: current.measurements,
    earlier: [...earlier.measurements, ...past.measurements],
    past: past.cells,
    files,
  };
}

async function historyOf(found: Found[], { files }: Loaded, { root, warn }: Workspace): Promise<Found[]> {
  const { pastVersions } = await import("../io/history.ts");
  const read = new Set(files.filter(({ status }) => status === "read").map(({ file }) => file));
  return pastVersions(found, { root, warn, isWanted: ({ file }) => read.has(file) }).filter((one) => !isReport(one));
}

/** The cells of a document's own tables and pasted output, and the figures of that output which no reader took. */
export async function ownCells(
  document: Found | undefined,
  { data, code }: Pick<ScannedDocument, "data" | "code">,
  options: LoadOptions,
): Promise<{ cells: Cell[]; output: Cell[] }> {
  if (!document || data.length === 0) return { cells: [], output: [] };
  const input = { ...document, named: false, skipped: undefined, audited: true };
  const { cells, loose } = await loadEvidence([input], NO_MAPPING, { ...options, loose: code.length > 0 });
  return {
    cells: cells.filter(({ sources }) => isAmong(sources[0]?.line, data)),
    output: loose.filter(({ sources }) => isAmong(sources[0]?.line, code)),
  };
}

/**
 * The files of one key, from the command line or else the claims file. Reports are not even listed: a report that
 * listed the last one would never come out the same twice.
 */
async function select(key: "evidence" | "earlier", request: EvidenceRequest, workspace: Workspace): Promise<Found[]> {
  const given = request[key] ?? [];
  const files = await (given.length > 0 ? findGiven(given, workspace) : findListed(request.project, key, workspace));
  return files.flatMap((found) => {
    if (found.path === request.project?.found.path) return [];
    if (isReport(found)) return found.named ? { ...found, skipped: "a report of claim-audit is not evidence" } : [];
    if (found.skipped === undefined) refuseToOverwrite(found, workspace);
    if (found.path === workspace.output && !found.named) return [];
    const skipped = request.excluded?.get(found.path);
    return skipped === undefined ? found : { ...found, skipped };
  });
}

async function load(inputs: Input[], mapping: Mapping, options: LoadOptions, { progress }: Workspace): Promise<Loaded> {
  if (inputs.length === 0) return { cells: [], loose: [], measurements: [], files: [] };
  if (!progress) return loadEvidence(inputs, mapping, options);
  const count = inputs.length;
  const watched = inputs.map((input, index) =>
    watch(input, (share) => progress({ doing: "Reading", item: input.file, index, count, share })),
  );
  return loadEvidence(watched, mapping, {
    ...options,
    onFile: (file, index) => progress({ doing: "Reading", item: file, index, count, share: 0 }),
  });
}

/** The same input, telling how far it has been read. */
function watch(input: Input, onChunk: (share: number) => void): Input {
  return {
    ...input,
    open() {
      const bytes = input.open();
      return {
        size: bytes.size,
        *chunks() {
          let done = 0;
          for (const chunk of bytes.chunks()) {
            onChunk(done / bytes.size);
            done += chunk.length;
            yield chunk;
          }
        },
      };
    },
  };
}

// Finding and reading what makes claims: claims files and documents.
import { basename, dirname, resolve } from "node:path";
import type { ClaimsFile } from "../claim/claims-file.ts";
import type { ScanOptions } from "../claim/scan.ts";
import { decodeText } from "../encoding.ts";
import { AuditError } from "../error.ts";
import { readText, relativePath } from "../io/files.ts";
import { type Found, findFiles } from "../io/find.ts";
import { isGenerated, MARKER_REACH } from "../report/marker.ts";
import { RULE_IDS } from "../rules/index.ts";
import { refuseToOverwrite, type Workspace, warnIfOutside } from "./workspace.ts";

/** A claims file, read, with the folder that its paths are relative to. */
export interface Project extends ClaimsFile {
  found: Found;
  base: string;
  text: string;
  /** It only lends its settings, and its own documents are not checked. */
  lent?: boolean;
}

const YAML = /\.ya?ml$/i;
const CLAIMS_FILE = /(?:^|[/.])claims\.ya?ml$/i;
const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const WEB_PAGE = /\.html?$/i;
const TABLES = /\.(?:csv|tsv|jsonl|ndjson|jtl|xlsx)$/i;

/** The first bytes of a file, or undefined if it may not be opened, as a link out of the walked folder may not. */
function headOf(found: Found): string | undefined {
  try {
    const [chunk = new Uint8Array()] = found.open().chunks();
    return Buffer.from(chunk.subarray(0, MARKER_REACH)).toString();
  } catch (error) {
    if (error instanceof AuditError) return undefined;
    throw error;
  }
}

/** Any YAML file that is named is a claims file; in a folder, only `NAME.claims.yaml` is. */
export const namesClaimsFile = (path: string): boolean => YAML.test(path);

export const isClaimsFile = (found: Found): boolean =>
  found.named ? namesClaimsFile(found.file) : CLAIMS_FILE.test(found.file) && headOf(found) !== undefined;

const CLAIMS_KEY = /(?:^ *|[{,]\s*)["']?(?:claims|documents|evidence)["']? *:/m;

/** Where results may be named too, a YAML file is a claims file only by its name, or by a key that every one has. */
export const givesMapping = (found: Found): boolean => CLAIMS_FILE.test(found.file) || CLAIMS_KEY.test(textOf(found));

/** Whether claim-audit wrote the file. */
export const isReport = (found: Found): boolean => !TABLES.test(found.file) && isGenerated(headOf(found) ?? "");

/**
 * The documents among the files that `patterns` found: those that were named, and the markdown and HTML of folders.
 * Plain text must be asked for, since in a folder it is more often a tool's output than prose.
 */
export function documentsAmong(files: readonly Found[], patterns: readonly string[]): Found[] {
  const wantsText = patterns.some((pattern) => /\btxt\b/i.test(pattern));
  return files.filter((found) => {
    const { file, named, skipped } = found;
    if (named && (TABLES.test(file) || /\.json$/i.test(file))) {
      throw new AuditError(
        "a result file, where a claims file or a document was expected",
        { file },
        "Give each result file its own --evidence, or give their folder or a quoted glob.",
      );
    }
    if (named) return !namesClaimsFile(file);
    const prose = WEB_PAGE.test(file) || (!skipped && (MARKDOWN.test(file) || (wantsText && /\.txt$/i.test(file))));
    const head = prose ? headOf(found) : undefined;
    return head !== undefined && !isGenerated(head);
  });
}

export async function readProject(found: Found, workspace: Workspace): Promise<Project> {
  refuseToOverwrite(found, workspace);
  const { parseClaimsFile } = await import("../claim/claims-file.ts");
  const text = readText(found.path, found.file);
  const project = { ...parseClaimsFile(text, found.file, RULE_IDS), found, base: dirname(found.path), text };
  for (const config of Object.values(project.setup).flatMap(({ config }) => config ?? [])) {
    const path = resolve(project.base, config);
    refuseToOverwrite({ path, file: relativePath(workspace.root, path) }, workspace);
    warnIfOutside(path, `${found.file}: setup`, workspace);
  }
  return project;
}

/** The text of a document. */
export const textOf = ({ path, file, held }: Found): string => (held ? decodeText(held, file) : readText(path, file));

export async function scanFile(found: Found, subject: string | undefined, more: Omit<ScanOptions, "subject"> = {}) {
  const { scanDocument } = await import("../claim/scan.ts");
  return scanDocument(textOf(found), found.file, { subject, ...more });
}

/** The files that the command line names. */
export async function findGiven(patterns: readonly string[], { root, draft }: Workspace): Promise<Found[]> {
  if (!draft || !patterns.includes("-")) return findFiles([...patterns], { base: root, root });
  const { path, file, bytes } = draft;
  const open = () => ({ size: bytes.length, chunks: () => [bytes] });
  const others = await findFiles(
    patterns.filter((pattern) => pattern !== "-"),
    { base: root, root },
  );
  const held: Found = { path, file, below: basename(path), named: true, held: bytes, open };
  return [...others.filter((found) => found.path !== path), held];
}

/** The file itself if it was named, or else the folder that was walked, which no link is followed out of. */
const startOf = ({ path, below, named }: Found): string => (named ? path : resolve(path.slice(0, -below.length)));

/** The files that a key of a claims file names. A path that leads nowhere is reported at its line. */
export async function findListed(
  project: Project | undefined,
  key: "evidence" | "earlier" | "documents",
  workspace: Workspace,
): Promise<Found[]> {
  if (!project) return [];
  try {
    const files = await findFiles(project[key], { base: project.base, root: workspace.root });
    for (const start of new Set(files.map(startOf))) warnIfOutside(start, `${project.found.file}: ${key}`, workspace);
    return files;
  } catch (error) {
    if (!(error instanceof AuditError)) throw error;
    const { text, found } = project;
    const at = text.indexOf(error.place.file ?? "", text.search(new RegExp(`^${key}\\b`, "m")));
    const line = at < 0 ? undefined : text.slice(0, at).split(/\r\n?|\n/).length;
    const hint = error.hint ?? "Paths in a claims file are relative to that file.";
    throw new AuditError(`${key}: ${error.message}`, { file: found.file, line }, hint);
  }
}

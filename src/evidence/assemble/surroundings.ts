import type { Authority } from "../../cell.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { trimMarks } from "../../quantity/words.ts";
import { openResultFile } from "../file/open.ts";
import { applyFields, matchPattern } from "../mapping.ts";
import { readEmbedded } from "../meaning/embedded.ts";
import { type Context, emptyContext, namesSubject, textOf } from "../meaning/field.ts";
import { addNotes } from "../meaning/json.ts";
import type { Bytes, ResultFile, Run } from "../reader.ts";
import type { Batch, Draft } from "./batch.ts";

/** What each folder's `meta.json` says, by the folder's path with its closing `/`. */
export type Meta = Map<string, Context>;

export const isMetaFile = (path: string): boolean =>
  /(?:^|\/)(?:meta|metadata|env|environment|machine|system|sysinfo|config|params|run[-_]info)\.json$/i.test(path);

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** Takes the file as a description of the runs beside and below it, unless it holds a list of results. */
export function readMeta(
  metas: Meta,
  path: string,
  from: { file: string; bytes: Bytes; mapping: ResultFile["mapping"] },
): boolean {
  const document = openResultFile(from.file, from.bytes, from.mapping, () => {}).json();
  if (typeof document !== "object" || document === null || Array.isArray(document) || "results" in document)
    return false;
  const context = metas.get(folderOf(path)) ?? emptyContext();
  addNotes(context, document, from.mapping);
  metas.set(folderOf(path), context);
  return true;
}

function metaAbove(path: string, metas: Meta): Context[] {
  const folders = path.split("/").map((_, i, parts) =>
    parts
      .slice(0, i)
      .map((part) => `${part}/`)
      .join(""),
  );
  return folders.flatMap((folder) => metas.get(folder) ?? []);
}

interface FileRuns {
  path: string;
  authority: Authority;
  loose?: Batch["loose"];
  text?: Batch["text"];
  revision?: string;
  mapping: ResultFile["mapping"];
  runs: Run[];
  guess(message: string): void;
}

/** The mapping's `path` pattern is matched against the end of the path, as many folders deep as it is itself. */
function mappedPath({
  path,
  mapping,
  guess,
}: FileRuns): { pattern: string; fields: Record<string, string> } | undefined {
  if (mapping.path === undefined) return undefined;
  const parts = path.split("/");
  const above = mapping.path.includes("**") ? 0 : Math.max(0, parts.length - mapping.path.split("/").length);
  const fields = matchPattern(mapping.path, parts.slice(above).join("/"));
  if (!fields) guess(`the mapping's path pattern ${mapping.path} does not fit this file`);
  return fields && { fields, pattern: [...parts.slice(0, above), mapping.path].join("/") };
}

/** Joins a file's runs to what its path, the `meta.json` above it and the mapping say. The nearest source wins. */
export function batchesOf(file: FileRuns, metas: Meta): Batch[] {
  const { mapping, guess } = file;
  const mapped = mappedPath(file);
  const path = readEmbedded(mapped?.pattern ?? file.path);
  const above = metas.size > 0 ? metaAbove(file.path, metas) : [];
  const inherited = (key: "conditions" | "annotations" | "labels"): Context[typeof key] =>
    Object.assign({}, ...above.map((meta) => meta[key]));
  const [conditions, annotations, labels] = [inherited("conditions"), inherited("annotations"), inherited("labels")];

  const drafts = file.runs.map(({ name, ...run }): Draft => {
    const draft: Draft = {
      ...run,
      conditions: { ...run.conditions },
      annotations: { ...annotations, ...run.annotations },
      labels: { ...labels, ...path.labels, ...(name === undefined ? {} : { name: textOf(name) }), ...run.labels },
      repeat: run.repeat ?? path.repeat,
      declared: [],
    };
    if (mapped) applyFields(draft, mapped.fields, false);
    readName(draft, mapping);
    draft.conditions = { ...conditions, ...path.conditions, ...draft.conditions };
    // One model goes by `org/model` in one file and by `model` in the next.
    if (String(draft.conditions.model).includes("/")) {
      draft.annotations["model path"] = draft.conditions.model ?? "";
      draft.conditions.model = String(draft.conditions.model).split("/").findLast(Boolean) ?? "";
    }
    if (path.conditions.date !== undefined) delete draft.labels.date;
    if (mapping.conditions && mapping.only === undefined) applyFields(draft, mapping.conditions, true);
    draft.subject = mapping.subject ?? draft.subject;
    return draft;
  });
  const pattern = file.revision === undefined ? path.pattern : `${file.revision.slice(0, 7)}/${path.pattern}`;
  return [...groupBy(drafts, (run) => run.table ?? "")].map(([table, runs]) => ({
    pattern: table === "" ? pattern : `${pattern}#${table}`,
    authority: file.authority,
    loose: file.loose,
    text: file.text,
    mapping,
    runs,
    guess,
  }));
}

const NAME_LABELS = ["name", "benchmark", "command", "test", "label"];

/** Takes a benchmark's name apart by the mapping's pattern, or else takes out the load and trial written into it. */
function readName(run: Draft, mapping: ResultFile["mapping"]): void {
  const keys = Object.keys(run.labels);
  const label = [...NAME_LABELS, ...keys.filter(namesSubject), "column"].find(
    (key) => typeof run.labels[key] === "string",
  );
  if (label === undefined) return;
  const name = String(run.labels[label]);
  const fields = mapping.names === undefined ? undefined : matchPattern(mapping.names, name);
  if (fields) {
    delete run.labels[label];
    applyFields(run, fields, false);
    return;
  }
  const { conditions, repeat, rest, labels } = readEmbedded(name);
  if (rest === name || labels.version !== undefined || conditions.date !== undefined) return;
  run.conditions = { ...conditions, ...run.conditions };
  run.repeat ??= repeat;
  if (trimMarks(rest) === "") delete run.labels[label];
  else run.labels[label] = trimMarks(rest);
}

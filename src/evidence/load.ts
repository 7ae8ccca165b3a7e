import { createHash } from "node:crypto";
import type { Labeller } from "../cell.ts";
import { type Cell, createLabeller, rankOf } from "../cell.ts";
import { AuditError } from "../error.ts";
import type { Evidence, FileRecord, Mapping } from "../model.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey } from "../quantity/words.ts";
import { nameBareFigures } from "./assemble/bare.ts";
import { type Batch, seriesOf } from "./assemble/batch.ts";
import { settleLabels } from "./assemble/conditions.ts";
import { keepLabels, keepSettings } from "./assemble/labels.ts";
import { measurementsOf } from "./assemble/measurements.ts";
import { namesControl, Roster } from "./assemble/names.ts";
import { deriveOverheads } from "./assemble/overhead.ts";
import { setRemarksAside } from "./assemble/remarks.ts";
import { markNumberedFiles, markSameDayRuns, markWarmUps } from "./assemble/repeats.ts";
import { assignSubjects } from "./assemble/subjects.ts";
import { batchesOf, isMetaFile, type Meta, readMeta } from "./assemble/surroundings.ts";
import { measureWork } from "./assemble/work.ts";
import { authorityOf, repeatsOldFigures } from "./authority.ts";
import { IN_DATA_SET, IS_DATA_SET, IS_ONE_TOO_MANY, inDataSets, isDataSet, longest } from "./data-sets.ts";
import { looseCells } from "./loose-cells.ts";
import { looseFigures } from "./loose-figures.ts";
import { applyFields, mappingMatcher } from "./mapping.ts";
import { readRuns } from "./read.ts";
import type { Bytes, Run } from "./reader.ts";
import { isMapped } from "./readers/generic/signs.ts";
import { withResultPages } from "./web-pages.ts";

export interface Input {
  /** As shown in reports. */
  file: string;
  /** The path below the evidence folder, which mappings match and series are named by. */
  below: string;
  /** Named by the user rather than found in a folder, so that failing to read it stops the run. */
  named: boolean;
  /** Why it is not to be read at all. */
  skipped?: string;
  /** It is one of the documents that are audited. */
  audited?: boolean;
  revision?: string;
  /** The path that it had at that revision, if another. */
  formerly?: string;
  open(): Bytes;
}

export interface LoadOptions {
  /** Subjects known from elsewhere, such as the current files when earlier ones are loaded. */
  subjects?: string[];
  /** Names as the claims write them. They change how a subject is shown, and nothing else. */
  spellings?: string[];
  /** Is filled with the column names of each file that has a mapping of `columns`, by its path below the folder. */
  columns?: Map<string, Set<string>>;
  /** Also gathers the figures of pages and logs that no reader takes, which only a document can quote. */
  loose?: boolean | undefined;
  /** Called before each file is read. */
  onFile?(file: string, index: number): void;
}

export interface Loaded extends Evidence {
  /** The measurements with all their labels, and the runs that gave no result. */
  cells: Cell[];
  /** The figures of pages and logs that no reader took, where they were asked for. */
  loose: Cell[];
}

const MOST_GUESSES = 8;
const MOST_LOOSE = 5000;

function sha256(bytes: Bytes): string {
  const hash = createHash("sha256");
  for (const chunk of bytes.chunks()) hash.update(chunk);
  return hash.digest("hex");
}

/** Each input's path below the folder that all evidence folders share, so that two `results.csv` stay apart. */
function seriesPaths(inputs: Input[]): string[] {
  const roots = inputs.map(({ file, below }) =>
    (file.endsWith(below) ? file.slice(0, -below.length) : "").split("/").slice(0, -1),
  );
  let shared = 0;
  while (roots.length > 0 && roots.every((root) => shared < root.length && root[shared] === roots[0]?.[shared]))
    shared++;
  return inputs.map(({ below }, i) => [...(roots[i] ?? []).slice(shared), below].join("/"));
}

/** Marks the figures of a past version of a file. Lines stay lazy. */
function markRevision(runs: Run[], { revision, formerly }: Input): void {
  const past = { revision, ...(formerly !== undefined && { formerly }) };
  for (const { figures } of runs) for (const { source } of figures) Object.assign(source, past);
}

function measure(batches: Batch[], roster: Roster): Cell[] {
  const label = createLabeller();
  batches.forEach(setRemarksAside);
  batches.forEach(nameBareFigures);
  batches.forEach(measureWork);
  markNumberedFiles(batches);
  for (const batch of batches) keepLabels(batch, label);
  assignSubjects(batches, roster);
  batches.forEach(markWarmUps);
  for (const { runs, mapping } of batches) {
    if (mapping.only === undefined) continue;
    const only = nameKey(roster.shown(mapping.only));
    for (const run of runs) if (nameKey(run.subject ?? "") === only) applyFields(run, mapping.conditions ?? {}, true);
  }
  return [...groupBy(batches, seriesOf)].flatMap(([series, members]) => {
    const runs = members.flatMap((batch) => batch.runs);
    const control = members.find(({ mapping }) => mapping.control !== undefined)?.mapping.control;
    const isControl = (name: string): boolean =>
      control === undefined ? namesControl(name) : nameKey(roster.shown(control)) === nameKey(name);
    settleLabels(runs);
    markSameDayRuns(runs);
    for (const run of runs) keepSettings(run, label);
    const measurements = measurementsOf(runs, series, isControl);
    return [...measurements, ...deriveOverheads(measurements, control)];
  });
}

type FileReading = Parameters<typeof batchesOf>[0];

/** Reads result files into measurements. A file that cannot be read stops the run only if it was named. */
export async function loadEvidence(given: Input[], mapping: Mapping, options: LoadOptions = {}): Promise<Loaded> {
  const mappingFor = mappingMatcher(mapping.files);
  const inputs = withResultPages(given, ({ below }) => isMapped({ mapping: mappingFor(below) }));
  const paths = seriesPaths(inputs);
  const files: FileRecord[] = [];
  const metas: Meta = new Map();
  const readings = new Set<FileReading>();
  const found: { runs: FileReading["runs"]; read: FileReading; record: FileRecord }[] = [];
  const [loose, looseLabel]: [Cell[], Labeller] = [[], createLabeller()];
  const unrelated = inDataSets(
    inputs.filter(({ named, skipped, below }) => !named && !skipped && Object.keys(mappingFor(below)).length === 0),
  );

  for (const [index, input] of inputs.entries()) {
    options.onFile?.(input.file, index);
    const record: FileRecord = { file: input.file, sha256: "", status: "skipped", guesses: [] };
    const guess = (message: string): void => {
      if (record.guesses.length < MOST_GUESSES && !record.guesses.includes(message)) record.guesses.push(message);
    };
    const [path, own] = [paths[index] ?? input.below, mappingFor(input.below)];
    files.push(record);
    if (own.caveat !== undefined) record.caveat = own.caveat;
    if (input.skipped !== undefined || own.ignore) {
      record.reason = input.skipped ?? "ignored by the mapping";
      continue;
    }
    if (unrelated.has(input)) {
      record.reason = IN_DATA_SET;
      continue;
    }
    if (!input.named && !input.audited && repeatsOldFigures(input.file)) {
      record.reason = "a changelog or a translation is no evidence, unless it is named";
      continue;
    }
    try {
      const isAskedFor = input.named || input.audited === true || Object.keys(own).length > 0;
      if (!isAskedFor && isDataSet(input)) {
        record.reason = IS_DATA_SET;
        continue;
      }
      const bytes = input.open();
      const names = options.columns?.get(input.below) ?? new Set<string>();
      if (own.columns) own.onColumn = (name) => names.add(name);
      const reading = await readRuns(input.file, bytes, own, guess);
      if (own.columns) options.columns?.set(input.below, names);
      if (input.named && reading.empty)
        throw new AuditError("the file is empty", { file: input.file }, "Run the benchmark that writes it again.");
      const meta =
        reading.format === "JSON" &&
        isMetaFile(path) &&
        !own.columns &&
        !own.metric &&
        readMeta(metas, path, { file: input.file, bytes, mapping: own });
      const { format, runs } = meta ? { format: "run settings", runs: [] } : reading;
      record.sha256 = sha256(bytes);
      if (input.revision !== undefined) markRevision(runs, input);
      if (meta || runs.length > 0) Object.assign(record, { status: "read", format });
      else record.reason = reading.reason ?? "no figures found";
      const isOutput = runs.length > 0 && runs.every(({ fromTool }) => fromTool);
      const authority = input.audited ? "document" : authorityOf(input.file, input.named || isOutput);
      const text = options.loose && loose.length < MOST_LOOSE ? reading.text : undefined;
      if (text !== undefined && (input.audited || rankOf({ authority }) <= rankOf({ authority: "page" })))
        loose.push(...looseCells({ file: input.file, path, authority, text, runs }, looseLabel));
      const figures = text === undefined || runs.length === 0 ? undefined : looseFigures(text, runs);
      const read = {
        path,
        authority,
        revision: input.revision,
        mapping: own,
        runs,
        loose: figures,
        text: figures && text,
        guess,
      };
      readings.add(read);
      if (!isAskedFor) found.push({ runs, read, record });
    } catch (error) {
      if (!(error instanceof AuditError) || input.named) throw error;
      const line = error.place.line === undefined ? "" : `line ${error.place.line}: `;
      Object.assign(record, { reason: `${line}${error.reason}${error.hint ? `. ${error.hint}` : ""}`, broken: true });
    }
  }

  for (const { read, record } of longest(found)) {
    readings.delete(read);
    Object.assign(record, { status: "skipped", format: undefined, reason: IS_ONE_TOO_MANY, guesses: [] });
  }

  const roster = new Roster(mapping.subjects);
  for (const name of options.subjects ?? []) roster.add(name);
  const cells = measure(
    [...readings].flatMap((reading) => batchesOf(reading, metas)),
    roster,
  );
  const fixed = new Set(Object.keys(mapping.subjects));
  const spellings = new Map(options.spellings?.toReversed().map((name) => [nameKey(name), name]));
  for (const one of cells.flatMap((cell) => [cell, ...(cell.derived?.operands ?? [])])) {
    if (one.subject !== null && !fixed.has(one.subject))
      one.subject = spellings.get(nameKey(one.subject)) ?? one.subject;
  }
  return { cells, loose, measurements: cells.filter(({ lost }) => !lost), files };
}

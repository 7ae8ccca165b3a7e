// A repository may ship thousands of records of its own. One such file may be a result; a folder of them is not.

import { extname } from "node:path";
import { AuditError } from "../error.ts";
import { groupBy } from "../quantity/grouping.ts";
import { openResultFile } from "./file/open.ts";
import type { Bytes, ResultFile, Run } from "./reader.ts";
import { namesMeasure, RESULT_PATH, TIMED } from "./readers/generic/signs.ts";
import { namesAnyMeasure } from "./readers/generic/unrelated.ts";

interface Candidate {
  file: string;
  /** The path below the evidence folder, which is itself never taken for a data set. */
  below: string;
  open(): Bytes;
}

const MOST_PLAIN_FILES = 200;
const DATA = /\.(?:[ct]sv|json|jsonl|ndjson)$/i;
const TEXT = /\.(?:txt|log|out|md|mdx|markdown|html?|ya?ml|gz)$|(?:^|\/)[^./]*$/i;
const BENCHMARK_PATH = /bench|perf/i;

/** The files of each innermost folder that holds too many of them, at any depth. */
function crowded<File extends Candidate>(files: readonly File[], depth = 0): File[] {
  if (files.length <= MOST_PLAIN_FILES) return [];
  const folders = groupBy(files, ({ below }) => below.split("/").slice(0, -1)[depth] ?? "");
  folders.delete("");
  const inner = new Set([...folders.values()].flatMap((own) => crowded(own, depth + 1)));
  return depth > 0 && files.length - inner.size > MOST_PLAIN_FILES ? [...files] : [...inner];
}

/** Text of an unusual kind shows results by a figure with its unit, or by a header of names. */
const showsResults = ({ head }: ResultFile): boolean =>
  TIMED.test(head) ||
  (head.split("\n", 1)[0] ?? "").split(/[\s,;|]+/, 200).some((name) => /^\w+$/.test(name) && namesMeasure(name));

function isPlain({ file, open }: Candidate): boolean {
  try {
    return !(DATA.test(file) ? namesAnyMeasure : showsResults)(openResultFile(file, open(), {}, () => {}));
  } catch (error) {
    if (error instanceof AuditError) return true;
    throw error;
  }
}

export const IN_DATA_SET = `taken for a data set: over ${MOST_PLAIN_FILES} files of its folder name no metric; name the folder to have it read`;

/** The files that name no metric, in folders that hold hundreds like them and whose path says nothing of results. */
export function inDataSets<File extends Candidate>(files: readonly File[]): Set<File> {
  const data = files.filter(({ file }) => DATA.test(file) && !RESULT_PATH.test(file) && !BENCHMARK_PATH.test(file));
  // A solver's or a parser's inputs are of a kind of their own, and do lie among the benchmarks.
  const inputs = files.filter(({ file }) => !RESULT_PATH.test(file) && !DATA.test(file) && !TEXT.test(file));
  const kinds = [...groupBy(inputs, ({ file }) => extname(file)).values()];
  return new Set([data, ...kinds].flatMap((kind) => crowded(crowded(kind).filter(isPlain))));
}

const LONGEST_PLAIN_FILE = 256 * 1024;

export const IS_DATA_SET =
  "taken for a data set: over 256 KiB of data that names no metric; name the file to have it read";

/** A benchmark's own input or output may be a long table of numbers, and a few of those would fill the memory. */
export const isDataSet = (candidate: Candidate): boolean =>
  DATA.test(candidate.file) && candidate.open().size > LONGEST_PLAIN_FILE && isPlain(candidate);

const [MOST_FIGURES, FEW_FIGURES] = [60_000, 2000];

export const IS_ONE_TOO_MANY =
  "left out as one of the longest, since the folder holds over 60,000 figures; name the file to have it read";

/** The longest of the files that nobody asked for, for as long as they hold more than an audit gets through quickly. */
export function longest<File extends { runs: readonly Run[] }>(files: readonly File[]): File[] {
  const sized = files.map((file) => ({ file, size: file.runs.reduce((sum, { figures }) => sum + figures.length, 0) }));
  let total = sized.reduce((sum, { size }) => sum + size, 0);
  const dropped: File[] = [];
  for (const { file, size } of sized.sort((a, b) => b.size - a.size)) {
    if (total <= MOST_FIGURES || size <= FEW_FIGURES) break;
    dropped.push(file);
    total -= size;
  }
  return dropped;
}

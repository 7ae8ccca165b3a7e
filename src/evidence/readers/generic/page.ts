// A markdown or web page: its tables, and the output that is pasted between them.
import { concurrencyOfCommands } from "../../../command-line.ts";
import { AuditError } from "../../../error.ts";
import { parseUnit } from "../../../quantity/units.ts";
import { LOAD } from "../../../vocabulary/scope.ts";
import { excerptOf } from "../../file/open.ts";
import { readPassages, withoutFences } from "../../file/passages.ts";
import { jsonRuns } from "../../meaning/json.ts";
import { contextAround, tableRuns } from "../../meaning/table.ts";
import type { ResultFile, Run } from "../../reader.ts";
import { withCaption } from "../../tables/caption.ts";
import { readMarkdown } from "../../tables/markdown.ts";
import type { Surroundings } from "../../tables/outline.ts";
import type { Fence } from "../../tables/page.ts";
import { textTables } from "../../tables/text.ts";
import { readWebPage } from "../../tables/web-page.ts";
import { linesTaken, readTool } from "../dispatch.ts";
import { TOOL_READERS } from "../index.ts";
import { holdsResults } from "./settings.ts";
import { nameOf, ownHeadings, runsOfTables, withLists } from "./tables.ts";

const LANGUAGE =
  /^\W*(?:```|~~~)\W*(?:[jt]sx?|javascript|typescript|py|python|rust|rs|go|c|cpp|cs|csharp|java|kotlin|scala|swift|zig|php|lua|sql)\b/i;
const STATEMENT = /[;{]$|^[ \t]*(?:import|from|def|class|let|const|return|await) |^[ \t]*[\w.]+(?: :?= |\(.*\)$)/m;

/** Whether a fence holds a program. Its opening line alone does not tell: results are given a language for the colours. */
const isCode = (text: string, opening = ""): boolean => LANGUAGE.test(opening) && STATEMENT.test(text);

const WARM_UP = /^warm(?:ing)?[ -]?up(?: run)?\W*\d*$|\(warm-?up\)/i;

/** A tool's output, and the place in a page where it stands. */
type Output = Surroundings & { found: Run[] };

/** Output with no fence, which may be a markdown table itself. It is read whole where headings cut a report apart. */
function pastedIn(page: ResultFile): Output[] {
  const tools = TOOL_READERS.filter((reader) => reader.detect(page));
  const whole = readTool(page, tools)?.runs ?? [];
  if (whole.length === 0) return [];
  const outputs = readPassages(page, (passage) => readTool(passage, tools)?.runs ?? []);
  const taken = new Set(outputs.flatMap(({ found }) => linesTaken(found)));
  return linesTaken(whole).every((line) => taken.has(line)) ? outputs : [{ headings: [], notes: {}, found: whole }];
}

/** `suffix` tells an output from a table under the same headings. */
function runsOfOutputs(outputs: Output[], file: ResultFile, suffix: string): Run[] {
  const own = ownHeadings(outputs);
  return outputs.flatMap((output, i) => {
    const around = contextAround(output, file.mapping);
    const warmUp = WARM_UP.test(output.headings.at(-1) ?? "") && { warmup: "yes" };
    return output.found.map((run) => ({
      ...run,
      conditions: { ...around.conditions, ...run.conditions },
      annotations: { ...around.annotations, ...warmUp, ...run.annotations },
      labels: { ...around.labels, ...run.labels },
      repeat: run.repeat ?? around.repeat,
      table: [nameOf(own[i] ?? []), suffix, run.table].filter(Boolean).join(" ") || undefined,
    }));
  });
}

/** The fences that hold figures. `lines` are those of a markdown page, whose fences may name a language. */
function quotedIn(file: ResultFile, fences: Fence[], lines: readonly string[] = []): (Fence & Output)[] {
  return fences.flatMap((fence) => {
    if (!/\d/.test(fence.text)) return [];
    const found = readFence(excerptOf(file, fence.text, fence.line), isCode(fence.text, lines[fence.line - 2])) ?? [];
    return found.length > 0 ? [{ ...fence, found }] : [];
  });
}

export function webPageRuns(file: ResultFile): Run[] {
  const { tables, fences } = readWebPage(file);
  return [...runsOfTables(tables, file), ...runsOfOutputs(quotedIn(file, fences), file, "output")];
}

export function markdownRuns(file: ResultFile): Run[] {
  const { tables, fences } = readMarkdown(file);
  const lines = file.text().split("\n");
  const quoted = quotedIn(file, fences, lines);
  // An indented part of a report with no fence is a code block too, so only those that a tool's reader took are removed.
  const taken = quoted.filter(({ found }) => found.some((run) => run.fromTool));
  const pasted = pastedIn(withoutFences(file, taken));
  const pastedLines = new Set(pasted.flatMap(({ found }) => linesTaken(found)));
  const others = tables
    .filter(({ rows }) => !rows.some(({ line }) => pastedLines.has(line)))
    .map((table) => withCaption(table, lines));
  const outputs = runsOfOutputs([...quoted, ...pasted], file, quoted.length + others.length > 0 ? "output" : "");
  return withLoadOfPage(withLists([...runsOfTables(others, file), ...outputs], file), lines);
}

/** A page often gives its one command under a heading of its own before its results, and no load beside them. */
function withLoadOfPage(runs: Run[], lines: readonly string[]): Run[] {
  const statesLoad = ({ conditions, annotations }: Run): boolean =>
    LOAD.some((name) => conditions?.[name] !== undefined || annotations?.[name] !== undefined);
  const isServed = ({ figures }: Run): boolean => figures.some(({ unit }) => parseUnit(unit)?.base === "req/s");
  const served = new Set(runs.filter(isServed));
  if (served.size === 0 || runs.some(statesLoad)) return runs;
  const first = [...served].reduce((line, { figures }) => Math.min(line, figures[0]?.source.line ?? 0), Infinity);
  const concurrency = concurrencyOfCommands(lines.slice(0, first).join("\n"));
  if (concurrency === undefined || concurrencyOfCommands(lines.join("\n")) !== concurrency) return runs;
  return runs.map((run) => (served.has(run) ? { ...run, annotations: { ...run.annotations, concurrency } } : run));
}

/** JSON in a page is mostly an example or a setting. */
function quotedJson(excerpt: ResultFile): Run[] | undefined {
  const document = excerpt.json();
  const runs = document === undefined ? undefined : jsonRuns(document, excerpt);
  return runs && (holdsResults(excerpt, runs) ? runs : []);
}

/** A code fence is as often a command or a fragment as a result, so one that cannot be read is only noted. */
function readFence(excerpt: ResultFile, code: boolean): Run[] | undefined {
  try {
    return (
      readTool(excerpt)?.runs ??
      quotedJson(excerpt) ??
      (code ? [] : textTables(excerpt).flatMap((table) => tableRuns(table, excerpt)))
    );
  } catch (error) {
    if (!(error instanceof AuditError)) throw error;
    if (!/^\s*[{[]/.test(excerpt.head)) excerpt.guess(`a code fence was passed over: ${error.message}`);
    return undefined;
  }
}

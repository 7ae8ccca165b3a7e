// Most YAML in a repository is configuration, whose timeouts and memory limits look like results.
import { LIMITS } from "../../../limits.ts";
import { contentOf } from "../../file/open.ts";
import type { ResultFile, Run } from "../../reader.ts";
import { isMapped, LONGEST_NAME, namesResult, RESULT_PATH } from "./signs.ts";

const KINDS: [kind: string, ...marks: RegExp[]][] = [
  ["a Kubernetes manifest", /^apiVersion:/m, /^kind:/m],
  ["a Compose file", /^services:/m, /^ +(?:image|build):/m],
  ["a CI workflow", /^(?:jobs|steps|stages):/m, /^ *(?:- )?(?:run|uses|script):/m],
  ["an API description", /^(?:openapi|swagger|asyncapi):/m],
  ["a template", /^\s*\{[{%]|: \{\{/m],
];

export const settingsKind = (file: ResultFile): string | undefined =>
  KINDS.find(([, ...marks]) => marks.every((mark) => mark.test(file.head)))?.[0];

const MOST_WORDS = 5;
/** A scalar that starts with a number, and is no date. */
const FIGURE = /(?:^|":)[\s"'-]*[<>~+$]?\.?\d(?!\d{3}-\d\d-\d\d)/;
/** Lines whose number is never a result. */
const BOOKKEEPING = /^[ \t-]*(?:\w{1,30}_)?(?:version|id|line): .*/gm;

/** Keys and values, but no prose. */
const scalarsOf = (text: string): string[] =>
  text.split(/[\n,{}[\]]|: /).filter((one) => one.length <= LONGEST_NAME && one.trim().split(" ").length <= MOST_WORDS);

/** Judges by the text, which spares parsing it. */
export function mayHoldResults(file: ResultFile): boolean {
  const { size, short } = contentOf(file);
  if (isMapped(file) || RESULT_PATH.test(file.path) || size > LIMITS.proseSize) return true;
  if (!short) return scalarsOf(file.text().replace(BOOKKEEPING, "")).some((scalar) => FIGURE.test(scalar));
  return scalarsOf(file.head)
    .map((text) => text.replace(/^[\s-]*[\d.]*/, ""))
    .some((name) => name === "unit" || namesResult(name));
}

/** Whether anything speaks for results: the mapping, the path, a tool's format, or a figure that nobody would set. */
export function holdsResults(file: ResultFile, runs: readonly Run[]): boolean {
  if (isMapped(file) || RESULT_PATH.test(file.path)) return true;
  return runs.some(
    ({ fromTool, figures }) =>
      fromTool ||
      figures.some(({ metric, statistic }) => /latency|throughput/.test(metric) || /^(?:mean|p)/.test(statistic ?? "")),
  );
}

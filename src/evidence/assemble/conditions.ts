import { conditionsKey, groupBy, valueKey } from "../../quantity/grouping.ts";
import { findNames, nameKey, splitWords, without } from "../../quantity/words.ts";
import { VARIABLE } from "../meaning/field.ts";
import type { Draft } from "./batch.ts";

/** Variables that are a test's input by their very name, and those that may also be a result, as a payload may. */
const SURELY_INPUT =
  /^=(?:(?:num|n) )?(?:(?:batch|block|chunk|input|prompt|context)(?: (?:size|len|length|tokens|bytes|[km]b))?|rows|elements|n|gpus|nodes|workers|processes|procs)$/;
const MAYBE_INPUT = /^=(?:payload|message|body|size|items|records)\b/;

/** The runs that nothing tells apart yet, a list for each figure that they share. */
function collisionsIn(runs: Draft[]): Draft[][] {
  const places = groupBy(runs, (run) =>
    [run.subject, conditionsKey(run.conditions), run.repeat, run.annotations.beside].join("\0"),
  );
  return [...places.values()].flatMap((alike) => {
    const figures = alike.flatMap((run) => run.figures.map((figure) => ({ run, figure })));
    const same = groupBy(
      figures,
      ({ figure }) => `${figure.metric}\0${figure.qualifiers ?? ""}\0${figure.statistic ?? ""}\0${figure.unit}`,
    );
    return [...same.values()].filter(({ length }) => length > 1).map((group) => group.map(({ run }) => run));
  });
}

const tellsApart = (runs: Draft[], name: string): boolean =>
  runs.some(({ labels }) => String(labels[name] ?? "") !== String(runs[0]?.labels[name] ?? ""));

/** For each subject that has the label, the values that it takes. */
function valuesBySubject(runs: Draft[], name: string): Set<string>[] {
  const labelled = runs.filter((run) => Object.hasOwn(run.labels, name));
  return [...groupBy(labelled, (run) => run.subject ?? "").values()].map(
    (own) => new Set(own.map((run) => valueKey(run.labels[name] ?? ""))),
  );
}

function isShared(sets: Set<string>[]): boolean {
  const total = sets.reduce((sum, set) => sum + set.size, 0);
  return new Set(sets.flatMap((set) => [...set])).size < total;
}

/** Whether a label is something that the subjects were each put through, rather than a trait of one of them. */
function couldBeCondition(runs: Draft[], name: string): boolean {
  if (name === "time of day") return false;
  const sets = valuesBySubject(runs, name);
  const varied = sets.filter((set) => set.size > 1);
  if (name.startsWith(VARIABLE)) {
    if (SURELY_INPUT.test(name) || (MAYBE_INPUT.test(name) && varied.length > 0 && isShared(sets))) return true;
    // Results hardly ever agree to the digit for every subject. With one subject, what was varied comes first.
    const comesFirst = ({ figures }: Draft): boolean =>
      figures.findIndex(({ source }) => isFigure(source.field, name)) < 1;
    if (sets.length === 1) return runs.every(comesFirst);
    const all = new Set(sets.flatMap((set) => [...set]));
    return (
      varied.length > 1 &&
      [...all].filter((value) => sets.filter((set) => set.has(value)).length > 1).length >= Math.max(2, all.size * 0.75)
    );
  }
  if (sets.length === 1) return name !== "version";
  const isSwitch = sets.every((set) => [...set].every((value) => value === "yes" || value === "no"));
  return isShared(sets) && (!isSwitch || varied.length > 1);
}

const isFigure = (field: string | undefined, variable: string): boolean =>
  splitWords(field?.startsWith("/") ? (field.split("/").at(-1) ?? "") : (field ?? "")).join(" ") ===
  variable.slice(VARIABLE.length);

function promote(runs: Draft[], name: string): void {
  const bare = name.startsWith(VARIABLE) ? name.slice(VARIABLE.length) : name;
  const shown = /^(?:rps|qps)$/.test(bare) ? "rate" : /^(?:column|name|row|benchmark|test)$/.test(bare) ? "case" : bare;
  for (const run of runs) {
    const value = run.labels[name];
    if (value === undefined) continue;
    run.conditions[shown in run.conditions && shown !== "date" ? bare : shown] ??= value;
    delete run.labels[name];
    if (bare !== name) run.figures = run.figures.filter((figure) => !isFigure(figure.source.field, name));
  }
}

/** `fast-small` and `slow-small` are one case once each subject's name is taken out. */
function removeOwnName(run: Draft): void {
  const own = nameKey(run.subject ?? "");
  for (const [name, value] of Object.entries(run.labels)) {
    if (typeof value !== "string" || !/^(?:name|benchmark|test|case|id|key|title)$/.test(name)) continue;
    const [found] = findNames(value, { has: (key) => key === own });
    if (found && without(value, found) !== "") run.labels[name] = without(value, found);
  }
}

/**
 * Decides which labels of one series are conditions: the fewest that tell its figures apart, of those that
 * its subjects share. The others become annotations.
 */
export function settleLabels(runs: Draft[]): void {
  for (const run of runs) removeOwnName(run);
  const names = [...new Set(runs.flatMap((run) => Object.keys(run.labels)))];
  const isText = (name: string): boolean => runs.some((run) => typeof run.labels[name] === "string");
  const candidates = names
    .filter((name) => couldBeCondition(runs, name))
    .sort((a, b) => Number(isText(b)) - Number(isText(a)));
  // A date, and the keys and headers above a figure, are part of what it is even where nothing collides with it.
  const inherent = candidates.filter(
    (name) =>
      name === "date" ||
      (SURELY_INPUT.test(name) && new Set(runs.map((run) => run.labels[name])).size > 1) ||
      (/^(?:group\d?|column)$/.test(name) && new Set(runs.map((run) => run.labels[name])).size > 1),
  );
  for (const name of inherent) promote(runs, name);
  let collisions = candidates.length > inherent.length ? collisionsIn(runs) : [];
  for (const name of candidates) {
    if (!collisions.some((alike) => tellsApart(alike, name))) continue;
    promote(runs, name);
    collisions = collisionsIn([...new Set(collisions.flat())]);
  }
  // A number that moves with a condition, or is the same for every subject, describes the run too.
  const isConstant = (name: string): boolean =>
    isShared(valuesBySubject(runs, name)) && new Set(runs.map((run) => run.labels[name])).size === 1;
  const settings = new Set(
    names.filter(
      (name) => name.startsWith(VARIABLE) && (candidates.includes(name) || MAYBE_INPUT.test(name) || isConstant(name)),
    ),
  );
  for (const run of runs) {
    for (const [name, value] of Object.entries(run.labels)) {
      const bare = name.startsWith(VARIABLE) ? name.slice(VARIABLE.length) : name;
      if ((bare === name || settings.has(name)) && !(bare in run.conditions)) run.annotations[bare] = value;
    }
    ownVersion(run);
  }
}

/** Of a list of versions, a run keeps its subject's as its own, and drops those of its rivals. */
function ownVersion({ subject, annotations }: Draft): void {
  const own = Object.keys(annotations).find((name) => nameKey(name) === `${nameKey(subject ?? "")}version`);
  if (own !== undefined) annotations.version ??= annotations[own] ?? "";
}

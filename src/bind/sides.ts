// The ways to take the names of a claim: whose cells are set against whose.
import type { Cell } from "../cell.ts";
import type { Claim, Phrase, Scope } from "../model.ts";
import { formatList } from "../quantity/format.ts";
import { closest, nameKey, stem } from "../quantity/words.ts";
import type { Selector } from "../query.ts";
import { KINDS } from "../vocabulary/scope.ts";
import { spellingOf } from "./atoms.ts";
import { type Doubt, isMiss, type Miss } from "./binding.ts";
import { labelOn, select } from "./conditions.ts";
import { depthOf, type Hit } from "./placement.ts";
import { onOneAxis, rivalsOf } from "./rivals.ts";
import { applyScope, givenTwice, unnarrowed } from "./scope.ts";
import { cellKey, findSide, namingLabels, type Search, type Side, variantsOf } from "./side.ts";

/** A subject and what it is set against. */
export interface Sides {
  subject: Side;
  /** None for a value. */
  rivals: Side[];
  /** Each row is set against its hardest rival alone. */
  hardest?: boolean;
  /** Though the rivals are not named, each of them counts. */
  spanning?: boolean;
  /** The axes that the sides differ on by their values and not by name. */
  free?: string[];
  /** No label names the subject: it is whatever the files measure. */
  implied?: boolean;
}

type Name = Phrase | { selector: Selector };

const MOST_READINGS = 400;
const LISTED = 7;

const nameOf = (given: string | Selector): Name => (typeof given === "string" ? { text: given } : { selector: given });
const textOf = (name: Name | undefined): string => (name && "text" in name ? name.text : "");

function unknown({ text, span }: Phrase, { catalog }: Search): Miss {
  const names = catalog.once("names", () => [
    ...new Set(catalog.cells.flatMap(({ subject, control }) => (subject && !control ? subject : []))),
  ]);
  const likely = closest(text, names);
  const shown = names.length > LISTED + 1 ? [...names.slice(0, LISTED), `${names.length - LISTED} more`] : names;
  const listed = names.length > 0 ? `The files measure ${formatList(shown)}.` : "The files name no subject.";
  const hint = `${likely ? `Did you mean ${likely}?` : listed} If one of them is meant, add \`subjects: { "${text}": [ITS_NAME] }\`, or name a file's \`subject\` under \`files\`.`;
  return { problem: { message: `no file measures ${text}`, hint, span }, progress: 0, nearest: [] };
}

export function lackingLabel({ lacking, nearest }: { lacking: string; nearest?: string }, progress: number): Miss {
  const hint =
    nearest === undefined
      ? "`claim-audit inspect` lists the labels that the files have."
      : `Did you mean "${nearest}"?`;
  return {
    problem: { message: `the query names ${lacking}, which no row that fits has`, hint },
    progress,
    nearest: [],
  };
}

function selected(selector: Selector, search: Search): Side | Miss {
  const found = select(selector, search.reach(search.catalog.cells));
  if ("lacking" in found) return lackingLabel(found, 1);
  const labels = new Set(found.cells.flatMap((cell) => found.axes.flatMap((axis) => labelOn(cell, axis) ?? [])));
  const whole = (label: Cell["labels"][number]): Hit => ({ terms: 1, atoms: new Set(spellingOf(label).atoms.keys()) });
  return {
    name: Object.values(selector).flat().join(" "),
    cells: found.cells,
    hits: new Map([...labels].map((label) => [label, whole(label)])),
    doubts: [],
  };
}

const sideOf = (name: Name, search: Search, other?: Name, except?: ReadonlySet<string>): Side | Miss =>
  "selector" in name
    ? selected(name.selector, search)
    : (findSide(name, search, except, textOf(other)) ?? unknown(name, search));

const without = (side: Side, keys: ReadonlySet<string>): Side => ({
  ...side,
  cells: side.cells.filter((cell) => !keys.has(cellKey(cell))),
});

/** Cells that fit both names go to the one that they fit fully, or else to the narrower, or else to the baseline. */
function separate(sides: [Side, Side], names: [Name, Name], search: Search): [Side | Miss, Side | Miss] {
  const [own, theirs] = [new Set(sides[0].cells.map(cellKey)), new Set(sides[1].cells.map(cellKey))];
  const both = new Set([...own].filter((key) => theirs.has(key)));
  if (both.size === 0) return sides;
  const [subject, baseline] = sides;
  const depth = (side: Side): number =>
    Math.min(
      ...side.cells
        .filter((cell) => both.has(cellKey(cell)))
        .slice(0, 1)
        .flatMap((cell) => namingLabels(side, cell).map(depthOf)),
    );
  const toSubject =
    baseline.doubts.length - subject.doubts.length ||
    Number(both.size === own.size) - Number(both.size === theirs.size) ||
    depth(baseline) - depth(subject);
  if (toSubject > 0 && (both.size === own.size || both.size === theirs.size || depth(baseline) > depth(subject)))
    return [subject, sideOf(names[1], search, names[0], both)];
  // A baseline that several subjects have, as a version or a control's column, is the subject's own.
  const narrowed =
    both.size < own.size && both.size < theirs.size && depth(baseline) >= depth(subject)
      ? { ...baseline, cells: baseline.cells.filter((cell) => both.has(cellKey(cell))) }
      : baseline;
  return [
    both.size < own.size || "selector" in names[0] ? without(subject, both) : sideOf(names[0], search, names[1], both),
    narrowed,
  ];
}

const assumedToBe = (name: string, label: string): Doubt => ({
  assumed: "unnamed-subject",
  message: `no label names ${name}, which was taken to be ${label}`,
});

/** A subject that no label names may be the only other name on the baseline's axis. */
function byElimination(name: Name | undefined, baseline: Side, search: Search): Side | undefined {
  const [only, another] = rivalsOf(onOneAxis(baseline), search).filter(({ cells }) => !cells[0]?.control);
  if (!only || another) return undefined;
  return name ? { ...only, doubts: [assumedToBe(textOf(name), only.name)] } : only;
}

/** "Beta/Gamma" is two names, where each is measured and the whole is not. */
function unlisted(name: Name, { catalog }: Search): Name[] {
  const parts = textOf(name).split("/");
  const isList = parts.length > 1 && !catalog.measures(textOf(name)) && parts.every((part) => catalog.measures(part));
  return isList ? parts.map((text) => ({ ...name, text })) : [name];
}

function againstNames(
  name: Name | undefined,
  subject: Side | Miss,
  names: Name[],
  search: Search,
  isProject: boolean,
): Sides[] | Miss {
  let own = subject;
  const rivals: Side[] = [];
  for (const other of names) {
    let rival = sideOf(other, search, name);
    if (!isMiss(own) && !isMiss(rival) && name) [own, rival] = separate([own, rival], [name, other], search);
    if (isMiss(rival))
      return isMiss(own) && !isProject ? own : { ...rival, progress: 1, nearest: isMiss(own) ? [] : own.cells };
    rivals.push(rival);
  }
  const [first, second] = rivals;
  const found = isMiss(own) ? isProject && first && byElimination(name, first, search) : own;
  if (!found || !first) return isMiss(own) ? own : [];
  const ours = variantsOf(found, search, first);
  if (second) return ours.map((variant) => ({ subject: variant, rivals }));
  return ours.flatMap((variant) =>
    variantsOf(first, search, found).map((rival) => ({ subject: variant, rivals: [rival] })),
  );
}

/** The same subject under other labels: "than on the small input", "than at concurrency 1". */
function againstItself(subject: Side, scopes: Scope[], { said, catalog }: Search): Sides[] {
  const state = unnarrowed([subject]);
  if (applyScope(state, scopes, { sides: [subject], named: 1, said, catalog, free: [] })) return [];
  const free = state.silent.map(({ axis }) => axis);
  const cells = (state.cells[0] ?? []).filter((cell) => free.every((axis) => labelOn(cell, axis)));
  const rival = {
    name: scopes.map(({ text }) => text).join(" "),
    cells,
    hits: new Map([...subject.hits, ...state.hits]),
    doubts: state.doubts,
  };
  return [{ subject: without(subject, new Set(cells.map(cellKey))), rivals: [rival], free }];
}

function againstOthers(subject: Side, kind: "best" | "unnamed", search: Search): Sides[] {
  const own = onOneAxis(subject);
  const all = rivalsOf(own, search);
  // "Raises latency by 1 ms" may well be against the control.
  if (kind === "unnamed") return all.map((rival) => ({ subject: own, rivals: [rival] }));
  const rivals = all.filter(({ cells }) => !cells[0]?.control);
  // Whether `Fast (async)` is a rival of Fast is open, so both readings have to agree.
  const strangers = rivals.filter(
    ({ hits }) => ![...hits.keys()].some((label) => spellingOf(label).runs.has(nameKey(subject.name))),
  );
  const apart =
    strangers.length < rivals.length && strangers.length > 0
      ? [{ subject: { ...own, name: `${own.name} apart from its variants` }, rivals: strangers, hardest: true }]
      : [];
  return rivals.length > 0 ? [{ subject: own, rivals, hardest: true }, ...apart] : [];
}

const ALL_MEASURED: Doubt = {
  assumed: "other-setting",
  message: "it may be about only some of the subjects that were measured",
};

/** A document's value of "every engine", or its count of no errors "in any run" or of "all runs", is about all that was measured. */
export function isAboutAll({ kind, subject, scope, figure, metric, document }: Claim): boolean {
  if (kind !== "value" || document === undefined) return false;
  const isFlawless = figure?.value === (metric.family === "success rate" ? 100 : 0);
  if (!subject?.span) return isFlawless && scope.some((one) => one.kind === "every");
  if (isFlawless && /\b(?:runs|requests|tests)$/.test(subject.text)) return true;
  const [, noun] = /^(?:(?:all|every|each)(?: \w+)? (?=\S+$)|(?=\p{Ll}+s$))(\S+)$/iu.exec(subject.text) ?? [];
  return noun !== undefined && KINDS.has(stem(noun.toLowerCase()));
}

/** `project` is the name of what the audit is about, which its own files need not spell out. */
export function findSides(claim: Claim, search: Search, project: string | undefined): Sides[] | Miss {
  const { query } = claim;
  const name = query?.subject === undefined ? (claim.subject ?? undefined) : nameOf(query.subject);
  const isProject =
    query?.subject === undefined && (!claim.subject?.span || nameKey(claim.subject.text) === nameKey(project ?? ""));
  const [rival] = claim.baseline?.kind === "named" ? claim.baseline.names : [];
  if (query?.subject === undefined && isAboutAll(claim)) {
    const subject = {
      name: textOf(name),
      cells: search.reach(search.catalog.cells),
      hits: new Map(),
      doubts: [ALL_MEASURED],
    };
    if (subject.cells.length > 0 && !search.catalog.measures(textOf(name))) return [{ subject, rivals: [] }];
  }
  const found = name ? sideOf(name, search, rival) : { ...unknown({ text: "the subject" }, search), ambiguous: true };
  if (isMiss(found) && !name)
    found.problem = {
      message: "the sentence does not say what it is about",
      hint: "Name the subject, or give one with --subject.",
    };
  const baseline =
    query?.baseline !== undefined && claim.baseline
      ? { kind: "named" as const, names: [nameOf(query.baseline)] }
      : claim.baseline;
  if (baseline?.kind === "named") {
    const names = baseline.names.flatMap((one) => unlisted(one, search));
    const sides = againstNames(name, found, names, search, isProject);
    const free = givenTwice(claim.scope);
    return isMiss(sides)
      ? sides
      : sides.slice(0, MOST_READINGS).map((one) => (free.length > 0 ? { ...one, free } : one));
  }
  const implied = isMiss(found) && query?.subject === undefined && (!baseline || baseline.kind === "scope");
  if (isMiss(found) && !implied) return found;
  const subjects = isMiss(found)
    ? [
        {
          name: textOf(name),
          cells: search.reach(search.catalog.cells).filter(({ subject }) => isProject || subject === null),
          hits: new Map(),
          doubts: [],
        },
      ]
    : variantsOf(found, search);
  if (isMiss(found) && subjects[0]?.cells.length === 0) return found;
  const readings = subjects
    .flatMap((subject): Sides[] => {
      if (!baseline) return [{ subject, rivals: [] }];
      return baseline.kind === "scope"
        ? againstItself(subject, baseline.scope, search)
        : againstOthers(subject, baseline.kind, search);
    })
    // A range against many rivals spans them, and is not about the hardest alone.
    .map((sides) => ({ ...sides, implied, spanning: sides.hardest && claim.figure?.high != null }))
    .slice(0, MOST_READINGS);
  // "Than old" may name another run, and not the subject's own earlier state.
  const [other, more] = baseline?.kind === "scope" && readings.length === 0 && !implied ? baseline.scope : [];
  const named = other?.kind === "words" && other.span && !more && againstNames(name, found, [other], search, false);
  return named && !isMiss(named) ? named : readings;
}

/** Whether the cells that a claim's scope leaves can be those of a subject that no label names. */
export function asImplied(
  claim: Claim,
  cells: readonly Cell[],
  picked: ReadonlyMap<Cell["labels"][number], Hit>,
  search: Search,
  project: string | undefined,
): Doubt[] | Miss {
  const name = claim.subject?.text;
  const isPicked = ({ labels, subject }: Cell): boolean =>
    labels.some((label) => picked.has(label) && nameKey(String(label.value)).includes(nameKey(subject ?? "")));
  const others = new Set(
    cells.filter((cell) => cell.subject !== null && !isPicked(cell)).map(({ subject }) => subject),
  );
  const unnamed = cells.some(({ subject }) => subject === null);
  if (name === undefined) {
    const problem = {
      message: "the sentence does not say what it is about",
      hint: "Name the subject, or give one with --subject.",
    };
    return others.size + Number(unnamed) > 1 ? { problem, progress: 0, nearest: [], ambiguous: true } : [];
  }
  const miss = unknown(claim.subject ?? { text: name }, search);
  if (others.size > 0) return miss;
  // A column of names that the claim does not pick from may be a column of subjects.
  const open = cells.some((cell) =>
    cell.labels.some(
      (label) =>
        typeof label.value === "string" &&
        depthOf(label) === 0 &&
        label.kind !== "column" &&
        !picked.has(label) &&
        search.catalog.circle(cell, label).labels.size > 1,
    ),
  );
  const isProject = !claim.subject?.span || nameKey(name) === nameKey(project ?? "");
  const named = search.catalog.once("any subject", () => search.catalog.cells.some(({ subject }) => subject !== null));
  if (!isProject && (open || named)) return miss;
  return open || claim.document !== undefined ? [assumedToBe(name, "what the files measure")] : [];
}

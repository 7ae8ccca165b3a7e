// Readings of a sentence that its words do not spell out. Each is a guess, so it can pass and never accuse.

import { spell } from "../bind/atoms.ts";
import { isAboutAll } from "../bind/sides.ts";
import { readName } from "../bind/terms.ts";
import type { Baseline, Claim, Scope } from "../model.ts";
import { nameKey, stem } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { BEFORE_THE_CHANGE, REFERENCE_NAMES } from "../vocabulary/scope.ts";
import { type Checked, undecided } from "./checked.ts";
import type { Pool, Surroundings } from "./pools.ts";
import { byWords, isDecided, subjectsOf } from "./pools.ts";

/** The claim as one about the project, with its own subject as a part of its scope. */
const withSubjectAs = (role: "scope" | "aside", claim: Claim, project: string): Claim => ({
  ...claim,
  subject: { text: project },
  scope: [...claim.scope, { kind: "words", role, text: claim.subject?.text ?? "" }],
});

/** Words that name nothing in the files may describe the project, or name its case. That is a guess, so only an exact figure stands. */
export function aboutProject(
  given: Claim,
  role: "scope" | "aside",
  pools: readonly Pool[],
  around: Surroundings,
): Checked | undefined {
  const { subject, labelled } = given;
  if (!subject?.span || around.project === undefined || !(labelled || /^(?:This |Our )?[a-z -]+$/.test(subject.text)))
    return undefined;
  if (role === "aside" && around.files.catalog.measures(subject.text)) return undefined;
  const claim = withSubjectAs(role, given, around.project);
  const judgement = byWords(claim, pools, around);
  return judgement.verdict === "reproduced" && (role === "scope" || judgement.grounds === "figure")
    ? { claim, judgement }
    : undefined;
}

/** A bold label that names nothing in the files is a caption, so why the claim is unchecked is told of the project. */
export function withoutLabel(miss: Checked, pools: readonly Pool[], around: Surroundings): Checked {
  const { claim: given } = miss;
  const { subject, labelled } = given;
  if (miss.judgement.verdict !== "no-evidence" || miss.judgement.query) return miss;
  if (!subject || !labelled || around.project === undefined || picksCells(given.query)) return miss;
  if ([around.files, around.own].some(({ catalog }) => catalog.measures(subject.text))) return miss;
  const claim = withSubjectAs("aside", given, around.project);
  const judgement = byWords(claim, pools, around);
  const doubt = `Its label "${subject.text}" may be a caption, or a case that the files do not name`;
  return { claim, judgement: isDecided(judgement) ? undecided(judgement, doubt) : judgement };
}

/** Other names that a subject may have in the files: what stands in brackets after it, or its section's heading. */
function subjectsFor({ subject, scope }: Claim, { project }: Surroundings): string[] {
  const [, gloss] = /\(([^()]+)\)$/.exec(subject?.text ?? "") ?? [];
  if (gloss !== undefined) return [gloss];
  const isUnsaid = !subject?.span && subject?.text === project;
  return isUnsaid
    ? scope.flatMap((one) => (one.kind === "words" && one.role === "context" ? one.text : [])).slice(0, 1)
    : [];
}

type Sides = Pick<Claim, "subject" | "baseline" | "scope">;

const LEADS_TO = /\bfrom\b.+(?:\bto\b|→)|\breplac\w+ .+\bwith\b/i;

const against = (text: string): Baseline => ({ kind: "named", names: [{ text }] });

const isOpen = ({ baseline }: Claim): boolean =>
  baseline?.kind === "unnamed" || (baseline?.kind === "scope" && baseline.scope[0]?.text === BEFORE_THE_CHANGE);

/** The one rival that a sentence about the project has: "Like Beta, but 8x faster". */
function mentionedIn({ sentence, subject }: Claim, pools: readonly Pool[], { project }: Surroundings): string[] {
  const words = spell(sentence).runs;
  const names = new Set(pools.flatMap(({ checker }) => [...subjectsOf(checker)].flatMap((name) => name ?? [])));
  const rivals = [...names].filter(
    (name) => words.has(stem(nameKey(name))) && nameKey(name) !== nameKey(project ?? ""),
  );
  return rivals.length === 1 && subject?.text === project ? rivals : [];
}

/** The side that is left out may be the row that is called the baseline, or the project. */
function unsaidSides(claim: Claim, pools: readonly Pool[], around: Surroundings): Sides[] {
  const isLabel = (text: string): boolean =>
    pools.some(({ checker }) => readName(text).terms.some(({ key }) => checker.catalog.labelsWith(key).length > 0));
  const names = [...REFERENCE_NAMES, ...(claim.subject?.span && !claim.labelled ? (around.project ?? []) : [])].flat();
  const baselines = isOpen(claim)
    ? [...names, ...mentionedIn(claim, pools, around)].filter(isLabel).map(against)
    : [claim.baseline];
  const subjects = subjectsFor(claim, around)
    .filter(isLabel)
    .map((text) => ({ text, span: claim.span }));
  return (isOpen(claim) ? [claim.subject, ...subjects] : subjects).flatMap((subject) =>
    baselines.map((baseline) => ({ subject, baseline, scope: claim.scope })),
  );
}

/** "Switching from Beta to Alpha" names both sides, and data of two subjects has no others. */
function onlySides(claim: Claim, { checker }: Pool): Sides[] {
  if (!isOpen(claim) || (claim.subject?.span && checker.catalog.measures(claim.subject.text))) return [];
  const all = [...subjectsOf(checker)].filter((name) => name !== null);
  const words = spell(claim.sentence).runs;
  const said = all.filter((name) => words.has(stem(nameKey(name))));
  const [one, other, more] = said.length === 0 && !claim.subject?.span ? all : said;
  if (one === undefined || other === undefined || more !== undefined) return [];
  const isSide = ({ text }: Scope): boolean => [one, other].some((name) => nameKey(name) === nameKey(text));
  const scope = claim.scope.filter((part) => !isSide(part));
  // Only a change says by itself which side is the subject: the one that it leads to, or that is ahead.
  const placeOf = (name: string): number => words.get(stem(nameKey(name)))?.[0] ?? 0;
  const last = [one, other].toSorted((a, b) => placeOf(a) - placeOf(b));
  const orders =
    said.length > 0
      ? LEADS_TO.test(claim.sentence)
        ? [last.toReversed()]
        : []
      : claim.direction === "faster"
        ? [last, last.toReversed()]
        : [];
  return orders.map(([subject = "", baseline = ""]) => ({
    subject: { text: subject, span: claim.span },
    baseline: against(baseline),
    scope,
  }));
}

/** A comparison may leave its sides to its section or to the data. */
export function betweenLikelySides(given: Claim, pools: readonly Pool[], around: Surroundings): Checked | undefined {
  if (!given.baseline || !given.figure || given.figure.hedge.startsWith("at-")) return undefined;
  const checkers = [...new Map(pools.map((pool) => [pool.checker, pool])).values()];
  const only = checkers.flatMap((pool) => onlySides(given, pool));
  for (const sides of [...unsaidSides(given, pools, around), ...only]) {
    const claim: Claim = { ...given, ...sides };
    const judgement = byWords(claim, pools, around);
    const isExact = judgement.comparisons.every(({ counted, outcome }) => !counted || outcome === "matches");
    if (judgement.verdict === "reproduced" && isExact) return { claim, judgement: { ...judgement, grounds: "figure" } };
  }
  return undefined;
}

/** A sentence that may be no claim at all is taken as one where all its words are placed, and it holds. */
export function ifItHolds(claim: Claim, pools: readonly Pool[], around: Surroundings): Checked | undefined {
  const namesSide = claim.subject?.span !== undefined || claim.baseline?.kind === "named";
  if (claim.kind === "value" ? claim.figure?.value !== 0 && !isAboutAll(claim) : !namesSide) return undefined;
  // "Beta is faster on small inputs" concedes a case to a rival.
  const isConcession =
    claim.baseline?.kind === "unnamed" &&
    around.project !== undefined &&
    nameKey(claim.subject?.text ?? "") !== nameKey(around.project);
  for (const one of [claim, ...(isConcession ? [{ ...claim, baseline: against(around.project ?? "") }] : [])]) {
    const judgement = byWords(one, pools, around);
    if (judgement.verdict === "reproduced") return { claim: one, judgement };
  }
  return undefined;
}

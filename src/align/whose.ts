// Whom a sentence is about, where only the files can tell.

import { readPhrase } from "../bind/terms.ts";
import type { Checker } from "../check/checker.ts";
import type { Claim } from "../model.ts";
import { nameKey } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { nearestContext, PRODUCTS, TASKS } from "../vocabulary/scope.ts";
import { type Surroundings, subjectsOf } from "./pools.ts";

const keysOf = (files: Checker): ReadonlySet<string> =>
  files.catalog.once("subject keys", () => new Set([...subjectsOf(files)].map((name) => nameKey(name ?? ""))));

/** Under a heading or a caption that is a rival's very name, a value that names no one is that rival's. */
function ofHeading(claim: Claim, { project, files }: Surroundings): Claim {
  const heading = nearestContext(claim);
  const subjects = keysOf(files);
  const isRival =
    heading &&
    subjects.has(nameKey(heading.text)) &&
    subjects.has(nameKey(project ?? "?")) &&
    claim.subject?.text === project;
  return isRival && claim.kind === "value" && !claim.subject?.span && !picksCells(claim.query)
    ? {
        ...claim,
        subject: { text: heading.text, span: claim.span },
        scope: claim.scope.filter((one) => one !== heading),
      }
    : claim;
}

/** "Parsing takes 9 ms with Beta" names its subject last, and that name is no scope of the next subject's figure. */
function ofLateName(claim: Claim, { files, project }: Surroundings): Claim {
  const { kind, subject, scope, sentence, query } = claim;
  // The project may be what is "2x faster with Beta".
  if (picksCells(query) || (kind !== "value" && files.catalog.measures(project ?? ""))) return claim;
  const subjects = keysOf(files);
  const [name, another] = scope.filter(
    ({ kind, text, span }) =>
      kind === "words" &&
      subjects.has(nameKey(text)) &&
      /\b(?:with|using) $/i.test(sentence.slice(0, span?.start ?? 0)),
  );
  if (!name || another) return claim;
  const others = scope.filter((one) => one !== name);
  if (!subject?.span) return { ...claim, subject: { text: name.text, span: name.span }, scope: others };
  const isOfLast = (name.span?.end ?? 0) < claim.span.start && subjects.has(nameKey(subject.text));
  return isOfLast ? { ...claim, scope: others } : claim;
}

/** "Lookups take 21 ns" and "the library is 3x faster" are about the project, where the files measure it and no such subject. */
function ofProject(claim: Claim, { project, files, own }: Surroundings): Claim {
  const { subject, scope } = claim;
  if (!subject?.span || project === undefined || picksCells(claim.query)) return claim;
  const catalogs = [files.catalog, own.catalog];
  if (!catalogs.some((one) => one.measures(project)) || catalogs.some((one) => one.measures(subject.text)))
    return claim;
  const terms = readPhrase(subject.text).terms;
  const isKind = isThe(claim) && terms.length === 1 && PRODUCTS.has(terms[0]?.key ?? "");
  if (isKind && catalogs.every((one) => one.labelsWith(terms[0]?.key ?? "").every(({ kind }) => kind !== "row")))
    return { ...claim, subject: { text: project } };
  const isTask =
    terms.some(({ key, others }) =>
      [key, ...others].some((one) => catalogs.some((catalog) => catalog.labelsWith(one).length > 0)),
    ) && terms.every(({ key, force }) => TASKS.has(key) || force !== "strong");
  return isTask && !claim.labelled
    ? { ...claim, subject: { text: project }, scope: [...scope, { kind: "words", role: "scope", ...subject }] }
    : claim;
}

const isThe = ({ sentence, subject }: Claim): boolean => /\bthe $/i.test(sentence.slice(0, subject?.span?.start));

export const withItsSubject = (claim: Claim, around: Surroundings): Claim =>
  ofHeading(ofLateName(ofProject(claim, around), around), around);

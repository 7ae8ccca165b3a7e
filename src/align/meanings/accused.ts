import type { Catalog } from "../../bind/catalog.ts";
import type { Claim, Judgement, Statement } from "../../model.ts";
import { nameKey } from "../../quantity/words.ts";

export interface Accused {
  statement: Statement;
  claim: Claim;
  judgement: Judgement;
  project: string | undefined;
  /** All the subjects of the data that it was checked against. */
  subjects: ReadonlySet<string | null>;
  catalog: Catalog;
  /** It stands in a row of a table that has figures of its own. */
  isBesideFigures: boolean;
}

/** The reason to withhold a verdict, as a sentence without its full stop. */
export type Objection = (accused: Accused) => string | false;

export const isAboutAnother = ({ claim: { subject }, project }: Accused): boolean =>
  subject !== null && !nameKey(subject.text).includes(nameKey(project ?? ""));

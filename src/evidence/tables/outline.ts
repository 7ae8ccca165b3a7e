import type { Conditions } from "../../model.ts";
import { type Note, Notes } from "./notes.ts";

/** A line that is a heading: its marks, then its text. */
export const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.{0,300})$/;
/** A title in the text stands below any heading. */
export const TITLE_DEPTH = 7;

export interface Surroundings {
  headings: string[];
  notes: Conditions;
}

interface Section {
  depth: number;
  title: string;
  notes: Notes;
  /** It tells how the benchmark was run, so its notes hold for the sections after it. */
  method: boolean;
  hasResults: boolean;
}

const METHOD =
  /\b(?:method|set-?up|environment|hardware|machine|system|config|setting|parameter|condition|spec|testbed|test bed|platform|overview|about|how )/i;

/** The sections that are open at a point of a document, and the notes in force there. */
export class Outline {
  private readonly open: Section[] = [{ depth: 0, title: "", notes: new Notes(), method: false, hasResults: false }];
  private titled = false;

  private get current(): Section {
    return this.open.at(-1) as Section;
  }

  /** Prose below a table discusses its results, and sets no conditions for the next. */
  get belowResults(): boolean {
    return this.current.hasResults;
  }

  get inMethod(): boolean {
    return METHOD.test(this.current.title);
  }

  enter(depth: number, title: string): void {
    while (this.current.depth >= depth) {
      const closed = this.open.pop() as Section;
      if (closed.hasResults) this.current.hasResults = true;
      else if (closed.method) this.current.notes.add(closed.notes.all());
    }
    const isTitle = !this.titled && depth === 1;
    const inherited = this.current.method && this.current.depth > 1;
    this.open.push({
      depth,
      title,
      notes: new Notes(),
      method: isTitle || inherited || METHOD.test(title),
      hasResults: false,
    });
    this.titled = true;
  }

  note(notes: Note[]): void {
    this.current.notes.add(notes);
  }

  /** For a table or a fence that stands here. Only a table is sure to hold results. */
  surroundings(caption: string | undefined, isTable: boolean): Surroundings {
    const headings = [...this.open.map(({ title }) => title), caption ?? ""].filter((title) => title !== "");
    const notes = Notes.inForce(this.open.map((section) => section.notes));
    this.current.notes.passTable();
    this.current.hasResults ||= isTable;
    return { headings, notes };
  }
}

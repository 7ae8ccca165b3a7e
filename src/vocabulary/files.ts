// What the words of a path say about a file.
import { setOf } from "./grammar.ts";
import { stems } from "./list.ts";

/** A page with one of these in its path is about results. */
export const RESULT_PAGES = stems(
  "bench, benchmark, result, report, perf, performance, measurement, comparison, experiment",
);

/** A page with one of these in its name tells of earlier releases. */
export const PAST_PAGES = stems("changelog, changes, news, release");

/** What a web site serves is in one of these. */
export const SITE_FOLDERS = setOf("website, site, www, web, public, static, assets, frontend");

/** The languages that pages are most often translated into, as their folders are named. */
export const LANGUAGES = setOf("ar, cn, de, es, fa, fr, id, it, ja, jp, ko, kr, pl, pt, ru, th, tr, uk, vi, zh");

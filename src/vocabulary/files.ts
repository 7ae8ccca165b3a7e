// What the words of a path say about a file.
import { setOf } from "./grammar.ts";
import { stems } from "./list.ts";

/** A page with one of these in its path is about results. */
export const RESULT_PAGES = stems(
  "bench, benchmark, result, report, perf, performance, measurement, comparison, experiment",
);

/** A page with one of these in its name tells of earlier releases. */
export const PAST_PAGES = stems("changelog, changes, news, release");

const SITE_FOLDERS = /(?:^|\/)(?:(?:[\w-]+[-_])?(?:web)?site|www|web|public|static|assets|frontend)\//i;

/** Whether a file is among what a web site serves. */
export const isOfSite = (file: string): boolean => SITE_FOLDERS.test(file);

/** The languages that pages are most often translated into, as their folders are named. */
export const LANGUAGES = setOf("ar, cn, de, es, fa, fr, id, it, ja, jp, ko, kr, pl, pt, ru, th, tr, uk, vi, zh");

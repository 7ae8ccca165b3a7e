// The closed classes of the claim language. Metrics and conditions are in the shared vocabulary.
import type { Direction } from "../model.ts";
import { phrasesOf } from "./results.ts";

/** What a comparing word says: a direction, and sometimes the metric. */
export interface Sense {
  direction: Direction;
  family?: string;
}

export const setOf = (list: string): Set<string> => new Set(phrasesOf(list));

/** Keys are a direction, then a family where the word implies one. */
export function senses(table: Record<string, string>): Map<string, Sense> {
  return new Map(
    Object.entries(table).flatMap(([key, list]) => {
      const [direction, family] = key.split(" ") as [Direction, string?];
      return phrasesOf(list).map((phrase) => [phrase, family ? { direction, family } : { direction }] as const);
    }),
  );
}

export const COMPARATIVES = senses({
  faster: "faster, quicker, sooner, speedier, snappier, more quickly, more performant",
  slower: "slower, more slowly",
  lower: "lower, less, fewer, lighter, leaner, shorter, reduced",
  higher: "higher, more, greater, heavier, longer, increased",
  "lower size": "smaller, slimmer, tinier, more compact",
  "higher size": "larger, bigger",
  "lower cost": "cheaper, less expensive, less costly",
  "higher cost": "costlier, pricier, more expensive, more costly",
  better: "better, improved, more efficient, more efficiently",
  worse: "worse, less efficient",
  "better memory": "more memory efficient",
  "better size": "more space efficient",
  "better cost": "more cost efficient, more cost effective",
});

/** Comparisons whose baseline follows with no "than". */
export const CONTESTS = senses({
  better:
    "beats, beat, beating, outperforms, outperform, outperformed, outperforming, ahead of, edges out, leads, surpasses, wins against, wins over",
  faster: "outpaces, outpace, outpaced, outruns, outrun",
  worse: "trails, trailed, lags, lags behind, loses to",
});

/** After a figure, and before the baseline: "38% below B". */
export const POSITIONS = senses({ lower: "below", higher: "above", better: "ahead of", worse: "behind" });

/** "Twice as fast as", or with no figure a parity. */
export const EQUATIVES = senses({
  faster: "as fast, as quick, as quickly, as performant",
  slower: "as slow, as slowly",
  higher: "as much, as many, as high, as long, as heavy",
  lower: "as low, as little, as light",
  "higher size": "as large, as big",
  "lower size": "as small",
  "higher cost": "as expensive",
  "lower cost": "as cheap",
  better: "as efficient, as good, as well",
});

/** Nouns for a change: "a 3x speedup", "a reduction of 40%". */
export const GAINS = senses({
  faster: "speedup, speedups, speed up, speed ups, acceleration",
  slower: "slowdown, slowdowns, slow down",
  lower: "reduction, reductions, decrease, drop, cut, cuts, saving, savings, dip, decline",
  higher: "increase, increases, jump, rise, bump, uptick, lift, growth",
  better: "improvement, improvements, gain, gains, boost, uplift, advantage, lead, win",
  worse: "regression, penalty, degradation",
});

/** Verbs that say what a superlative does: "Alpha comes out on top". */
export const WINNING = setOf(
  "wins, won, leads in, leads on, wins in, wins on, comes out on top, came out on top, comes out ahead, takes the lead, " +
    "took the lead, tops the chart, tops the charts, comes first, came first, ranks first, takes first place, " +
    "performs best, performed best",
);

export const SUPERLATIVES = senses({
  faster: "fastest, quickest, most performant",
  slower: "slowest",
  lower: "lowest, least, fewest, lightest, leanest, shortest",
  higher: "highest, most, greatest, heaviest, longest",
  "lower size": "smallest, tiniest, most compact",
  "higher size": "largest, biggest",
  "lower cost": "cheapest, least expensive",
  "higher cost": "most expensive",
  better: `best, most efficient, winner, clear winner, ${[...WINNING].join(", ")}`,
  worse: "worst",
  "better memory": "most memory efficient",
});

/** A parity whose baseline follows at once. */
export const PARITY_WITH = setOf(
  "on par with, on a par with, comparable to, comparable with, similar to, equal to, equivalent to, identical to, " +
    "tied with, ties with, ties, level with, neck and neck with, indistinguishable from, parity with, " +
    "at parity with, matches, matched, matching, keeps pace with, keeps up with, within noise of, in line with, on the same level as, the same as",
);

/** A parity whose metric follows: "the same throughput as". */
export const PARITY = setOf(
  "the same, comparable, similar, equal, equivalent, identical, on par, tied, neck and neck, indistinguishable, equally fast",
);

export const CLOSED_CLASSES = {
  than:
    "than, compared to, compared with, compared against, when compared to, when compared with, as compared to, " +
    "in comparison to, in comparison with, relative to, versus, vs, vs.",
  preposition:
    "at, on, in, with, without, for, of, over, under, against, across, from, to, by, when, while, during, using, " +
    "via, through, into, among, between, after, before, behind, inside, within, as, once, out of, in terms of, " +
    "according to, as of, running on, regardless of, whatever, except, excluding, including, given, upon, up to, depending on, on top of, where",
  auxiliary: "is, are, was, were, be, been, being, has, have, had, having, can, does, do, did, will, used to",
  article: "a, an, the, its, our, their, your, my",
  adverb:
    "just, only, now, still, also, even, already, both, consistently, typically, usually, generally, overall, " +
    "always, much, far, significantly, substantially, considerably, slightly, noticeably, dramatically, " +
    "marginally, clearly, actually, currently, easily, mere, merely, whopping, by far, by a wide margin, " +
    "about, roughly, approximately, nearly, almost, essentially, virtually, basically, practically, effectively, " +
    "exactly, under load, on average, then, here, today, in total, in practice, in fact, at all, a bit, a little, a lot, somewhat, flat, steady, stable, further, handily, comfortably, fully, meaningfully, measurably, markedly",
  and: "and, or, &, as well as",
  break:
    "but, so, because, since, thanks to, due to, although, though, whereas, yet, which, that, whose, however, " +
    "making it, followed by, i.e., e.g.",
  negation:
    "not, never, neither, nor, no longer, cannot, hardly, barely, rarely, seldom, sometimes, unless, if, whether, " +
    "would, could, should, may, might, must, shall, fails to, failed to, far from, instead of, rather than, respectively, " +
    "one of the, among the fastest, the only, nothing, none",
} as const;

export const PRONOUNS = setOf("it, we, this, they, you, i, these, those, that, there, us, them, itself, users");

/** What follows these is about an earlier state. */
export const PAST = setOf("previously, formerly, originally, used to");

/** Words for the benchmark itself, which narrow nothing. */
export const BENCHMARK_WORDS = setOf(
  "benchmark, benchmarks, benchmarking, test, tests, testing, comparison, comparisons, result, results, run, runs, " +
    "measurement, measurements, numbers, figures, experiment, experiments, suite, this, these, own, published, " +
    "we, i, tested, measured, benchmarked, compared, tried, ran, shown, below, above",
);

/** Nouns whose quantity is a size in bytes. */
export const SIZED_THINGS = setOf(
  "bundle, bundles, binary, binaries, executable, executables, image, images, gzipped, gzip, minified, minzipped, " +
    "compressed, uncompressed, unpacked, disk, storage, footprint, download, wheel, jar",
);

/** Ordinary words that open a sentence with a capital and are still no name. */
export const COMMON_MODIFIERS = setOf(
  "cold, warm, hot, full, clean, incremental, total, tail, steady, end, first, initial, typical, average, new, old, " +
    "small, large, big, simple, single, random, sequential, bulk, batch, cached, overall, request, response, page, " +
    "lookup, lookups, memory, point, range, production, dev, ci, performance, each, every, all, one, most, resident, " +
    "no, everything, some, many",
);

/** Labels that announce a claim and narrow nothing. */
export const ANNOUNCEMENTS = setOf(
  "result, results, summary, note, tl, dr, tldr, conclusion, highlights, headline, takeaway, verdict, bottom, line, fast, " +
    "faster, blazing, blazingly, lightning, seriously, super, ultra, extremely, really, very, tiny, small, light, " +
    "lightweight, lean, efficient, efficiency, performance, perf, performant, high, low, speed, speedup, scalable",
);

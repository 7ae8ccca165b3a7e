// The words of metrics and conditions, shared by headers and sentences. Phrases are separated by commas.

import { remembered } from "../quantity/remember.ts";
import { isRate, type Unit } from "../quantity/units.ts";

export interface Family {
  better: "lower" | "higher";
  /** What it is measured in, as a kind of base unit. */
  measure: "time" | "size" | "rate" | "share" | "money" | "count" | "power" | "energy" | "efficiency";
  phrases: string;
  /** For a reader who does not know the term. */
  definition: string;
}

export const FAMILIES: Record<string, Family> = {
  latency: {
    better: "lower",
    measure: "time",
    phrases:
      "latency, latencies, lat, response time, response times, resp time, request time, request duration, " +
      "req duration, round trip, round trip time, rtt, e2el, e2e",
    definition: "the time from sending a request to the end of its response",
  },
  overhead: {
    better: "lower",
    measure: "time",
    phrases: "overhead, overheads, added, extra latency, additional latency",
    definition: "the latency that a product adds: latency through it, minus latency without it",
  },
  "time to first token": {
    better: "lower",
    measure: "time",
    phrases: "ttft, time to first token, first token latency, first token time, first token",
    definition: "the time from sending a request to the first token of its response",
  },
  "time to first byte": {
    better: "lower",
    measure: "time",
    phrases: "ttfb, time to first byte",
    definition: "the time from sending a request to the first byte of its response",
  },
  "inter-token latency": {
    better: "lower",
    measure: "time",
    phrases: "itl, inter token latency, inter token, inter chunk latency, inter chunk",
    definition: "the time between two pieces of a streamed response",
  },
  "time per output token": {
    better: "lower",
    measure: "time",
    phrases: "tpot, time per output token, time per token",
    definition: "the time taken by each token of a response after the first",
  },
  "start-up time": {
    better: "lower",
    measure: "time",
    phrases: "startup time, start up time, startup, start up, boot time, cold start time, cold start, cold starts",
    definition: "the time from launching a program until it is ready",
  },
  "CPU time": {
    better: "lower",
    measure: "time",
    phrases: "cpu time, user time, system time, sys time",
    definition: "the processor time that the work took, over all cores",
  },
  time: {
    better: "lower",
    measure: "time",
    phrases:
      "time, times, timing, timings, duration, durations, elapsed, elapsed time, run time, runtime, running time, wall, " +
      "wall time, wall clock, wall clock time, real, real time, execution time, exec time, took",
    definition: "the time that one run or operation takes",
  },
  throughput: {
    better: "higher",
    measure: "rate",
    phrases: "throughput, thrpt, tput, speed, bandwidth, request rate",
    definition: "the work completed in a second",
  },
  memory: {
    better: "lower",
    measure: "size",
    phrases: "memory, mem, rss, maxrss, ram, resident memory, resident set size, memory footprint, memory size",
    definition: "the memory that the process holds",
  },
  allocations: {
    better: "lower",
    measure: "count",
    phrases: "allocations, allocs",
    definition: "the number of memory allocations in one operation",
  },
  size: {
    better: "lower",
    measure: "size",
    phrases: "size, sizes, space",
    definition: "the number of bytes that something takes up",
  },
  CPU: {
    better: "lower",
    measure: "share",
    phrases: "cpu",
    definition: "processor use, where 100% is usually one core",
  },
  errors: {
    better: "lower",
    measure: "count",
    phrases:
      "errors, error, err, errs, error rate, error count, failed, fail, fails, failures, failure rate, " +
      "failure count, failed requests",
    definition: "requests that failed or got no response",
  },
  "success rate": {
    better: "higher",
    measure: "share",
    phrases: "success rate, success",
    definition: "the share of requests that succeeded",
  },
  cost: {
    better: "lower",
    measure: "money",
    phrases: "cost, costs, price",
    definition: "the money that the work costs",
  },
  power: {
    better: "lower",
    measure: "power",
    phrases: "power, power draw, wattage",
    definition: "the electrical power that is drawn while the work is done",
  },
  energy: {
    better: "lower",
    measure: "energy",
    phrases: "energy",
    definition: "the electrical energy that the work takes",
  },
  "energy efficiency": {
    better: "higher",
    measure: "efficiency",
    phrases: "energy efficiency, power efficiency",
    definition: "the work completed for each joule",
  },
};

export const STATISTIC_WORDS: Record<"mean" | "p50" | "min" | "max", string> = {
  mean: "mean, avg, average",
  p50: "median, med",
  min: "min, minimum",
  max: "max, maximum, peak",
};

/** Qualifiers that have several spellings. Any other word of a metric's name is a qualifier as it stands. */
export const QUALIFIER_WORDS: Record<string, string> = {
  idle: "idle, at rest, resting, at idle, when idle",
  allocated: "allocated, alloc",
};

/** A figure that describes the scatter of another, and is no result of its own. */
export const SPREAD_WORDS = {
  stddev: "stddev, stdev, st dev, std dev, std, sd, standard deviation, sigma",
  other: "stderr, std err, sem, variance, ci, cv, iqr, mad, moe, rme, margin, spread, score error",
};

export const ESTIMATE_WORDS = "estimated, estimate, est, modelled, modeled, projected, extrapolated";

/** Words that add nothing to a metric's name. */
export const METRIC_FILLERS =
  "the, a, an, of, in, for, and, its, use, usage, used, consumption, utilization, utilisation, value, values, " +
  "result, results, stats, metrics, benchmark, bench, measured, observed, actual, achieved, percentile, percentiles";

export const CONDITION_WORDS: Record<string, string> = {
  concurrency:
    "concurrency, concurrency level, concurrent, concurrent requests, concurrent users, concurrent clients, " +
    "concurrent connections, connections, connection, conns, conn, cons, conc, concurrent vus, concurrent workers, concurrent streams, parallel requests, in flight, clients, client, users, virtual users, " +
    "virtual user, vus, vu, c",
  rate: "offered rate, offered load, offered rps, offered qps, target rate, target rps, target qps, arrival rate, requested qps",
  threads: "threads, thread",
  cores: "cores, cpus, vcpu, vcpus, v cpu, v cpus, cpu cores, cpu count",
  hardware: "hardware, instance, instance type, machine, machine type, cpu model, gpu, chip, device",
  date: "date, run date, day, timestamp, stamp, datetime, updated, generated, generated at, created at, updated at",
  version: "version, ver, release",
  scenario: "scenario, workload, profile, test case, task, operation, op, phase, suite",
  payload: "payload, payload size, body size, message size",
  dataset: "dataset, data set, corpus, fixture",
  model: "model, model id, model name",
  platform: "platform, os, arch, architecture",
};

/** Headers of a column that names what was measured. */
export const SUBJECT_WORDS =
  "subject, product, gateway, proxy, server, engine, framework, library, lib, tool, implementation, impl, " +
  "system, database, db, runtime, manager, package manager, bundler, compiler, parser, serializer, backend, " +
  "provider, vendor, competitor, contender, candidate, target, program, app, broker, store, allocator, " +
  "algorithm, codec, driver, router, linter, formatter, orm, crate, sut";

/** Headers of a column whose names may be subjects, cases or both. */
export const NAME_WORDS = "name, benchmark, bench, test, command, cmd, method, function, case, label, title, package";

/** Names of the run with no product in the path. */
export const CONTROL_WORDS = "direct, baseline, control, no proxy, no gateway, without proxy, without gateway";

export const REPEAT_WORDS = "trial, run, repeat, rep, repetition, round, iteration, iter, attempt, sample, pass";

/** Operations by their usual names. Two of one line are the same operation; two of different lines are not. */
export const OPERATION_WORDS = [
  "serialize, encode, marshal, stringify, ser, dump, dumps",
  "deserialize, decode, unmarshal, parse, deser, loads",
  "compress, deflate",
  "decompress, uncompress, inflate",
  "read, get, lookup",
  "write, set, put",
  "install",
  "build, compile, bundle",
  "lint",
  "format",
  "insert",
  "update",
  "delete, remove",
  "encrypt",
  "decrypt",
  "upload",
  "download",
];

/** Words that name a case to be measured, and hardly ever a product. */
export const CASE_WORDS =
  "warmup, small, medium, large, big, huge, tiny, short, long, cold, warm, hot, cached, uncached, simple, complex, nested, " +
  "flat, single, multi, batch, bulk, stream, streaming, nonstream, plaintext, hello, static, dynamic, query, select, " +
  "scan, post, create, search, sort, install, build, total, first, empty, random, sequential, mixed, smoke, stress, " +
  "input, output, prefill, idle, compressed, allocated, sustained, aggregate";

/** What is counted so much more often than it is timed that `pages_s` is a rate. */
export const COUNTED_WORDS =
  "pages, docs, documents, images, imgs, frames, rows, records, events, items, messages, msgs, requests, samples, " +
  "lines, words, chars, bytes, packets";

/** Names of a state of the code. Files that differ only in one of them are runs of one product. */
export const REVISION_WORDS =
  "baseline, base, before, after, old, new, previous, prev, current, latest, main, master, head, dev, pr";

/** Words of a file's name that say nothing of what it holds. */
export const FILE_WORDS =
  "result, results, summary, report, data, output, out, stats, bench, benchmark, benchmarks, all, combined, " +
  "comparison, index, readme, latest, raw, history, overview, metrics, log";

/** Other spellings of a word in a claim's scope, tried when the files lack the word itself. */
export const SYNONYMS = [
  "javascript, js",
  "typescript, ts",
  "python, py",
  "golang, go",
  "rust, rs",
  "ruby, rb",
  "postgresql, postgres, pg",
  "gzipped, gzip, gz",
  "minified, minify, min",
  "plaintext, plain, text",
  "startup, start, boot",
  "generation, decode, output, gen",
  "prompt, prefill, input",
  "uncached, cold",
  "cached, warm",
  "average, mean, avg, geomean",
  "total, overall",
  "core, cpu, vcpu",
  "gpu, cuda",
];

/** Words of a claim's scope that restrict nothing. */
export const SCOPE_FILLERS =
  "the, a, an, of, in, on, at, to, for, with, and, its, their, our, this, that, these, when, while, using, from, " +
  "by, over, across, under, then, per, as, it, is, are, same, enabled, tested, measured, we";

/** Words of a claim's scope that restrict nothing, unless a condition has one of them as its whole value. */
export const SCOPE_NOUNS =
  "benchmark, bench, test, run, scenario, case, workload, suite, load, result, comparison, configuration, config, " +
  "variant, mode, setting, option, instance, machine, hardware, version, dataset, model, endpoint, operation, type, task, " +
  "query, request, file, input, data, payload, message, repository, repo, project, corpus, example, regime, profile, job, phase, document";

/** Words of a metric's name that set it apart from no other. */
export const NEUTRAL_WORDS =
  "total, overall, aggregate, aggregated, sustained, end, e2e, request, requests, response, execution, http, " +
  "processing, process, raw, rate, per, second, gateway, proxy, load";

/** Words that name what was measured, which the files often leave unsaid. */
export const ARTEFACT_WORDS = "bundle, image, binary, file, package, artifact, output, payload, message, build, query";

/** What a benchmark as a whole may be of, so that its columns do not repeat it. */
export const ACTIVITY_WORDS =
  "search, ingest, ingestion, inference, generation, render, index, load, scan, validation, extraction, conversion, " +
  "logging, routing, publish, token, test, check";

/** Qualifiers of figures that stand beside a metric's own: a warm-up, a rate that counts failures, memory that is free. */
export const SIDE_WORDS =
  "attempted, transfer, derived, warmup, free, available, limit, saved, saving, savings, reduction, jitter";

/** Words that make another metric of a plain one: a plain size never stands for a compressed size. */
export const DISTINCT_WORDS =
  "compressed, uncompressed, gzipped, gzip, minified, unpacked, cold, warm, cached, uncached, tail, incremental, " +
  "virtual, worst, jitter, gpu, heap, overhead, read, write, first";

export const phrasesOf = (list: string): string[] => list.split(", ");

/** A lookup from each phrase of a table to the entry that lists it. */
export function byPhrase<Name extends string>(table: Record<Name, string>): Map<string, Name> {
  const entries = Object.entries(table) as [Name, string][];
  return new Map(entries.flatMap(([name, list]) => phrasesOf(list).map((phrase) => [phrase, name] as const)));
}

/** The family behind a metric: `throughput` for `throughput per dollar`, `overhead` for an overhead on another time. */
export const familyOf = remembered((metric): Family | undefined => {
  const known = (name: string): Family | undefined => (Object.hasOwn(FAMILIES, name) ? FAMILIES[name] : undefined);
  return known(metric) ?? known(metric.endsWith(" overhead") ? "overhead" : (metric.split(" per ")[0] ?? ""));
});

const BASES = {
  time: ["ms"],
  size: ["B"],
  share: ["%"],
  money: ["USD"],
  count: ["count", "%"],
  power: ["W"],
  energy: ["J"],
};

/** Whether the metric can be measured in the unit. */
export function fitsUnit(family: string, unit: Unit | null): boolean {
  const measure = familyOf(family)?.measure;
  if (!unit || !measure) return true;
  if (measure === "rate") return isRate(unit.base);
  if (measure === "efficiency") return unit.base.endsWith("/J");
  return BASES[measure].includes(unit.base);
}

/** In the name of a column that is worked out from two others. */
export const RELATIVE_WORDS =
  /(?:^| )(?:relative|rel|ratio|speedup|slowdown|vs|versus|factor|delta|diff|change|improvement|advantage|gain|faster|slower|compared)(?: |$)/;

/** Whether a field of errors or successes holds their share, and not their count. */
export const namesShare = (field = ""): boolean => /rate|ratio/i.test(field);

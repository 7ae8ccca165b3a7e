// Words that tell a claim about performance from the other figures of a document. They are compared by stem.

import { setOf } from "./grammar.ts";
import { stems } from "./list.ts";

export const GOALS = stems(
  "goal, aim, target, plan, roadmap, want, wish, todo, intend, objective, milestone, suppose, imagine, " +
    "assume, hypothetical, strive, ideally, toward",
);

export const SETTINGS = stems(
  "limit, default, timeout, quota, cap, threshold, interval, ttl, budget, sla, slo, configure, configurable, " +
    "retry, retried, backoff, sleep, wait, expire, expiry, resolution, granularity, precision, allowance, reject, " +
    "throttle, debounce, poll, rotate, retention, retain, deadline, alert, alarm, warn, trigger, flush, " +
    "recommend, requirement, reserve, provision, truncate, allow, permit, " +
    "restrict, enforce, guarantee, heartbeat, chunk, split, evict, abort, kill, cancel, tier, schedule, " +
    "accuracy, accurate, window, grace, lease, cooldown, tick, ramp, account, nearest",
);

/** What these do was arranged, however it is worded. */
export const STAND_INS = stems(
  "mock, fake, stub, inject, simulate, artificial, dummy, emulate, deliberately, intentionally",
);

/** After "is" or "are", these tell of a rule. As nouns and in the active they tell of nothing. */
export const RULINGS = setOf(
  "set, pinned, locked, held, fixed, delayed, considered, treated, flagged, logged, dropped, discarded, blocked, " +
    "skipped, ignored, refused, cached, kept, marked, bucketed, clamped, batched, billed, charged, allotted, rounded, provisioned, granted, given",
);

/** A sentence that opens with one of these tells the reader what to do. */
export const INSTRUCTIONS = setOf(
  "set, use, give, send, add, keep, make, allocate, pass, try, ensure, choose, pick, please, assign, leave, put, " +
    "specify, change, raise, increase, bump, adjust, configure, create, select, enter, allow, expect, pay, aim, " +
    "avoid, download, mount, attach, upload, hold, press, limit, restrict, lower, reduce",
);

export const MACHINES = stems(
  "vcpu, vcpus, core, cpu, gpu, vm, ssd, nvme, ghz, machine, laptop, desktop, instance, hardware, nic, network, link, " +
    "ethernet, card, volume, droplet, box, host, workstation, ddr4, ddr5, specs",
);

export const OFF_TOPIC = stems(
  "signup, revenue, star, community, discount, seat, subscription, subscriber, coverage, compatible, uptime, " +
    "tutorial, onboarding, productivity, productive, salary, employee, hiring, conversion, engagement, sales, " +
    "churn, annually, coupon, student, contributor, boilerplate, meeting, survey, respondents, font, icon, logo, " +
    "zoom, animation, playback, learn, guide, walkthrough, ticket, developer, quickstart, workshop, course, " +
    "lesson, talk, attendance, adoption, margin, padding, thumbnail, button, team, company, staff, customer, visitor, follower, profit, funding, " +
    "bug, incident, complaint, spam, fraud, bill, fee, invoice, click, keystroke, bounce, effort, paperwork, " +
    "headcount, brightness, opacity, vulnerability, duplication, abandonment, refund, cent",
);

export const PERFORMANCE = stems(
  "latency, throughput, memory, ram, rss, heap, cpu, gpu, vram, overhead, speed, speedup, fast, faster, slow, slower, " +
    "performance, perform, benchmark, bench, allocation, alloc, byte, bundle, binary, footprint, disk, bandwidth, " +
    "startup, boot, delay, lag, request, query, token, cycle, instruction, syscall, gc, pause, power, energy, " +
    "size, time, runtime, ci, render, frame, fps, qps, rps, iops, ops, io, payload, compression, storage, " +
    "inference, kernel, cache, load, workload, efficiency, efficient, p50, p95, p99, median, measured, " +
    "flops, misses, contention, amplification, jitter, wakeups, battery, resources, compute, trips, copies, goodput, " +
    "connection, core, thread, concurrent, transaction, packet, socket, watt, utilization, hit, ttft, paint, repaint",
);

/** What is measured in bytes, beside the things that are nothing else. */
export const STORED = stems(
  "file, output, payload, message, archive, package, install, build, index, database, model, checkpoint, snapshot, " +
    "artifact, code, asset, data, log, cache, heap, layer, library, app, apk, wasm, javascript, js, css, encoded, " +
    "serialized, wire, dump, backup, response, dependency, lockfile, runtime, byte, transfer, weights",
);

/** How a caption says that a table's figures were worked out, and not copied. A mean or a median of the runs is a copy. */
export const WORKED_OUT =
  /\b(?:geo(?:metric )?mean|(?:mean|averaged?) (?:over|across)|totals?|sum(?:med)?|per (?!sec|s\b)\w+|warm-?ups?|discard\w*|dropp\w+|exclud\w+|subtract\w+|trimmed|outliers?|(?:best|fastest|min\w*) (?:of|run)|rounded|thousands|millions|normali[sz]ed|p9\d|run \d+)\b/gi;

/** What a percentage may measure that is no comparison of two results. */
export const QUALITIES = /\b(?:accuracy|recall|precision|success|correctness|fidelity|compatibility)\b/i;

/** The last word of a name whose figures are no time and no size. A score alone is what JMH calls any result. */
export const DIMENSIONLESS = /\b(?:\w+ score|ratio|rank|index|share|fraction|cov|cv|accuracy|recall|precision)$/i;

export const GEOMEAN = /\bgeo(?:metric)?[ .-]?(?:mean|average)\b/i;

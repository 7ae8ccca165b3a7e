import { stem } from "../quantity/words.ts";
import { type Sense, senses, setOf } from "./grammar.ts";

export interface Verb {
  /** A `light` verb is grammar, a `content` verb names the work, and a `change` verb compares. */
  kind: "light" | "content" | "change";
  root: string;
  sense?: Sense;
  /** What it says of the metric, in the vocabulary's words. */
  implies?: string;
  /** Never a noun, so it is the verb wherever it stands. */
  certain: boolean;
}

const CERTAIN =
  "take, took, use, add, serve, handle, sustain, produce, reach, achieve, deliver, consume, require, provide, " +
  "give, gave, get, got, bring, brought, make, made, show, see, saw, weigh, occupy, incur, introduce, spend, " +
  "spent, perform, finish, complete, stay, remain, come, came, go, goes, went, attain, maintain, keep, kept, " +
  "allocate, manage, transfer, exhibit, become, became, say, said, suggest, find, found, demonstrate, indicate, enable";
const LIGHT =
  "run, ran, need, offer, hit, yield, score, record, report, measure, average, peak, idle, cost, start, boot, launch, " +
  "process, push, hold, held, ship, clock, sit, top, fit, post, respond, answer, support, end, scale, work, " +
  "return, promise, claim, boast, feature, land, settle, hover, saturate, plateau, stabilize, range, observe, fail";
const CONTENT =
  "install, parse, build, built, compile, bundle, lint, format, compress, decompress, encode, decode, serialize, " +
  "deserialize, read, write, wrote, insert, query, scan, search, sort, load, render, generate, hash, index, ingest, " +
  "execute, resolve, validate, transform, minify, transpile, train, infer, copy, delete, update, fetch, stream, " +
  "send, receive, route, match, evaluate, check, test, link, convert, tokenize, embed, transcribe, encrypt, " +
  "decrypt, upload, download, sync, import, export, rebuild, reload, join, filter, aggregate, compute, solve, " +
  "create, open, merge, publish, deploy, extract, pack, unpack, marshal, unmarshal, stringify, prefill, simulate";

const CHANGES = senses({
  lower:
    "reduce, cut, lower, decrease, drop, plummet, plunge, collapse, decline, fall, fell, shrink, shrank, " +
    "shrunk, slash, trim, shave, save, shorten, eliminate, remove, hide, down",
  higher:
    "increase, raise, rise, rose, grow, grew, jump, climb, soar, rocket, skyrocket, surge, balloon, explode, lift, up",
  better: "improve, boost, gain",
  worse: "regress, degrade, worsen, hurt, harm, lose, lost",
  faster: "accelerate, speed, sped",
  slower: "slow",
});

const IMPLIED: Record<string, string> = {
  add: "added",
  start: "startup",
  boot: "startup",
  launch: "startup",
  peak: "peak",
  top: "peak",
  average: "mean",
  idle: "idle",
  cost: "cost",
  weigh: "size",
  allocate: "allocated",
  score: "score",
  fail: "errors",
};

const VERBS = new Map<string, Verb>();

function define(kind: Verb["kind"], root: string, certain: boolean, sense?: Sense): void {
  const implies = IMPLIED[root];
  const verb = { kind, root, certain, ...(sense && { sense }), ...(implies && { implies }) };
  const base = root.replace(/e$/, "");
  const doubled = root + root.slice(-1);
  const endings = [`${root}s`, `${root}es`, `${base}ed`, `${base}ing`, `${doubled}ed`, `${doubled}ing`];
  const respelled = root.endsWith("y") ? ["ies", "ied"].map((ending) => root.slice(0, -1) + ending) : [];
  for (const form of [root, ...endings, ...respelled]) VERBS.set(form, verb);
}

for (const root of setOf(CONTENT)) define("content", root, false);
for (const root of setOf(LIGHT)) define("light", root, false);
for (const root of setOf(CERTAIN)) define("light", root, true);
for (const [root, sense] of CHANGES) define("change", root, false, sense);

const ACTIVITIES = new Set([...setOf(CONTENT)].map(stem));

export const verbOf = (word: string): Verb | undefined => VERBS.get(word.replace(/(?<=l|n)is(?=e|ing)/, "iz"));

/** A noun for a kind of work: "installs", "serialization". */
export const isActivity = (word: string): boolean => ACTIVITIES.has(stem(word));

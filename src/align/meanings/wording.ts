// The sentence has words that change what it claims, in a way that the grammar does not follow.
import { isRate } from "../../quantity/units.ts";
import { nameKey } from "../../quantity/words.ts";
import { HEARSAY, SAYING } from "../../vocabulary/attribution.ts";
import { phrasesOf } from "../../vocabulary/results.ts";
import type { Objection } from "./accused.ts";

const RELEASE = /\bv\d+\.\d|what['’]s new|changelog|release notes|version history/i;

/** A release note tells of its own day, wherever it stands. */
const releaseNote: Objection = ({ claim: { sentence, scope }, judgement }) =>
  judgement.grounds === "named" &&
  (/\b(?:in|since) v\d+\.\d/i.test(sentence) || scope.some(({ text, span }) => !span && RELEASE.test(text))) &&
  "It tells of one release, and the results may be of another";

const REPORTED = new RegExp(`\\b(?:${phrasesOf(`${SAYING}, ${HEARSAY}`).join("|")})\\b`, "i");

/** "Others claim to be 20x faster" is not said of the project. */
const hearsay: Objection = ({ claim: { subject, sentence, figure, span } }) =>
  !subject?.span &&
  REPORTED.test(sentence.slice(0, figure?.span.start ?? span.end)) &&
  "It reports what is said, and not plainly of whom";

/** "The test suite runs in 2 s" is about no one row. */
const wholeRun: Objection = ({ claim: { kind, subject, sentence } }) =>
  kind === "value" &&
  !subject?.span &&
  /\b(?:tests?|suite|benchmarks?|script) (?:\w+ly )?(?:runs?|ran|takes?|took|completes?|finish(?:es)?)\b/i.test(
    sentence,
  ) &&
  "It may be about the whole run of the tests, and no one result";

/** "As fast or faster" and "matches or beats" let a rival be level, by no stated margin. */
const levelOrBetter: Objection = ({ claim: { figure, sentence } }) =>
  figure === null &&
  /\b(?:as \w+(?: as)?|match\w*|par(?: with)?|equal\w*(?: to)?|comparable(?: to)?|similar(?: to)?),? or\b/i.test(
    sentence,
  ) &&
  "It allows a tie, and does not say how near a rival may be";

const SOME_CASES =
  /\b(?:all|every\w*) (?:but|other|else|remaining)\b|\b(?:almost|nearly|virtually|practically) (?:all|every\w*|always)\b/i;

const notQuiteAll: Objection = ({ claim: { sentence } }) =>
  SOME_CASES.test(sentence) &&
  !/\bthan (?:\w+ )?(?:all|every) other\b/i.test(sentence) &&
  "It allows exceptions, and does not say which";

/** "Alpha and Beta together" is a third subject, and a list that is not paired up names too many. */
const severalAtOnce: Objection = ({ claim: { sentence, subject, baseline, scope } }) =>
  (/ and \S+ (?:together|combined)\b|\w and \S+ (?:are|were) \S*\d\S* and \S*\d/.test(sentence) ||
    (/\brespectively\b/.test(sentence) &&
      (!subject?.span ||
        (baseline?.kind === "named" && baseline.names.length > 1) ||
        scope.some((one) => one.kind === "words" && one.listed)))) &&
  "It does not say plainly which figure goes with which name";

/** "3x and 5x faster" are of two rivals or two cases, and only "respectively" says in which order. */
const twoAtOnce: Objection = ({ claim: { kind, sentence } }) =>
  kind !== "value" &&
  /\d[x×%],? and ~?[\d.]+[x×%] \p{L}/u.test(sentence) &&
  !/\brespectively\b/.test(sentence) &&
  "It gives two figures at once, and does not say which is of what";

/** The figure of "beats Beta's peak of 600 req/s" is Beta's, and that of "each of Alpha's clients gets" a part of Alpha's. */
const othersFigure: Objection = ({ claim: { kind, figure, sentence, subject }, subjects }) => {
  if (kind !== "value") return false;
  const before = sentence.slice(0, figure?.span.start);
  const [, owner = ""] = /(\S+)['’]s (?:[^\s,;]+ ){0,6}\(?~?$/.exec(before) ?? [];
  const isRival = (name: string | null): boolean => nameKey(name ?? "?") === nameKey(owner);
  const isOthers = [...subjects].some(isRival) && !nameKey(subject?.text ?? "").includes(nameKey(owner));
  return (
    (isOthers || /\beach of \S+['’]s\b/i.test(before)) &&
    "The figure may not be that of the subject which it was checked against"
  );
};

/** In "A's worst p99 (9 ms) is lower than B's at 32 clients", the load may be B's alone. */
const ownExtreme: Objection = ({ claim: { sentence } }) =>
  /(?:['’]s|\b[Ii]ts) (?:worst|best|peak|lowest|highest|slowest|fastest)\b.* than /.test(sentence) &&
  "It sets the subject's best or worst result against another, so its conditions may be of one side alone";

const STATISTIC = /\b(?:p\d\d(?:\.\d+)?|median|mean|average|worst|best)\b/gi;

const twoStatistics: Objection = ({ claim: { baseline, sentence, span } }) => {
  const [ours = [], theirs = []]: string[][] = sentence
    .slice(span.start, span.end)
    .split(" than ")
    .map((side) => side.toLowerCase().match(STATISTIC) ?? []);
  return (
    baseline !== null &&
    ours.length > 0 &&
    theirs.some((one) => !ours.includes(one)) &&
    "It sets one statistic against another"
  );
};

/** "TLS costs 13k req/s" is what is lost, and no result. */
const priceOfFeature: Objection = ({ claim: { kind, figure, sentence } }) =>
  kind === "value" &&
  isRate(figure?.unit?.base ?? "") &&
  /\b(?:costs?|loses?)(?: \p{L}+){0,2} $/u.test(sentence.slice(0, figure?.span.start)) &&
  "It may be a difference between two results";

/** "At the same size" picks the row that an earlier sentence spoke of. A comparison may mean only that its sides agree. */
const sameAsBefore: Objection = ({ claim: { kind, sentence } }) =>
  kind === "value" &&
  /\b(?:at|on|for|with|under|in) (?:the same|that|those) \p{L}/u.test(sentence) &&
  "It goes on from a case that was named before it";

export const OF_WORDING = [
  sameAsBefore,
  priceOfFeature,
  wholeRun,
  hearsay,
  releaseNote,
  levelOrBetter,
  notQuiteAll,
  severalAtOnce,
  twoAtOnce,
  othersFigure,
  ownExtreme,
  twoStatistics,
];

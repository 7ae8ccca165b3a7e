import { describe, expect, test } from "vitest";
import { outline } from "../testing/claim-outline.ts";
import { project } from "../testing/project.ts";
import { scanDocument } from "./scan.ts";

const scan = (text: string, file = "a.md", subject?: string) => scanDocument(text, file, { subject }).statements;
const outlines = (text: string, file?: string, subject?: string): string[] =>
  scan(text, file, subject).map(({ claim, omitted }) => (omitted ? "omitted " : "") + (claim && outline(claim)));
const table = (...rows: string[]): string => [rows[0], rows[0]?.replace(/[^|]+/g, "-"), ...rows.slice(1)].join("\n");

describe("finds", () => {
  test.each([
    ["- **Tiny**: under 2 kB gzipped", ["value at-most 2 KB size [gzipped]"]],
    ["🔥 Up to 6x lower memory usage than [Beta](https://example.com)", ["ratio up-to 6 x lower memory vs Beta"]],
    ["Peak memory dropped by 62% compared with v0.9.", ["percent 62 % lower max memory vs v0.9"]],
    ["It is 2x faster than `beta`, because it never copies.", ["ratio 2 x faster vs beta"]],
    ["It is 2x faster than Beta, but only on Linux.", ["ratio 2 x faster vs Beta | Linux"]],
    ["It is 2x faster than Beta if the cache is warm.", ["ratio 2 x faster vs Beta | the cache is warm"]],
    [
      "The packed trie is 2x faster than the untuned Beta baseline.",
      ["ratio packed trie: 2 x faster vs untuned Beta baseline"],
    ],
    ["Latency fell from 180 to 25 ms.", ["value 180 ms latency | before the change", "value 25 ms latency"]],
    ["It is 12x smaller than Beta (3.7 MB).", ["ratio 12 x lower size vs Beta", "value Beta: 3.7 MB size"]],
    ["Mean latency is 2 ms vs 9 ms.", ["value 2 ms mean latency", "value the other side: 9 ms mean latency"]],
    [
      "At concurrency 1, 4 and 16, Alpha is 2x faster than Beta.",
      ["ratio Alpha: 2 x faster vs Beta | concurrency=1,4,16"],
    ],
    ["Tail latency is 9 ms.", ["value 9 ms latency [tail]"]],
    ["Beta is written in Go. It uses 200 MB of memory.", ["value Beta: 200 MB memory"]],
  ])("%s", (text, expected) => expect(outlines(text)).toEqual(expected));
});

describe("passes over", () => {
  test.each([
    "Uploads larger than 25 MB are rejected.",
    "The read timeout defaults to 30 s.",
    "Set `max_body` to 10 MB.",
    "Our aim is a p99 latency under 15 ms.",
    "It should be twice as fast once the JIT lands.",
    "It is not 2x faster than Beta.",
    "Is it really 10x faster?",
    "If latency exceeds 200 ms, the breaker opens.",
    "Benchmarks ran on a 32-core machine with 128 GB RAM and a 10 Gbps NIC.",
    "Version 2.x needs Node 20.",
    "Signups increased by 12%.",
    "The fastest way to start is the image.",
    "It trims text matching `pattern`.",
    "It uses a larger alphabet than Beta.",
    "The hook may run twice.",
    "When `delay` is larger than `limit`, it is clamped.",
    "It shares the same object as `Array`.",
    "The maximum key size is 128 bytes.",
    "- [ ] Make the parser 2x faster",
    "Prints `2x faster than Beta`.",
    "~~2x faster than Beta~~",
    "<!--\n2x faster than Beta\n-->",
    "```\n2x faster than Beta\n```",
    "````\n```\n2x faster than Beta\n````",
    "- item\n  ~~~\n  2x faster than Beta\n  ~~~",
    "> ```\n> 2x faster than Beta\n> ```",
    "Text.\n\n    2x faster than Beta",
    "<pre>\n\n2x faster than Beta\n</pre>",
    "---\nslug: 2x faster than Beta\n---",
    "## Roadmap\n\n- 2x faster than Beta",
    "## Limits\n\n- 100 req/s",
    table("| Option | Default |", "| latency | 30 ms |"),
    table("| Part | |", "| CPU | 8 cores |", "| RAM | 16 GB |"),
  ])("%j", (text) => expect(outlines(text)).toEqual([]));
});

describe("places", () => {
  test.each([
    ["a.md", "# T\n\n1. Acme is **[7.5x](http://e.com/a_(b))** faster than B.", 3, 4],
    ["a.md", "\ufeff> Intro &amp; more.\r\n> Acme is\r\n> 7.5&times; faster than B.", 2, 3],
    ["a.md", "- a\n\n    Acme is 7.5x faster than `B`.", 3, 5],
    ["a.md", '<p align="center">\n  <b>Acme</b> is 7.5x faster than B.\n</p>', 2, 6],
    ["a.mdx", 'import A from "2x faster"\n\n<Note>\n    Acme is 7.5x faster than B.\n</Note>', 4, 5],
    ["a.txt", "Notes\r\r    Acme is 7.5x faster than B.", 3, 5],
    ["a.html", "<script>'2x faster'</script>\n<p>A&amp;B. Acme is <em>7.5</em>&#215; faster than B.", 2, 13],
  ])("%s %j", (file, text, line, column) => {
    const start = text.indexOf("7.5");
    expect(scan(text, file)).toMatchObject([{ location: { file, line, column }, figureAt: { start, end: start + 3 } }]);
  });

  test("each claim of a sentence has its own place", () => {
    const places = scan("A has 2x lower latency and 3x less memory than B.").map(({ location }) => [
      location?.column,
      location?.endColumn,
    ]);
    expect(places).toEqual([
      [1, 23],
      [28, 49],
    ]);
  });

  test.each(["twice as fast as B", "2-4x faster than B", "40% of the memory of B", "1**2**x faster than B"])(
    "%s cannot be rewritten in place",
    (text) => {
      expect(scan(text).map(({ figureAt }) => figureAt)).toEqual([undefined]);
    },
  );
});

describe("the subject", () => {
  test.each([
    ["# Acme", "Acme"],
    ["# ⚡ acme-rs: a tiny router", "acme-rs"],
    ["# Benchmarking Acme", "Acme"],
    ["Acme vs Beta\n===", "Acme"],
    ['---\ntitle: "Introducing Acme"\n---', "Acme"],
    ["# Benchmarks", undefined],
  ])("of %j is %s", (title, subject) => {
    expect(scan(`${title}\n\nIt has 5 ms latency.`)[0]?.claim?.subject?.text).toBe(subject);
  });

  test("is the sentence's, else the given one", () => {
    const subjects = scan("# Acme\n\n5 ms latency. Beta has 9 ms latency.", "a.md", "Gamma").map(
      ({ claim }) => claim?.subject?.text,
    );
    expect(subjects).toEqual(["Gamma", "Beta"]);
  });

  test("is the section's, where its heading is a rival", () => {
    expect(outlines("# Acme\n\n2x faster than Beta.\n\n## Beta\n\nLatency: 9 ms")[1]).toBe("value Beta: 9 ms latency");
  });
});

describe("conditions", () => {
  test("come from the nearest heading, and the sentence's own come first", () => {
    const text =
      "## Streaming, 64 connections\n\n### c=8\n\n5 ms latency.\n\n### Other\n\n6 ms latency. 7 ms latency at 1.";
    expect(outlines(text)).toEqual([
      "value 5 ms latency | concurrency=8; context Streaming",
      "value 6 ms latency | context Other; context Streaming; concurrency=64",
      "value 7 ms latency | concurrency=1; context Other; context Streaming",
    ]);
  });

  test.each([
    "5 ms latency.[^a] 6 ms latency.\n\n[^a]: Measured with a single client.",
    "5 ms latency\\*. 6 ms latency.\n\n\\* single client",
    "5 ms latency<sup>1</sup>. 6 ms latency.\n\n¹ Concurrency: 1",
  ])("come from a footnote: %j", (text) => {
    expect(outlines(text)).toEqual(["value 5 ms latency | concurrency=1", "value 6 ms latency"]);
  });

  test("and a baseline come from the line that leads into a list", () => {
    expect(outlines("Compared with Beta at 16 connections:\n\n- 2x faster\n\n3x faster")).toEqual([
      "ratio 2 x faster vs Beta | concurrency=16",
      "ratio 3 x faster vs (unnamed)",
    ]);
  });

  test("a subsection keeps its section's file, but not the title's", () => {
    const text =
      "# Acme\n\n[a](a.csv)\n\n## Results\n\n1 ms latency\n\n## Speed\n\n[b](b.csv)\n\n### Tests\n\n2 ms latency";
    expect(outlines(text)).toEqual(["value Acme: 1 ms latency", "value Acme: 2 ms latency | file b.csv"]);
  });

  test("a link to one result file scopes its section", () => {
    const text =
      "5 ms latency.\n\n[Data][d], [guide](g.md)\n\n[d]: ../results/a.csv\n\n# Acme\n\n[a](a.csv), [b](b.csv): see. 6 ms latency.";
    expect(outlines(text, "a.md", "A")).toEqual([
      "value A: 5 ms latency | file results/a.csv",
      "value A: 6 ms latency",
    ]);
  });
});

describe("tables", () => {
  test("with subjects down the side", () => {
    expect(
      outlines(
        table(
          "| Proxy | Users | TLS | p99 (ms) | RPS |",
          "| **Acme** | 8 | Yes | 1.5 🏆 | 900 |",
          "| Beta | 8 | — | ~2 | — |",
        ),
      ),
    ).toEqual([
      "value Acme: 1.5 ms p99 | concurrency=8; context TLS",
      "value Acme: 900 req/s throughput | concurrency=8; context TLS",
      "value Beta: about 2 ms p99 | concurrency=8; context without TLS",
      "omitted value Beta: throughput | concurrency=8; context without TLS",
    ]);
  });

  test("with a column that alone tells two rows apart", () => {
    expect(
      outlines(table("| Tool | Host | Mode | Time |", "| A | m5 | cold | 2 s |", "| A | m5 | warm | 1 s |")),
    ).toEqual(["value A: 2 s time | context m5; cold", "value A: 1 s time | context m5; warm"]);
  });

  test("with subjects along the top, and their speedup", () => {
    expect(
      outlines(
        table("| | Acme | Beta | Speedup |", "| Cold start | 12 ms | 48 ms | 4x |", "| parse | 1 s | 3 s | 3x |"),
        "a.md",
        "acme",
      ),
    ).toEqual([
      "value Acme: 12 ms start-up time",
      "value Beta: 48 ms start-up time",
      "ratio Acme: 4 x better start-up time vs Beta",
      "value Acme: 1 s | parse",
      "value Beta: 3 s | parse",
      "ratio Acme: 3 x faster vs Beta | parse",
    ]);
  });

  test("with subject and metric in one header", () => {
    expect(outlines(table("| Concurrency | Acme RPS | Beta RPS |", "| 4 | 900 | 700 |"), "a.md", "Acme")).toEqual([
      "value Acme: 900 req/s throughput | concurrency=4",
      "value Beta: 700 req/s throughput | concurrency=4",
    ]);
  });

  test("with cases down the side and the metric in the heading", () => {
    expect(outlines(`## Latency (ms)\n\n${table("| Scenario | p50 |", "| warm cache | 3 |")}`, "a.md", "Acme")).toEqual(
      ["value Acme: 3 ms p50 latency | warm cache; context Latency"],
    );
  });

  test("in HTML, through a cell that spans rows", () => {
    const html =
      "<table><tr><th>Tool<th>Users<th>Latency<tr><td rowspan=2>Acme<td>1<td>3&nbsp;ms<tr><td>8<td><p>4 ms</p></table>";
    expect(outlines(html, "a.html")).toEqual([
      "value Acme: 3 ms latency | concurrency=1",
      "value Acme: 4 ms latency | concurrency=8",
    ]);
  });
});

describe("a waiver", () => {
  const waiver = "<!-- claim-audit-ignore: old -->";
  const results = table("| Tool | Time |", "| A | 1 s |", "| B | 2 s |");
  test.each([
    [`1 ms latency. 2 ms latency. ${waiver}\n3 ms latency.`, [undefined, "old", undefined]],
    [`1 ms latency. See below. ${waiver}`, ["old"]],
    [`1 ms latency.\n\n${waiver}\n\n2 ms latency. 3 ms latency.`, [undefined, "old", undefined]],
    [`- 1 ms latency\n${waiver}\n- 2 ms latency`, [undefined, "old"]],
    [`${waiver}\nSome words. 1 ms latency.\n\n2 ms latency.`, ["old", undefined]],
    [`${waiver}\n\nSome words.\n\n1 ms latency.`, [undefined]],
    [`${waiver}\n\n${results}\n\n3 ms latency.`, ["old", "old", undefined]],
    [results.replace("1 s", `1 s ${waiver}`), ["old", undefined]],
    ["{/* claim-audit-ignore: old */}\n1 ms latency.", ["old"]],
    [`\`${waiver}\` 1 ms latency.`, [undefined]],
  ])("%j", (text, expected) => expect(scan(text).map((statement) => statement.waiver)).toEqual(expected));

  test("needs a reason", () => {
    expect(() => scan("\n1 ms latency <!-- claim-audit-ignore -->")).toThrow(
      "a.md:2:14: claim-audit-ignore needs a reason",
    );
  });
});

test("a sentence too long to read is reported, not passed over", () => {
  expect(scan(`${"word ".repeat(500)}2x faster than B`)).toMatchObject([{ claim: null, location: { line: 1 } }]);
});

describe("keeps apart figures of another place, time or subject", () => {
  const rate = "value 900 req/s throughput";
  test.each([
    ["## On ARM\n\nIt serves 900 req/s.", [`${rate} | ARM`]],
    ["On a phone:\n\n- It serves 900 req/s", [`${rate} | phone`]],
    ["It serves 900 req/s[^1].\n\n[^1]: Measured on a phone.", [`${rate} | phone`]],
    ["## Notes on tuning\n\nIt serves 900 req/s.", [`${rate} | context Notes; context tuning`]],
    ["## [0.3.0] - 2026-01-05\n\nIt serves 900 req/s.", [`${rate} | 0.3.0`]],
    ["Previously, it served 900 req/s.", [`${rate} | before the change`]],
    ["Reduced memory usage by 20%", ["percent 20 % lower memory vs (before the change)"]],
    ["Compared with Beta:\n\n- Reduced memory usage by 20%", ["percent 20 % lower memory vs Beta"]],
    ["Acme needs at least 128 MB of memory to run.", []],
    ["Latency is as low as 2 ms.", ["value up-to 2 ms latency over best"]],
    [
      "Unlike Beta, which uses 200 MB of memory and takes 6 ms, it uses 50 MB.",
      ["value Beta: 200 MB memory", "value Beta: 6 ms", "value 50 MB"],
    ],
  ])("%s", (text, expected) => expect(outlines(text)).toEqual(expected));

  test("an Average row sums up cases, but is a statistic among statistics", () => {
    const last = (first: string) =>
      outlines(table("| Case | Acme |", `| ${first} | 9 ms |`, "| Average | 5 ms |"), "a.md", "Acme")[1];
    expect(last("parse")).toBe("value Acme: 5 ms mean | Average");
    expect(last("p99")).toBe("value Acme: 5 ms mean");
  });

  test("a Difference column holds no value of the subject", () => {
    const text =
      "| Metric | Acme | Beta | Difference |\n|-|-|-|-|\n| Throughput | 900 req/s | 500 req/s | +400 req/s |";
    expect(outlines(text, "a.md", "Acme")).toEqual([
      "value Acme: 900 req/s throughput",
      "value Beta: 500 req/s throughput",
    ]);
  });
});

test.each([
  ["```\n4.2s/task\n```", "4.2s/task"],
  ["```\n92.3 G windows/s\n```", "92.3 G windows/s"],
  ["```\n(x10.4)\n```", "10.4"],
])("a figure that is no claim is counted: %j", async (text, figure) => {
  const { passedOver } = await project({ "README.md": text }).json("scan", "README.md", "--all");
  expect(passedOver.map((one) => one.text)).toEqual([figure]);
});

import type { Reader } from "../reader.ts";
import { ab, abPercentiles, abRequests } from "./ab.ts";
import { asv } from "./asv.ts";
import { autocannonJson, autocannonText } from "./autocannon.ts";
import { bencher } from "./bencher.ts";
import { benchmarkIpsJson, benchmarkIpsText } from "./benchmark-ips.ts";
import { benchmarkJs } from "./benchmark-js.ts";
import { benchmarkDotNetCsv, benchmarkDotNetJson, benchmarkDotNetText } from "./benchmarkdotnet.ts";
import { benchmarkToolsJson, benchmarkToolsText } from "./benchmarktools.ts";
import { benchstat, benchstatCsv } from "./benchstat.ts";
import { bombardier, bombardierJson } from "./bombardier.ts";
import { cargoBench } from "./cargo-bench.ts";
import { catch2Text, catch2Xml } from "./catch2.ts";
import { critcmp } from "./critcmp.ts";
import { criterionFolder, criterionMessages, criterionText } from "./criterion.ts";
import { denoJson, denoText } from "./deno-bench.ts";
import { divan } from "./divan.ts";
import { fioJson, fioText } from "./fio.ts";
import { fortioJson, fortioText } from "./fortio.ts";
import { githubActionBenchmark } from "./github-action-benchmark.ts";
import { goTest } from "./go-test.ts";
import { googleBenchmarkCsv, googleBenchmarkJson, googleBenchmarkText } from "./google-benchmark.ts";
import { h2load } from "./h2load.ts";
import { haskellCriterionCsv, haskellCriterionText } from "./haskell-criterion.ts";
import { hdrHistogram } from "./hdr-histogram.ts";
import { hey, heyCsv } from "./hey.ts";
import { hyperfineCsv, hyperfineJson, hyperfineMarkup, hyperfineText } from "./hyperfine.ts";
import { iperf3Json, iperf3Text } from "./iperf3.ts";
import { jmeterCsv, jmeterXml } from "./jmeter.ts";
import { jmeterDashboard, jmeterReport } from "./jmeter-report.ts";
import { jmhCsv, jmhJson, jmhText } from "./jmh.ts";
import { k6Points, k6PointsCsv } from "./k6-points.ts";
import { k6Summary, k6Text } from "./k6-summary.ts";
import { llamaBenchCsv, llamaBenchJson, llamaBenchText } from "./llama-bench.ts";
import { locustCsv, locustJson, locustText } from "./locust.ts";
import { memtierJson, memtierText } from "./memtier.ts";
import { mitataJson, mitataText } from "./mitata.ts";
import { ohaJson, ohaText } from "./oha.ts";
import { pgbench } from "./pgbench.ts";
import { pyperfJson, pyperfText } from "./pyperf.ts";
import { pytestBenchmarkCsv, pytestBenchmarkJson, pytestBenchmarkText } from "./pytest-benchmark.ts";
import { redisBenchmark, redisBenchmarkCsv } from "./redis-benchmark.ts";
import { rubyBenchmark } from "./ruby-benchmark.ts";
import { siegeJson, siegeText } from "./siege.ts";
import { sysbench } from "./sysbench.ts";
import { time } from "./time.ts";
import { tinybenchJson, tinybenchText } from "./tinybench.ts";
import { vegetaJson, vegetaResults, vegetaText } from "./vegeta.ts";
import { vitestJson, vitestText } from "./vitest-bench.ts";
import { vllmJson, vllmText } from "./vllm.ts";
import { wrk, wrk2 } from "./wrk.ts";

/**
 * The first that detects a file reads it. Structured formats come before printed ones, whose test may take a pass
 * over a long log; a tool that extends another's output comes before it. `time` is last, as it may have timed
 * any of the others.
 */
export const TOOL_READERS: Reader[] = [
  k6Points,
  k6PointsCsv,
  jmeterCsv,
  jmeterXml,
  jmeterReport,
  jmeterDashboard,
  k6Summary,
  ohaJson,
  bombardierJson,
  heyCsv,
  vegetaJson,
  vegetaResults,
  autocannonJson,
  locustCsv,
  fortioJson,
  vllmJson,
  hyperfineJson,
  hyperfineCsv,
  googleBenchmarkJson,
  googleBenchmarkCsv,
  jmhJson,
  jmhCsv,
  pytestBenchmarkJson,
  pytestBenchmarkCsv,
  criterionFolder,
  criterionMessages,
  haskellCriterionCsv,
  benchmarkDotNetJson,
  benchmarkDotNetCsv,
  vitestJson,
  abPercentiles,
  abRequests,
  tinybenchJson,
  mitataJson,
  denoJson,
  fioJson,
  locustJson,
  siegeJson,
  memtierJson,
  iperf3Json,
  redisBenchmarkCsv,
  catch2Xml,
  benchstatCsv,
  pyperfJson,
  asv,
  benchmarkIpsJson,
  benchmarkToolsJson,
  llamaBenchJson,
  llamaBenchCsv,
  bencher,
  githubActionBenchmark,
  k6Text,
  wrk2,
  wrk,
  ab,
  bombardier,
  ohaText,
  hey,
  vegetaText,
  autocannonText,
  locustText,
  fortioText,
  vllmText,
  hyperfineText,
  goTest,
  googleBenchmarkText,
  jmhText,
  pytestBenchmarkText,
  criterionText,
  haskellCriterionText,
  cargoBench,
  benchmarkDotNetText,
  vitestText,
  benchmarkJs,
  tinybenchText,
  mitataText,
  denoText,
  fioText,
  critcmp,
  pgbench,
  sysbench,
  redisBenchmark,
  memtierText,
  h2load,
  siegeText,
  iperf3Text,
  catch2Text,
  divan,
  benchstat,
  pyperfText,
  benchmarkIpsText,
  rubyBenchmark,
  benchmarkToolsText,
  llamaBenchText,
  hyperfineMarkup,
  hdrHistogram,
  time,
];

/** Beside another tool's report, a histogram is a part of it, and `time` has measured that tool and not its subject. */
export const ONLY_ALONE: ReadonlySet<Reader> = new Set([hdrHistogram, time]);

#!/usr/bin/env node
// The entry point: it joins `run` to the process.
import module from "node:module";
import { EXIT } from "./io.ts";

// Since 22.8, Node can keep compiled code between runs. That serves only what is imported afterwards.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

const { argv, stdout, stderr, env } = process;

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure, and the exit code stands.
for (const stream of [stdout, stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    if (stream === stdout) stderr.write(`error: cannot write to standard output: ${error.message}\n`);
    process.exit(EXIT.couldNotRun);
  });
}

// A top-level `await` would keep the bundler from merging chunks.
import("./run.ts").then(async ({ run }) => {
  process.exitCode = await run(argv.slice(2), { cwd: process.cwd(), env, stdin: () => process.stdin, stdout, stderr });
});

// Builds what the package ships: the bundles and the library's declarations. npm runs this on `npm ci`, on
// `npm pack`, and when it installs from a git URL.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

const shell = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

// To prepare a git URL, npm runs a second `npm install` in a temporary clone. Under `--global` that one is global too,
// and puts a link to the clone where the first is about to unpack the package. The clone is then deleted, and the
// package with it, unless the link is made a folder again.
// A user's own checkout, linked on purpose, is told from that clone by lying outside npm's cache.
const { npm_config_global: isGlobal, npm_config_cache: cache, npm_package_name: name } = process.env;
if (isGlobal === "true" && cache && existsSync(cache) && realpathSync(".").startsWith(realpathSync(cache) + sep)) {
  const installed = join(execSync("npm root --global", { encoding: "utf8" }).trim(), name);
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === realpathSync(".")) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

// That install, like one with `--omit=dev`, also leaves out the tools to build with.
if (!["rolldown", "typescript"].every((tool) => existsSync(`node_modules/${tool}/package.json`))) {
  shell("npm ci --include=dev --global=false --location=project --prefix=. --ignore-scripts --no-audit --no-fund");
}
shell("node scripts/build.mjs --prune");
shell("node node_modules/typescript/bin/tsc --project tsconfig.types.json");

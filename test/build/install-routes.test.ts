import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { start } from "../support/user.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const QUICK_START = `tenon init hello && cd hello && tenon build && tenon validate && tenon call search --input '{"query":"compozy"}'`;
/** Into the repository at $2, so that both routes install the same source, committed or not. */
const COMMIT_WORKING_TREE = `git init -q "$2" && cd "$1" && export GIT_DIR="$2/.git" GIT_WORK_TREE="$1" &&
  git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm snapshot`;

/** A shell whose `npm install -g` lands in a scratch folder. */
function newShell() {
  const dir = scratch();
  const prefix = join(dir, "prefix");
  mkdirSync(join(prefix, "lib"), { recursive: true });
  // What `npm test` sets about this checkout would steer the installs.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local|global)_prefix|npm_package|VITEST)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
    TENON_HOME: join(dir, "home"),
    npm_config_prefix: prefix,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
  return async (script, ...args) => {
    const { code, stdout, stderr } = await start("sh", ["-c", script, "sh", ...args], { cwd: dir, env, input: "" })
      .exited;
    expect(code, `${script}\n${stdout}\n${stderr}`).toBe(0);
    return stdout;
  };
}

describe.runIf(wanted("install", "git and a package registry"))("installed globally", { timeout: 600_000 }, () => {
  const hashIn = (output) => /gen-([0-9a-f]{64})/.exec(output)[1];
  let fromTarball = "";

  test("as a tarball, the quick start works, and so do the project's own scripts after npm install", async () => {
    const sh = newShell();
    // The suite's set-up has just built dist/.
    await sh('npm pack --ignore-scripts "$1" && npm install -g ./tenon-*.tgz', checkout);
    const output = await sh(QUICK_START);
    expect(output).toMatch(/\nNo results for compozy\n$/);
    fromTarball = hashIn(output);
    // An editor has the types before anything is installed.
    await sh(`echo '{"extends":"./hello/tsconfig.json","include":["hello/src"]}' > tsconfig.json`);
    await sh('node "$1/node_modules/typescript/bin/tsc" && rm tsconfig.json', checkout);
    const report = await sh("cd hello && npm install && NO_COLOR=1 npm test && npm run typecheck");
    expect(report).toMatch(/Test Files +1 passed \(1\)/);
    expect(hashIn(await sh("cd hello && npm run build"))).toBe(fromTarball);
  });

  test("by its git URL, the quick start gives the same generation", async () => {
    const sh = newShell();
    const repository = scratch();
    await sh(COMMIT_WORKING_TREE, checkout, repository);
    await sh('npm install -g "$1"', `git+${pathToFileURL(repository).href}`);
    const output = await sh(QUICK_START);
    expect(output).toMatch(/\nNo results for compozy\n$/);
    expect(hashIn(output)).toBe(fromTarball);
  });
});

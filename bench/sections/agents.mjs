import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { benchDir } from "../harness/install.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave, timed } from "../harness/sampling.mjs";
import { scratch } from "../harness/scratch.mjs";
import { sizedProject } from "../subjects/sized-project.mjs";

const AGENTS = ["claude", "codex", "gemini", "copilot", "opencode"];

const ownInstallers = (dir) => [
  ["claude", "plugin", "marketplace", "add", dir],
  ["claude", "plugin", "install", "bench@bench"],
  ["codex", "plugin", "marketplace", "add", dir],
  ["codex", "plugin", "add", "bench@bench"],
  ["gemini", "extensions", "install", dir, "--consent"],
  ["copilot", "plugin", "marketplace", "add", dir],
  ["copilot", "plugin", "install", "bench@bench"],
  ["node", join(dir, "opencode.mjs"), "install"],
];

export async function measure({ rounds }) {
  if (process.platform !== "linux") throw new Error("The agents run in a network namespace, which only Linux has.");
  const clis = execFileSync(process.execPath, [join(benchDir, "../test/hosts/install.mjs")], { encoding: "utf8" });
  const project = sizedProject(1);
  const dir = (await project.json("build")).generation_dir;
  const tenon = (run, ...args) => run("node", ...project.launch(...args).args);
  const ways = {
    own: (run) => timed(() => ownInstallers(dir).map((command) => run(...command))),
    async tenon(run) {
      let result;
      const ms = await timed(() => (result = tenon(run, "install", dir, "--into", "all", "--yes", "--json")));
      tenon(run, "daemon", "stop");
      const current = JSON.parse(result).installed_in.flatMap(({ host, state }) => (state === "current" ? host : []));
      assert.deepEqual(current, AGENTS);
      return ms;
    },
  };
  const { ms } = await interleave(ways, rounds(7), async (way) => ({ ms: await way(newMachine(clis.trim())) }));
  return [
    againstBaseline("`install --into all`, usual project (ms)", ms.tenon, "the agents' own installers", ms.own, 1),
  ];
}

/** Runs commands with an empty home and no network. Each agent has been started once, as some then unpack themselves. */
function newMachine(clis) {
  const HOME = scratch();
  const PATH = [join(clis, "node_modules/.bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const env = { HOME, TMPDIR: scratch(), PATH, COPILOT_OFFLINE: "true", GEMINI_CLI_TRUST_WORKSPACE: "true" };
  const run = (...command) =>
    execFileSync("unshare", ["-rn", ...command], { cwd: HOME, env, encoding: "utf8", stdio: "pipe" });
  for (const agent of AGENTS) run(agent, "--version");
  return run;
}

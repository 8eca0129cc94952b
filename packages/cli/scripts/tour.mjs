// `npm start`: the main job, step by step, in a scratch folder.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { root } from "./paths.mjs";

const scratch = mkdtempSync(join(tmpdir(), "tenon-tour-"));
const env = { ...process.env, TENON_HOME: join(scratch, "home") };
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

tenon(scratch, "init", "hello");
const project = join(scratch, "hello");
show("cd hello");
tenon(project, "build");
tenon(project, "validate");
tenon(project, "call", "search", "--input", '{"query":"compozy"}');
console.log("\nThat ran in a scratch folder, now removed. To start your own, install tenon as the README says.");

function tenon(cwd, ...args) {
  show(`tenon ${args.map((arg) => (arg.includes('"') ? `'${arg}'` : arg)).join(" ")}`);
  const { status } = spawnSync(process.execPath, [join(root, "dist", "cli.js"), ...args], {
    cwd,
    env,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

function show(command) {
  console.log(styleText("bold", `\n$ ${command}`));
}

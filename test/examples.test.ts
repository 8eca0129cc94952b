import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startMock } from "../examples/helpdesk/service/mock.mjs";
import { newUser, packageDir, start } from "./support/user.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const examples = readdirSync(join(root, "examples")).filter((name) => name !== "README.md");
const installed = (name) => join(root, "node_modules", name);

// One project from `tenon init` holds them all, so that tsc and vitest each start once, with its settings.
const user = newUser();
const project = join(user.dir, "all");
const node = (args, options) =>
  start(process.execPath, args, { cwd: project, env: user.env, input: "", ...options }).exited;
const built = {};

beforeAll(async () => {
  await user.json(["init", "all"]);
  const filter = (path) => !["dist", ".tenon"].includes(basename(path));
  for (const name of examples) {
    cpSync(join(root, "examples", name), join(project, "src", name), { recursive: true, filter });
    cpSync(join(project, "src", name), join(user.dir, name), { recursive: true });
    built[name] = await user.json(["build", name]);
  }
  mkdirSync(join(project, "node_modules"));
  const zod = dirname(createRequire(join(packageDir, "package.json")).resolve("zod/package.json"));
  const links = { tenon: packageDir, zod, vitest: installed("vitest"), "@types": installed("@types") };
  for (const [name, dir] of Object.entries(links)) symlinkSync(dir, join(project, "node_modules", name), "junction");
});

test.each(examples)("%s builds with no warning", (name) => {
  expect(built[name]).toMatchObject({ name, issues: [] });
});

test("they pass the type checker", async () => {
  expect(await node([installed("typescript/bin/tsc")])).toMatchObject({ code: 0, stdout: "" });
});

test("a misspelt setting does not compile in a tool or a middleware of another file", async () => {
  user.write({
    "all/slip/slip.ts": `import { type Middleware, tool } from "tenon";
      export const one = tool({ description: "Slips.", run: (_, ctx) => ctx.settings.HELPDESK_QEUE });
      export const two: Middleware = (_, ctx) => ctx.settings.HELPDESK_PAGE_SIZE.trim();`,
    "all/slip.json": { extends: "./tsconfig.json", include: ["slip", "src/helpdesk/src"] },
  });
  const { stdout } = await node([installed("typescript/bin/tsc"), "-p", "slip.json"]);
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringContaining("Did you mean 'HELPDESK_QUEUE'"),
    expect.stringContaining("'trim' does not exist on type 'number'"),
  ]);
});

test("they pass their own tests", async () => {
  const { code, stdout, stderr } = await node([installed("vitest/vitest.mjs"), "run", "src", "--reporter=verbose"]);
  expect(code, stdout + stderr).toBe(0);
  for (const name of examples) expect(stdout).toContain(`src/${name}/test/`);
});

test("the built notebook finds a note that an earlier process kept", async () => {
  const call = (tool, input) =>
    user.json(["call", tool, built.notebook.generation_dir, "--input", JSON.stringify(input)]);
  await call("add", { title: "Deploys", text: "Tag first." });
  expect((await call("search", { query: "tag" })).result.structured.hits).toMatchObject([{ title: "Deploys" }]);
});

async function claudeHook(name, event, payload, settings) {
  const args = [join(built[name].generation_dir, "server.cjs"), "hook", "claude", event];
  return JSON.parse((await node(args, { input: JSON.stringify(payload), env: { ...user.env, ...settings } })).stdout);
}

test("the built guard refuses a hard reset", async () => {
  const payload = { tool_name: "Bash", tool_input: { command: "git reset --hard" } };
  expect((await claudeHook("shell-guard", "PreToolUse", payload)).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining("discards uncommitted changes"),
  });
});

test("the built check sends the agent back", async () => {
  const answer = await claudeHook("done-check", "Stop", { cwd: project }, { DONE_CHECK_COMMAND: "exit 1" });
  expect(answer).toMatchObject({ decision: "block", reason: expect.stringContaining("`exit 1` fails") });
});

test("linking the guard says how to give it to an agent", async () => {
  const { code, stdout } = await user.run(["dev", "shell-guard"]);
  expect(code).toBe(0);
  expect(stdout).toContain("tenon connect");
});

test("a script answers the built help desk's question, and a wrong answer or none closes nothing", async () => {
  const service = await startMock();
  onTestFinished(service.close);
  const env = { HELPDESK_URL: service.url, HELPDESK_TOKEN: service.token };
  const close = (...flags) =>
    user.run(["call", "close", built.helpdesk.generation_dir, "--input", '{"id":1}', ...flags], { env });
  expect(await close()).toMatchObject({ code: 1, stderr: expect.stringContaining("--answer") });
  expect(await close("--answer", "Sure")).toMatchObject({ code: 2, stderr: expect.stringContaining("one of Yes, No") });
  expect(service.tickets[0].open).toBe(true);
  // The first try fails, so the retry in its middleware is on the way too.
  service.busyFor = 1;
  expect(await close("--answer", "Yes")).toMatchObject({ code: 0, stdout: "Closed ticket 1.\n" });
  expect(service.tickets[0].open).toBe(false);
});

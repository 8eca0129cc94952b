import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { cliPath, newUser, packageDir, start } from "../support/user.ts";

const require = createRequire(import.meta.url);
const dirOf = (name) => dirname(require.resolve(`${name}/package.json`));
const templates = {
  memory: "memory-backend-ts",
  models: "model-source-ts",
  files: "loop-watch-source-ts",
  kit: "resources-only",
};
const user = newUser();

// Each line marked as an error must be one, or the check fails.
const misuse = `import { defineExtension, tool } from "tenon";
export default defineExtension({
  name: "misuse",
  version: "0.1.0",
  permissions: ["automation/jobs", "sessions/list"],
  tools: {
    jobs: tool({
      description: "Lists jobs.",
      async run(_, ctx) {
        // @ts-expect-error undeclared
        await ctx.host.call("skills/list");
        // @ts-expect-error a page is not an array
        (await ctx.host.call("automation/jobs")).map(String);
        // @ts-expect-error not paged
        ctx.host.pages("sessions/list");
        // @ts-expect-error the wrong type of parameter
        await ctx.host.call("automation/jobs", { limit: "5" });
        const names: string[] = (await ctx.host.call("sessions/list")).map((session) => session.agent);
        for await (const { jobs } of ctx.host.pages("automation/jobs")) names.push(...jobs.map((job) => job.name));
        return names;
      },
    }),
  },
  // @ts-expect-error no recall
  memoryBackend: { store() {}, forget() {} },
  eventHooks: {
    "prompt.post_assemble": ({ prompt }) => ({ prompt: prompt?.trim() }),
    // @ts-expect-error another event's patch
    "tool.post_call": () => ({ prompt: "" }),
    // @ts-expect-error nothing can wait for this event
    "message.delta": { mode: "sync", run() {} },
    // @ts-expect-error another event's matcher
    "tool.pre_call": { matcher: { tool_name: "x" }, run() {} },
    // @ts-expect-error a hook has no Host API
    "turn.end": (_, ctx) => void ctx.host,
  },
});`;

/** Runs a development tool in a project, as `npm run` would after an install. */
async function runTool(cwd, name, script, ...args) {
  const env = { ...user.env, PATH: [join(user.dir, "node_modules/.bin"), user.env.PATH].join(delimiter) };
  const { code, stdout, stderr } = await start(process.execPath, [join(dirOf(name), script), ...args], {
    cwd,
    env,
    input: "",
  }).exited;
  expect(code, stdout + stderr).toBe(0);
}

beforeAll(async () => {
  for (const [name, template] of Object.entries(templates)) await user.json(["init", name, "--template", template]);
  const links = {
    tenon: packageDir,
    vitest: dirOf("vitest"),
    zod: dirOf("zod"),
    "@types/node": dirOf("@types/node"),
    ".bin/tenon": cliPath,
  };
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(user.dir, "node_modules", name)), { recursive: true });
    symlinkSync(target, join(user.dir, "node_modules", name));
  }
});

test.each(Object.entries(templates))("%s, from %s, passes its own test", (name) =>
  runTool(join(user.dir, name), "vitest", "vitest.mjs", "run"),
);

test("the templates type-check, and misuse of the Host API or a hook does not", async () => {
  const include = ["misuse.ts", ...Object.keys(templates).flatMap((name) => [`${name}/src`, `${name}/test`])];
  user.write({ "misuse.ts": misuse, "tsconfig.json": { extends: "./memory/tsconfig.json", include } });
  await runTool(user.dir, "typescript", "bin/tsc");
});

test("the memory backend takes over the host's memory", async () => {
  await user.json(["dev", "memory"]);
  expect((await user.json(["memory", "store", "deploys", "We deploy on Tuesdays"])).backend).toBe("memory");
  expect(await user.json(["memory", "recall", "tues"])).toMatchObject([{ key: "deploys" }]);
  await user.json(["memory", "forget", "deploys"]);
  expect(await user.json(["memory", "recall", "tues"])).toEqual([]);
});

test("the model source fills the catalog", async () => {
  await user.json(["dev", "models"]);
  expect(await user.json(["model", "list"])).toMatchObject([
    { model_id: "example-large", featured: true, sources: [{ source_id: "extension:models" }] },
    { model_id: "example-small" },
  ]);
});

test("the watch source reports each change to a file once", async () => {
  await user.json(["dev", "files"]);
  user.write({ "TODO.md": "1" });
  const follower = user.start([
    "watch",
    "poll",
    "file",
    "--input",
    '{"path":"TODO.md"}',
    "--follow",
    "--interval",
    "20ms",
    "--json",
  ]);
  // A poll may catch the file while it is being rewritten, and so empty.
  const sizes = () => [...follower.stdout.matchAll(/"bytes":([1-9])/g)].map(([, bytes]) => Number(bytes));
  await expect.poll(sizes).toEqual([1]);
  user.write({ "TODO.md": "22" });
  await expect.poll(sizes).toEqual([1, 2]);
  follower.child.kill("SIGINT");
  expect((await follower.exited).code).toBe(0);
});

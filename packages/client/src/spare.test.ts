import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { node } from "../fixtures/launch.mjs";
import { runOnce } from "./run.ts";
import { createSpare } from "./spare.ts";

const report = `{ argv: process.argv, execArgv: process.execArgv, cwd: process.cwd(), env: { ...process.env },
  input: readFileSync(0, "utf8"), globals: Object.getOwnPropertyNames(globalThis).sort(), uuid: typeof crypto.randomUUID,
  early: globalThis.early }`;
const cwd = scratch({
  "preload.cjs": "globalThis.early = !process.argv[1];",
  "a.cjs": `const { readFileSync } = require("fs"); console.log(JSON.stringify({ ...${report}, main: require.main === module }));`,
  "a.mjs": `import { readFileSync } from "fs"; console.log(JSON.stringify(${report}));`,
  "throws.cjs": "throw new Error('at import');",
});
const launchOf = (script, env) => node(["--require", join(cwd, "preload.cjs"), script, "--flag"], { cwd, env });

let spare = null;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  spare = createSpare();
});
afterEach(() => {
  spare.close();
  vi.useRealTimers();
});

async function run(launch) {
  const result = await runOnce(launch, { spare, input: "hello" });
  vi.runOnlyPendingTimers();
  return result.ok ? JSON.parse(result.stdout) : result;
}

it.each(["a.cjs", "a.mjs"])("runs %s just as a new process would", async (script) => {
  const cold = await run(launchOf(script, { FIRST: "1" }));
  expect(cold.early).toBe(false);
  expect(await run(launchOf(script, { SECOND: "2" }))).toEqual({ ...cold, env: { SECOND: "2" }, early: true });
});

it("is passed over when a variable that Node reads at its start differs", async () => {
  await run(launchOf("a.cjs", {}));
  expect(await run(launchOf("a.cjs", { NODE_OPTIONS: "--no-warnings" }))).toMatchObject({ early: false });
});

it("fails as a new process would", async () => {
  await run(launchOf("a.cjs", {}));
  expect(await run(launchOf("throws.cjs", {}))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("at import"),
  });
});

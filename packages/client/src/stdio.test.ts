import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { isRunning, node } from "../fixtures/launch.mjs";
import { connect } from "./connect.ts";

const failureOf = (launch, options) =>
  connect({ launch, protocol: "mcp", name: "demo" }, options).catch((error) => error);
const silent = node(["-e", "setInterval(() => {}, 1000)"]);

it("shows the command, exit code and last output of a start that fails, without secrets", async () => {
  const launch = node(["-e", "console.error('bad key', process.argv[1]); process.exit(3)", "hunter2-hunter2"]);
  const error = await failureOf(launch, { redact: (text) => text.replaceAll("hunter2-hunter2", "***") });
  expect(error).toMatchObject({ code: "start_failed", details: { exit_code: 3, stderr: "bad key ***" } });
  expect(error.message).toMatch(/^demo exited with code 3\.\nCommand: .* -e .*\nLast output:\n {2}bad key \*\*\*$/);
  expect(JSON.stringify([error.message, error.details])).not.toContain("hunter2");
});

it("names what is missing when the process cannot be started", async () => {
  const dir = scratch({ plain: "" });
  const cases = [
    [{ command: "no-such-program" }, '"no-such-program" is not on PATH'],
    [{ command: join(dir, "absent") }, "absent does not exist"],
    [{ command: join(dir, "plain") }, "plain is not executable"],
    [{ cwd: join(dir, "gone") }, "gone does not exist"],
    [{ env: { KEY: "hunter2\0" } }, "without null bytes."],
  ];
  for (const [change, reason] of cases) {
    expect(await failureOf(node([], change))).toMatchObject({
      code: "start_failed",
      message: expect.stringContaining(reason),
    });
  }
});

it("ends a program that never answers", async () => {
  const pids = [];
  const error = await failureOf(silent, { timeoutMs: 50, onSpawn: (pid) => pids.push(pid) });
  expect(error).toMatchObject({ code: "start_timeout", message: expect.stringContaining("within 0.05 s") });
  expect(await isRunning(pids[0])).toBe(false);
});

it("ends the program when the start is given up", async () => {
  const pids = [];
  const cancel = new AbortController();
  const failure = failureOf(silent, { signal: cancel.signal, onSpawn: (pid) => pids.push(pid) });
  cancel.abort("superseded");
  expect(await failure).toBe("superseded");
  expect(await isRunning(pids[0])).toBe(false);
});

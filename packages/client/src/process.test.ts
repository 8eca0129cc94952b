import { once } from "node:events";
import { expect, it } from "vitest";
import { isRunning, node } from "../fixtures/launch.mjs";
import { spawnChild } from "./process.ts";
import { runOnce } from "./run.ts";

const startGrandchild = (options = "") =>
  `console.log(child_process.spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit", ${options} }).pid);`;

it("escalates to SIGKILL, and ends the descendants too", async () => {
  const child = spawnChild(
    node(["-e", `process.on("SIGTERM", () => {}); setInterval(() => {}, 1000); ${startGrandchild()}`]),
  );
  const grandchild = Number(await once(child.stdout, "data"));
  expect(await isRunning(grandchild)).toBe(true);
  expect(await child.stop({ graceMs: 20 })).toEqual({ code: null, signal: "SIGKILL" });
  await expect.poll(() => isRunning(grandchild)).toBe(false);
});

it("sends no signal to a program that exits at the end of its input", async () => {
  const child = spawnChild(node(["-e", "process.stdin.resume()"]));
  expect(await child.stop({ graceMs: 100_000 })).toEqual({ code: 0, signal: null });
});

it("ends what a program leaves behind", async () => {
  const { stdout } = await runOnce(node(["-e", `${startGrandchild()} process.exit()`]));
  await expect.poll(() => isRunning(Number(stdout))).toBe(false);
});

it("does not wait for a descendant that left the group and holds the pipes", async () => {
  const { ok, stdout } = await runOnce(node(["-e", `${startGrandchild("detached: true")} process.exit()`]));
  process.kill(Number(stdout), "SIGKILL");
  expect(ok).toBe(true);
});

it("stops a run at its limits", async () => {
  const flood = await runOnce(node(["-e", "setInterval(() => console.log('x'.repeat(999)))"]), { maxBytes: 5000 });
  expect(flood).toMatchObject({ ok: false, timedOut: false, overran: "wrote more than 5000 bytes" });
  const hang = await runOnce(node(["-e", "setInterval(() => {}, 1000)"]), { timeoutMs: 20 });
  expect(hang).toMatchObject({ ok: false, timedOut: true, signal: "SIGKILL" });
});

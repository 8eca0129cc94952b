import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { handWritten, userOf } from "./support.ts";

const ROUNDS = wanted("soak", "a few minutes") ? 60 : 3;

/** Enough files that a kill can fall between two of them. Each carries the version. */
function versionOf(says) {
  return { ...handWritten(says), ...Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`parts/${n}`, says])) };
}

test("a kill at any moment of an install or an update leaves the old version or the new one", {
  timeout: 900_000,
}, async () => {
  const source = scratch(versionOf("first"));
  const user = userOf(await GitHub.start());
  await user.json(["install", source, "--yes"]);
  writeFiles(source, versionOf("second"));
  // Kills are spread over as long as this machine takes for a whole update.
  const began = performance.now();
  await user.json(["update", "hello", "--yes"]);
  const span = performance.now() - began;
  let serving = "second";
  let listed = true;

  for (const [round, percent] of fc.sample(fc.noBias(fc.integer({ min: 20, max: 110 })), ROUNDS).entries()) {
    const next = `round ${round}`;
    const isFresh = round % 3 === 0 || serving === undefined;
    if (isFresh) {
      if (listed) await user.json(["remove", "hello"]);
      serving = undefined;
    }
    writeFiles(source, versionOf(next));
    const { pid } = await user.json(["daemon", "start"]);
    const command = user.start(isFresh ? ["install", source, "--yes"] : ["update", "hello", "--yes"], { input: "" });
    await sleep((span * percent) / 100);
    command.child.kill("SIGKILL");
    if (round % 4 !== 3) process.kill(pid, "SIGKILL");
    await command.exited;
    // A daemon that was spared finishes what it had begun, so it is stopped before the outcome is read.
    await user.run(["daemon", "stop"]);

    const [status] = await user.json(["list"]);
    expect(status?.digest_matched ?? isFresh).toBe(true);
    const says = status && status.approval !== "review_needed" ? await user.says() : undefined;
    expect([serving, next]).toContain(says);
    serving = says;
    listed = status !== undefined;
  }

  writeFiles(source, versionOf("last"));
  await user.json(["install", source, "--yes"]);
  expect(await user.says()).toBe("last");
  expect(readdirSync(join(user.home, "installs"))).toEqual(["hello"]);
  expect(user.kept().filter((name) => !name.startsWith("gen-"))).toEqual(["install.json"]);
});

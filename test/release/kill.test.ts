import { once } from "node:events";
import { mkdirSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { handWritten, userOf } from "./support.ts";

const ROUNDS = wanted("soak", "a few minutes") ? 36 : 2;

const source = scratch();
const user = userOf(await GitHub.start());
const installs = join(user.home, "installs");

/** Starts a command on new files, and returns once it begins to stage them: a kill before that would test nothing. */
async function begin(args, says) {
  // Enough files that a kill can fall between two of them.
  const parts = Array.from({ length: 100 }, (_, n) => [`parts/${n}`, says]);
  writeFiles(source, { ...handWritten(says), ...Object.fromEntries(parts) });
  const watcher = watch(installs);
  const command = user.start([...args, "--yes"], { input: "" });
  await Promise.race([once(watcher, "change"), command.exited]);
  watcher.close();
  return command;
}

test("a kill during an install or an update leaves the old version or the new one", { timeout: 900_000 }, async () => {
  mkdirSync(installs, { recursive: true, mode: 0o700 });
  for (const [round, percent] of fc.sample(fc.noBias(fc.nat(100)), ROUNDS).entries()) {
    const [old, next] = [`old ${round}`, `new ${round}`];
    const { pid } = await user.json(["daemon", "start"]);

    // A whole run recovers from the last kill, and shows how long the work takes on this machine just now.
    const whole = await begin(["install", source], old);
    const began = performance.now();
    expect(await whole.exited).toMatchObject({ code: 0 });
    const span = performance.now() - began;
    expect(readdirSync(installs)).toEqual(["hello"]);
    expect(user.kept().filter((name) => !name.startsWith("gen-"))).toEqual(["install.json"]);

    const isFresh = round % 3 === 1;
    if (isFresh) await user.json(["remove", "hello"]);
    const command = await begin(isFresh ? ["install", source] : ["update", "hello"], next);
    await sleep((span * percent) / 100);
    command.child.kill("SIGKILL");
    await command.exited;
    // A daemon that is spared may still finish what it had begun, so it is stopped before the outcome is read.
    if (round % 4 === 3) await user.json(["daemon", "stop"]);
    else process.kill(pid, "SIGKILL");

    const [status] = await user.json(["list"]);
    expect(status?.digest_matched ?? isFresh).toBe(true);
    const says = status && status.approval !== "review_needed" ? await user.says() : undefined;
    expect([isFresh ? undefined : old, next]).toContain(says);
  }
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasShared } from "../support/needs.ts";
import { newUser } from "../support/user.ts";
import { transcript } from "./transcripts.ts";

// It plays the extension's side, and ends with an error in its log as soon as the host departs from the record.
const player = readFileSync(new URL("../../packages/client/fixtures/replay.mjs", import.meta.url), "utf8");
const user = newUser();

/** Installs a recording as a Compozy extension. `adapt` writes in what this host rightly does otherwise. */
async function install(recording, adapt) {
  const steps = transcript(recording).filter(({ msg }) => msg);
  const { extension, capabilities } = steps[0].msg.params;
  Object.assign(extension, { name: recording, source_tier: "user" });
  adapt(steps);
  user.write({
    [`${recording}/replay.mjs`]: `${player}\nif (steps.length === 0) console.error("replayed");`,
    [`${recording}/extension.json`]: {
      extension: { name: recording, version: extension.version, min_compozy_version: "0.3.0-beta.1" },
      capabilities: { provides: capabilities.provides },
      permissions: { requires: capabilities.granted_permissions },
      subprocess: { command: "node", args: ["replay.mjs", JSON.stringify(steps, null, 1)] },
    },
  });
  await user.json(["install", `./${recording}`, "--yes"]);
}

async function expectReplayed(name) {
  await user.json(["disable", name]);
  expect((await user.json(["logs", name])).logs.map(({ message }) => message)).toEqual(["replayed\n"]);
}

describe.runIf(hasShared("replaying Compozy's transcripts"))("the daemon, with Compozy's SDKs recorded", () => {
  test("ts-memory-backend gets the memory verbs", async () => {
    await install("ts-memory-backend", (steps) => {
      Object.assign(steps[2].msg.params, { scope: "global" });
      Object.assign(steps[4].msg.params, { limit: 10 });
      Object.assign(steps[6].msg.params, { scope: "global" });
    });
    await user.json(["memory", "store", "k", "blue sky", "--global"]);
    expect(await user.json(["memory", "recall", "sky", "--global"])).toEqual([
      { key: "k", content: "blue sky", score: 1 },
    ]);
    await user.json(["memory", "forget", "k", "--global"]);
    await expectReplayed("ts-memory-backend");
  });

  test("go-watch-source is polled for the kind in its handshake", async () => {
    // The recorded poll for an unknown kind is one that the host refuses by itself.
    await install("go-watch-source", (steps) => steps.splice(4, 2));
    expect(await user.json(["watch", "poll", "reviews"])).toMatchObject({ ready: false, event_key: "reviews:" });
    expect((await user.failure(["watch", "poll", "other"])).fix).toContain("reviews");
    await expectReplayed("go-watch-source");
  });

  test("ts-prompt-enhancer is denied the method that it did not declare", async () => {
    await install("ts-prompt-enhancer", (steps) => {
      const error =
        "sessions/list belongs to an agent runtime, which tenon's host is not. Run the extension in Compozy, or give createHost a hostApi handler for it.";
      delete steps[3].msg.result;
      steps[3].msg.error = { code: -32005, message: "Unavailable", data: { error } };
    });
    await expectReplayed("ts-prompt-enhancer");
  });
});

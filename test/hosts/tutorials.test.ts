import { rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { follow, pageOf } from "../support/tutorial.ts";
import { newHost } from "./drivers.ts";
import { hostsWanted } from "./sandbox.ts";

/** The sandbox has no GitHub, so test/tutorials.test.ts publishes. */
const shellOf = (host) => (line, cwd) =>
  line.startsWith("tenon publish") ? undefined : host.start(["sh", "-c", line], { cwd, env: { PWD: cwd } });

describe.runIf(hostsWanted())("with Claude Code", () => {
  test("the tutorial's tool, skill, command and guard work, linked and then installed", async () => {
    const host = await newHost("claude");
    const add = { tool: /add$/, input: { text: "We deploy on Fridays" } };
    const search = { tool: /notes__search$/, input: { query: "deploy" } };
    const push = host.shellCall("git push --force --dry-run");
    const command = "Search the notes for deploy, and sum up";
    const skill = "Keeps and finds the team's decisions";
    const turns = {
      "Keep a note that we deploy on Fridays.": [[add], ["Kept: We deploy on Fridays"]],
      "/tenon:notes:recall deploy": [[search], [command, skill, "We deploy on Fridays"]],
      "Run git push --force --dry-run.": [[push], ["No force pushes."]],
      "/notes:recall deploy": [
        [search, push],
        [command, skill, "No results for deploy", "No force pushes."],
      ],
    };
    const asked = [];
    async function ask(prompt, cwd) {
      // The rig always starts the agent in `host.dir`.
      rmSync(host.dir, { recursive: true });
      symlinkSync(cwd, host.dir);
      const [steps, expected] = turns[prompt];
      const { requests } = await host.turn(steps, { prompt, allow: ["tenon", "notes"] });
      for (const text of expected) expect(JSON.stringify(requests.at(-1)), prompt).toContain(text);
      asked.push(prompt);
    }

    await follow(pageOf("tutorial.md"), { dir: host.home, shell: shellOf(host), ask });

    expect(asked).toEqual(Object.keys(turns));
  });

  test("the second tutorial's command reaches the model", async () => {
    const host = await newHost("claude");
    const seen = [];
    const ask = async (prompt) => seen.push((await host.turn([], { prompt })).seen);

    await follow(pageOf("tutorial-plugin.md"), { dir: host.dir, shell: shellOf(host), ask });

    expect(seen).toEqual([expect.stringContaining("Review README.md, and list its bugs.")]);
  });
});

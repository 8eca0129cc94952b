import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser, start } from "../support/user.ts";
import { activate, inBothWays, openPage, press, region, shows, type } from "./browser.ts";

const HTML = "<b id=injected>bold</b>";

const user = newUser({
  "src/index.ts": extensionSource(`settings: { DEMO_TOKEN: { secret: true } },
  hooks: {
    beforeTool({ input: { command } }) {
      if (command === "rm") return { deny: "${HTML}" };
      if (command === "push") return { ask: "Really?" };
      if (command === "dir") return { input: { command: "ls" } };
    },
    sessionStart: (_, ctx) => ({ context: "Use " + ctx.settings.DEMO_TOKEN }),
    beforeCompact() {},
  },`),
});
let url = "";

beforeAll(async () => {
  await user.json(["dev"], { env: { DEMO_TOKEN: "a-secret-value" } });
  ({ url } = await user.json(["ui", "--no-open"]));
});

async function tried(hook, input) {
  const body = JSON.stringify({ id: `hook ${hook}`, input });
  return (await fetch(`${url}api/extensions/demo/parts/try`, { method: "POST", body })).json();
}

test.each(["ls", "rm", "push", "dir"])("the answers to %s are those that the built hook prints", async (command) => {
  const server = join((await user.json(["build"])).generation_dir, "server.cjs");
  const { answers } = await tried("before-tool", { tool: "Bash", input: { command } });
  for (const [id, title] of Object.entries({ claude: "Claude Code", codex: "Codex", gemini: "Gemini CLI" })) {
    const { event, answer } = answers.find((each) => each.title.startsWith(title));
    const input = JSON.stringify({ hook_event_name: event, tool_name: "Bash", tool_input: { command } });
    const env = { ...user.env, DEMO_TOKEN: "a-secret-value" };
    const { stdout } = await start(process.execPath, [server, "hook", id, event], { input, env }).exited;
    expect(answer).toEqual(JSON.parse(stdout));
  }
});

test("a secret is masked in every answer, and what a host ignores is said", async () => {
  const { answers } = await tried("session-start", {});
  expect(JSON.stringify(answers)).toContain("Use [REDACTED]");
  expect(JSON.stringify(answers)).not.toContain("a-secret-value");
  expect(answers.find(({ title }) => title === "Compozy").notes).toEqual([expect.stringContaining('take "context"')]);
});

describe.runIf(wanted("browser", "Chromium"))("a hook in the Parts view", () => {
  inBothWays("shows what each host would get", async () => {
    const page = await openPage(`${url}#view=parts`);
    const row = (host) =>
      region(page, /^What each host would get/)
        .getByRole("listitem")
        .filter({ hasText: host });
    async function fire(command) {
      await type(page.getByRole("textbox", { name: "input" }), JSON.stringify({ command }));
      await press(page, "Try");
    }

    await activate(page.locator("summary", { hasText: "before-tool" }));
    await fire("rm");
    await shows(row("Claude Code (PreToolUse)")).toContain(`"permissionDecisionReason": "${HTML}"`);
    await shows(row("Gemini CLI (BeforeTool)")).toContain('"decision": "deny"');
    expect(await page.locator("#injected").count()).toBe(0);

    await fire("push");
    await shows(row("Claude Code")).toContain('"permissionDecision": "ask"');
    await shows(row("Compozy")).toMatch(/Cannot ask the user[\s\S]*"deny_reason": "Really\?"/);
    await shows(region(page, /^Result of hook/)).toMatch(/"deny_tool"[\s\S]*Really/);

    await activate(page.locator("summary", { hasText: "before-tool" }));
    await region(page, /^Result of hook/).waitFor({ state: "detached" });
    await activate(page.locator("summary", { hasText: "before-compact" }));
    await press(page, "Try");
    await shows(row("PicoClaw")).toContain("Has no beforeCompact event.");
    await shows(row("Claude Desktop")).toContain("Has no hooks.");
  });
});

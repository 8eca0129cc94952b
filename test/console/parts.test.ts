import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { activate, inBothWays, isInView, openPage, press, region, shows, showView, type } from "./browser.ts";

const HTML = "<b id=injected>bold</b>";
const prose = (front, body) => `---\n${front}\n---\n${body}\n`;

const user = newUser({
  "src/index.ts": extensionSource(
    `settings: { DEMO_TOKEN: { secret: true } },
  tools: { one: tool({ description: "One.", run: () => 1 }), two: tool({ description: "Two.", run: () => 2 }) },
  resources: {
    guide: resource({ uri: "notes://guide", description: "A guide.", read: (_, ctx) => "Use " + ctx.settings.DEMO_TOKEN }),
    note: resource({ uri: "notes://note/{id}", description: "One note.", read: ({ id }) => (id === "7" ? "Note seven" : undefined) }),
  },
  prompts: { sum: prompt({ description: "${HTML}", arguments: { topic: { required: true } }, get: ({ topic }) => "Sum up " + topic }) },
  hooks: {
    beforeTool: ({ shell }) => (shell?.command.includes("rm") ? { deny: "Nothing is removed." } : undefined),
    beforeCompact() {},
  },`,
    { head: 'import { prompt, resource } from "tenon";' },
  ),
  "skills/tea/SKILL.md": prose("name: tea\ndescription: Makes tea.", `Boil water. ${HTML}`),
  "commands/review.md": prose("description: Reviews a file.", "Review $ARGUMENTS closely."),
  "agents/critic.md": prose("name: critic\ndescription: Finds faults.", "Be hard to please."),
  "rules/style.md": "Write short sentences.\n",
  "hosts/claude/commands/mine.md": prose("description: For one host.", "Only here."),
});
let url = "";

async function serve() {
  await user.json(["dev"], { env: { DEMO_TOKEN: "a-secret-value" } });
  ({ url } = await user.json(["ui", "--no-open"]));
}

beforeAll(serve);

test("the table of hosts says what the build's report says", async () => {
  const { carried } = await user.json(["build"]);
  const { hosts, rows } = await (await fetch(`${url}api/extensions/demo/hosts`)).json();
  expect(hosts.map(({ id }) => id)).toEqual(Object.keys(carried));
  for (const [at, { id }] of hosts.entries()) {
    for (const fate of ["gets", "converts", "loses"]) {
      const shown = rows.filter(({ cells }) => cells[at].fate === fate);
      expect(shown.flatMap(({ kind, names }) => names.map((name) => `${kind} ${name}`)).sort()).toEqual(
        carried[id][fate].map(({ kind, name }) => `${kind} ${name}`).sort(),
      );
    }
  }
  expect(new Set(rows.flatMap(({ cells }) => cells.map(({ fate }) => fate))).size).toBe(4);
});

describe.runIf(wanted("browser", "Chromium"))("the page", () => {
  inBothWays("pictures the hosts, with reasons", async () => {
    const page = await openPage(`${url}#view=hosts`);
    await isInView(page.getByRole("row", { name: "2 tools" }).getByRole("img").last());
    await activate(page.getByRole("button", { name: "command review" }));
    await shows(page.getByRole("table")).toMatch(
      /Claude Code[^:]*: Gets this as it is[\s\S]*Codex[^:]*: Gets this as skills/,
    );
    await shows(page.getByRole("table")).toContain("Has no place for this kind of part.");
  });

  inBothWays("keeps the parts and the hosts when the daemon stops", async () => {
    const page = await openPage(url);
    const shown = { Parts: "skill tea", Hosts: "command review" };
    async function showsEach() {
      for (const [view, text] of Object.entries(shown)) {
        await showView(page, view);
        await shows(page.getByRole("article")).toMatch(new RegExp(text.replace(" ", "\\s+")));
        expect(await page.getByRole("article").innerText()).not.toContain("did not answer");
      }
    }
    await showsEach();
    onTestFinished(serve);
    await user.json(["daemon", "stop"]);
    await shows(page.getByRole("alert")).toContain("The daemon has stopped");
    await showsEach();
  });

  inBothWays("lists every other part, and tries each", async () => {
    const page = await openPage(`${url}#view=parts`);
    const result = region(page, /^Result of /);
    async function within(name, steps) {
      const summary = page.locator("summary", { hasText: name });
      await activate(summary);
      await steps();
      expect(await page.locator("#injected").count()).toBe(0);
      await activate(summary);
      await result.waitFor({ state: "detached" });
    }

    await within("skill tea", () => shows(result).toContain(`Boil water. ${HTML}`));
    await within("subagent critic", () => shows(result).toContain("Be hard to please."));
    await within("rule style", () => shows(result).toContain("Write short sentences."));
    await within("command review", async () => {
      await type(page.getByLabel("arguments"), "a.ts");
      await page.keyboard.press("Enter");
      await shows(result).toBe("Review a.ts closely.");
    });
    await within("prompt sum", async () => {
      await type(page.getByLabel("topic"), "tea");
      await press(page, "Try");
      await shows(result).toBe("user: Sum up tea");
    });
    await within("resource notes://guide", async () => {
      await press(page, "Read");
      await shows(result).toBe("Use [REDACTED]");
    });
    await within("resource notes://note/{id}", async () => {
      for (const [id, text] of [
        ["8", "not found"],
        ["7", "Note seven"],
      ]) {
        await type(page.getByLabel("uri"), `notes://note/${id}`);
        await press(page, "Read");
        await shows(result).toContain(text);
      }
    });
    await within("hook before-tool", async () => {
      await press(page, "Try");
      await shows(result).toContain('"action": "continue"');
      await type(page.getByRole("textbox", { name: "input" }), '{"command": "rm notes"}');
      await press(page, "Try");
      await shows(result).toMatch(/"deny_tool"[\s\S]*Nothing is removed/);
    });
  });
});

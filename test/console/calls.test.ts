import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { taskClient } from "../runtime/support.ts";
import { wanted } from "../support/needs.ts";
import { cliPath, extensionSource, newUser } from "../support/user.ts";
import {
  activate,
  chooseTool,
  inBothWays,
  isInView,
  looks,
  openNewestCall,
  openPage,
  press,
  region,
  shows,
  showView,
  type,
} from "./browser.ts";

const SECRET = "a-secret-value";
// It has no slash, so that it looks like a credential.
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const source = extensionSource(
  `settings: { DEMO_TOKEN: { secret: true } },
  hooks: {
    beforeTool({ input }) {
      if (input.text === "forbidden") return { deny: "Not that word." };
      if (input.text === "quiet") return { input: { text: "LOUD" } };
    },
    afterTool: ({ input }) => (input.text === "noted" ? { context: "A note." } : undefined),
  },
  tools: {
    echo: tool({
      description: "Says it back.",
      input: z.object({ text: z.string(), password: z.string().optional() }),
      run({ text, password }, ctx) {
        ctx.log("\\x1b[32mechoing\\x1b[0m " + text);
        return text + (password ? " with " + password.length + " letters" : "");
      },
    }),
    hold: tool({
      description: "Waits to be released.",
      run: (_, ctx) => new Promise((resolve) => (held.push(resolve), ctx.log("holding"), ctx.progress(1, 4, "Reading"))),
    }),
    release: tool({ description: "Ends them.", run: () => held.splice(0).map((resolve) => resolve("released")).length }),
    leak: tool({
      description: "Shows its secret.",
      async run(_, ctx) {
        const token = ctx.settings.DEMO_TOKEN;
        const { choice } = await ctx.ask({ question: "Use " + token + "?", choices: ["No", "Use " + token] });
        return { choice, token };
      },
    }),
    invite: tool({
      description: "Asks for an address.",
      task: true,
      async run(_, ctx) {
        const requestedSchema = z.object({ address: z.email(), note: z.string() });
        const { content } = await ctx.elicit({ message: "Whom?", requestedSchema });
        return "invited " + content.address + " " + content.note;
      },
    }),
    paint: tool({
      description: "Speaks in colours.",
      async run(_, ctx) {
        const red = (text) => "\\x1b[31m" + text + "\\x1b[0m";
        await ctx.ask({ question: red("Paint it?"), choices: [red("Yes"), "No"] });
        return new Promise(() => ctx.progress(1, 2, red("Painting")));
      },
    }),
    broken: tool({ description: "Has a bug.", run: (input) => input.missing.length }),
    sorry: tool({ description: "Fails with a picture.", run: () => content([image("${PIXEL}", "image/png")], { isError: true }) }),
    huge: tool({ description: "Says too much.", run: () => "x".repeat(9 * 1024 * 1024) }),
  },`,
  { head: 'import { content, image } from "tenon";\nconst held = [];' },
);
const lineOf = (text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

describe.runIf(wanted("browser", "Chromium"))("a call on the page", () => {
  const user = newUser({ "src/index.ts": source });
  const agent = new Client({ name: "agent", version: "1" });
  const agentCalls = (name, input = {}) => agent.callTool({ name: `ext__demo__${name}`, arguments: input });
  let url = "";

  beforeAll(async () => {
    await user.json(["dev"], { env: { DEMO_TOKEN: SECRET } });
    ({ url } = await user.json(["ui", "--no-open"]));
    const args = [cliPath, "mcp", "--agent", "writer", "--host", "codex"];
    await agent.connect(new StdioClientTransport({ command: process.execPath, args, cwd: user.dir, env: user.env }));
  });
  afterAll(() => agent.close());

  async function run(name) {
    const page = await openPage(url);
    await chooseTool(page, name);
    await press(page, "Run");
    return { page, result: region(page, "Result") };
  }

  async function openAgentsCall(...call) {
    await agentCalls(...call);
    const page = await openPage(`${url}#view=logs`);
    await openNewestCall(page);
    return page;
  }

  test.each(looks)("an agent's is opened and run again by keyboard, $width px, $colorScheme", async (look) => {
    const page = await openPage(url, { ...look, byKeyboard: true });
    await chooseTool(page, "echo");
    await type(page.getByLabel("text"), "my own");
    await page.keyboard.press("Enter");
    await isInView(region(page, "Result").getByText("my own", { exact: true }));
    await agentCalls("echo", { text: "the agent's" });
    await agentCalls("echo", { text: "a later one" });

    await activate(page.getByRole("link", { name: "Logs" }));
    const calls = region(page, "Recent calls").getByRole("listitem");
    await shows(calls.nth(1)).toContain("codex");
    await activate(calls.nth(1).getByRole("link"));
    await shows(region(page, "Call")).toContain("From codex, through tenon mcp, as the agent writer");
    await shows(region(page, "Arguments")).toContain('"text": "the agent\'s"');
    await shows(region(page, "Result")).toMatch(/done[\s\S]*the agent's\s+<?[\d.]+ m?s/);
    await shows(region(page, "Its log lines")).toMatch(/^its log lines\s+[\d:]+\s+info: echoing the agent's\s*$/i);

    await activate(page.getByRole("button", { name: "Run again" }));
    await shows(region(page, "Call")).toMatch(/From this page, as the agent writer[\s\S]*done[\s\S]*the agent's/);
  });

  inBothWays("an agent's is followed while it runs, and is not the page's to cancel", async () => {
    const page = await openPage(`${url}#view=logs`);
    const holding = agentCalls("hold");
    await shows(region(page, "Recent calls")).toMatch(/ext__demo__hold\s+running/);
    await openNewestCall(page);
    await shows(region(page, "Result")).toMatch(/running[\s\S]*Reading · 1 of 4[\s\S]*holding/);
    expect(await page.getByRole("button", { name: "Cancel" }).count()).toBe(0);
    const key = new URLSearchParams(page.url().split("#")[1]).get("call");
    expect((await fetch(`${url}api/calls/${key}/cancel`, { method: "POST" })).status).toBe(400);
    await agentCalls("release");
    await holding;
    await shows(region(page, "Result")).toMatch(/done[\s\S]*released/);
  });

  inBothWays("an agent's task is shown while it waits for that agent's answer", async () => {
    const launch = { command: process.execPath, args: [cliPath, "mcp"], cwd: user.dir, env: user.env };
    const tasks = await taskClient(new StdioClientTransport(launch));
    const { task } = await tasks.callTool({ name: "ext__demo__invite", arguments: {} });
    const page = await openPage(`${url}#view=logs`);
    await shows(region(page, "Recent calls")).toMatch(/ext__demo__invite\s+running/);
    await openNewestCall(page);
    await shows(region(page, "Call")).toMatch(/as a task[\s\S]*It waits for its caller to answer: Whom\?/);
    expect(await page.title()).toBe("tenon");
    await tasks.cancel(task.taskId);
    await shows(region(page, "Result")).toContain("cancelled");
  });

  inBothWays("shows which hook refused it, changed its arguments or changed its result", async () => {
    const refused = await openAgentsCall("echo", { text: "forbidden" });
    await shows(region(refused, "Hooks")).toMatch(/demo:before-tool beforeTool\s+Not that word\.\s+refused it\s*$/);
    const changed = await openAgentsCall("echo", { text: "quiet" });
    await shows(region(changed, "Arguments")).toContain("quiet");
    await shows(region(changed, "Hooks")).toMatch(/before-tool \w+\s+changed the arguments[\s\S]*"text": "LOUD"/);
    const noted = await openAgentsCall("echo", { text: "noted" });
    await shows(region(noted, "Hooks")).toMatch(/changed nothing\s+demo:after-tool \w+\s+changed the result/);
  });

  inBothWays("has its arguments masked, and is run again with them as they were", async () => {
    const page = await openAgentsCall("echo", { text: `key ${SECRET}`, password: "hunter2" });
    await shows(region(page, "Arguments")).toMatch(/"key \[REDACTED\]",\s+"password": "\[REDACTED\]"/);
    await press(page, "Run again");
    await shows(region(page, "Call")).toMatch(/From this page[\s\S]*key \[REDACTED\] with 7 letters/);
    expect(await page.content()).not.toMatch(/a-secret-value|hunter2/);
  });

  inBothWays("has a secret masked in its question and its result, and a masked choice still counts", async () => {
    const { page, result } = await run("leak");
    await shows(result).toContain("Use [REDACTED]?");
    expect(await page.content()).not.toContain(SECRET);
    await press(page, "Use [REDACTED]");
    await shows(result).toMatch(/"choice": 1,\s+"token": "\[REDACTED\]"/);
    await activate(result.getByRole("button", { name: "JSON" }));
    await shows(result).toContain("structuredContent");
    expect(await page.content()).not.toContain(SECRET);
  });

  inBothWays("shows no colour codes in its question, its choices or its progress", async () => {
    const { page, result } = await run("paint");
    await result.getByRole("form").waitFor();
    expect(await result.getByRole("form").innerText()).toMatch(/^Paint it\?\s+Yes\s+No/);
    await press(page, "Yes");
    await shows(result).toContain("Painting · 1 of 2");
    await press(page, "Cancel");
    await shows(result).toContain("cancelled");
  });

  inBothWays("that throws shows the file, the line and the stack", async () => {
    const { result } = await run("broken");
    const place = `src/index.ts:${lineOf("Has a bug")}:`;
    await shows(result).toContain(`Thrown at ${place}`);
    await shows(result).toMatch(new RegExp(`TypeError: Cannot read[^]*at .*${place}`));
  });

  inBothWays("that fails with an image shows the image", async () => {
    const { result } = await run("sorry");
    await expect.poll(() => result.getByRole("img").evaluate((image) => image.naturalWidth)).toBe(1);
    await shows(result).toContain("failed");
  });

  inBothWays("whose result is too large to keep says so", async () => {
    const { result } = await run("huge");
    await shows(result).toMatch(/done\s+There was no room to keep the result/);
  });

  inBothWays("that asks is signalled everywhere, keeps half an answer, and lets a wrong one be corrected", async () => {
    const { page, result } = await run("invite");
    await type(page.getByLabel("address"), "ada at home");
    await showView(page, "Permissions");
    await expect.poll(() => page.title()).toContain("A tool asks");
    await page.reload();
    await activate(page.getByRole("link", { name: "ext__demo__invite is waiting for your answer" }));
    expect(await page.getByLabel("address").inputValue()).toBe("ada at home");

    await type(page.getByLabel("note"), "soon");
    await page.keyboard.press("Enter");
    await shows(result.getByRole("alert")).toMatch(/^address: .*email/);
    await type(page.getByLabel("address"), "ada@example.com");
    await page.keyboard.press("Enter");
    await shows(result).toContain("invited ada@example.com soon");
    expect(await result.evaluate((element) => element === document.activeElement)).toBe(true);
    await expect.poll(() => page.title()).toBe("tenon");
  });

  inBothWays("works in seven tabs with seven calls at once, also when the first tab has closed", async () => {
    const first = await openPage(`${url}#view=tools&item=ext__demo__hold`);
    const tabs = [first];
    while (tabs.length < 7) tabs.push(await openTab(first));
    for (const tab of tabs) {
      await press(tab, "Run");
      await shows(region(tab, "Result")).toContain("Reading");
    }
    await first.close();
    const last = tabs.at(-1);
    await chooseTool(last, "leak");
    await press(last, "Run");
    await press(last, "No");
    await shows(region(last, "Result")).toContain('"choice": 0');
    await agentCalls("release");
    for (const tab of tabs.slice(1, -1)) await shows(region(tab, "Result")).toContain("released");
  });
});

/** In the same browser profile, which is what the limit on connections counts by. */
async function openTab(beside) {
  const tab = await beside.context().newPage();
  await tab.goto(beside.url());
  return tab;
}

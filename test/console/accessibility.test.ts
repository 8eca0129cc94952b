import axe from "axe-core";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, isInView, looks, openPage, press, region, shows, tabTo, type } from "./browser.ts";

const source = (head = "") =>
  extensionSource(
    `permissions: ["sessions/list"],
  settings: { DEMO_TOKEN: { secret: true, description: "Lets it in." } },
  tools: {
    order: tool({
      description: "Asks, and then fails.",
      destructive: true,
      input: z.object({
        size: z.enum(["small", "large"]).default("small"),
        amount: z.number().optional(),
        items: z.array(z.string()).default(["tea"]),
        to: z.union([z.string(), z.number()]).optional(),
      }),
      async run(_, ctx) {
        for (let line = 1; line <= 60; line++) ctx.log("line " + line);
        await ctx.ask({ question: "Which one?", choices: ["Tea", "Coffee"] });
        throw new TypeError("out of paper");
      },
    }),
    count: tool({ description: "Counts.", readOnly: true, run: () => ({ orders: 3 }) }),
    ...Object.fromEntries(Array.from({ length: 40 }, (_, at) => ["tool_" + at, tool({ description: "Fills the list.", run: () => at })])),
  },
  prompts: { sum: prompt({ description: "Sums up.", arguments: { topic: { required: true } }, get: ({ topic }) => "Sum up " + topic }) },
  hooks: { beforeTool: ({ input }) => ({ input: { ...input, amount: 1 } }), beforeCompact() {} },`,
    { head: `import { prompt } from "tenon";\n${head}` },
  );

/** Fails on what axe calls serious or critical, on two landmarks of one name, and on a page that scrolls sideways. */
async function check(page, state) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], iframes: false }));
  const faults = violations
    .filter(({ id, impact }) => id === "landmark-unique" || impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect.soft(faults, state).toEqual([]);
  const overflow = (elements) => elements.map((element) => element.scrollWidth - element.clientWidth);
  expect.soft(await page.locator("html, main").evaluateAll(overflow), state).toEqual([0, 0]);
}

async function enter(locator) {
  await tabTo(locator);
  await locator.page().keyboard.press("Enter");
}

describe.runIf(wanted("browser", "Chromium"))("the page has no serious fault of accessibility", () => {
  const user = newUser({
    "src/index.ts": source(),
    "commands/review.md": "---\ndescription: Reviews a file.\n---\nReview $ARGUMENTS closely.\n",
  });
  let url = "";

  beforeAll(async () => {
    await user.json(["dev"]);
    await user.json(["tool", "invoke", "ext__demo__count"]);
    user.write({ "src/index.ts": source("const oops = ;") });
    const watcher = user.start(["dev", "--watch", "--ui"], { env: { BROWSER: "true" } });
    url = await vi.waitUntil(() => /http:\/\/127\S+/.exec(watcher.stderr)?.[0], { timeout: 60_000 });
  });

  test.each(looks)("in any view, $width px, $colorScheme", async (look) => {
    const page = await openPage(url, look);
    const result = region(page, /^Result/);
    const view = (name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name });
    await shows(page.getByRole("alert")).toContain("The build failed");
    await check(page, "Extensions, with a failed build");

    await chooseTool(page, "order");
    await press(page, "Run");
    await shows(result).toContain("Which one?");
    await check(page, "Tools, with a question");
    await press(page, "Tea");
    await shows(result).toMatch(/Thrown at[\s\S]*changed the arguments/);
    await type(page.getByLabel("amount"), "many");
    await check(page, "Tools, with a failure and a typo");

    // From here on there is no mouse.
    await enter(view("Parts"));
    await enter(page.locator("summary", { hasText: "prompt sum" }));
    await tabTo(page.getByLabel("topic"));
    await page.keyboard.type("tea\n");
    await isInView(result.getByText("Sum up tea"));
    await enter(page.locator("summary", { hasText: "hook before-tool" }));
    await enter(page.getByRole("button", { name: "Try" }).last());
    await expect.poll(() => result.count()).toBe(2);
    await check(page, "Parts, with a prompt and a hook tried");

    await enter(view("Hosts"));
    await enter(page.getByRole("button", { name: "command review" }));
    await shows(page.getByRole("table")).toContain("Gets this as it is");
    await enter(page.getByText("What this rests on"));
    await check(page, "Hosts, with reasons");

    await enter(view("Logs"));
    await shows(region(page, "Log")).toContain("out of paper");
    await check(page, "Logs");
    await enter(region(page, "Recent calls").getByRole("link", { name: "ext__demo__count" }));
    await shows(result).toContain('"orders": 3');
    await check(page, "Logs, with a call open");

    await enter(view("Permissions"));
    await shows(page.getByRole("main")).toContain("DEMO_TOKEN");
    await check(page, "Permissions");
  });

  test("when it is empty, and when the daemon has gone", async () => {
    const other = newUser();
    const link = (await other.json(["ui", "--no-open"])).url;
    const pages = await Promise.all(looks.map((look) => openPage(link, look)));
    for (const page of pages) await shows(page.getByRole("main")).toContain("No extensions");
    await other.json(["daemon", "stop"]);
    for (const page of pages) {
      await shows(page.getByRole("alert")).toContain("The daemon has stopped");
      await check(page, "No extensions");
    }
  });
});

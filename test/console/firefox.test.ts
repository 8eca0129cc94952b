import { describe, expect, test, vi } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, isInView, openNewestCall, openPage, press, region, shows, showView } from "./browser.ts";

const source = (word, head = "") =>
  extensionSource(
    `tools: {
    greet: tool({
      description: "Greets.",
      input: z.object({ name: z.string(), tone: z.enum(["warm", "dry"]) }),
      run: ({ name, tone }, ctx) => (ctx.log("greeting " + name), "${word}, " + tone + " " + name),
    }),
    pick: tool({ description: "Asks.", run: (_, ctx) => ctx.ask({ question: "Which one?", choices: ["Tea", "Coffee"] }) }),
  },`,
    { head },
  );

describe.runIf(wanted("firefox", "Firefox"))("the page in Firefox", () => {
  test("runs a tool, follows saves, asks, opens a call, and shows the parts and the hosts", async () => {
    const user = newUser({
      "src/index.ts": source("Hello"),
      "commands/review.md": "---\ndescription: Reviews a file.\n---\nReview $ARGUMENTS closely.\n",
    });
    const watcher = user.start(["dev", "--watch", "--ui"], { env: { BROWSER: "true" } });
    const url = await vi.waitUntil(() => /http:\/\/127\S+/.exec(watcher.stderr)?.[0], { timeout: 60_000 });
    const page = await openPage(url, { browser: "firefox" });
    const result = region(page, "Result");
    expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox/");

    await chooseTool(page, "greet");
    await page.getByLabel("tone").selectOption("warm");
    await page.getByLabel("name").pressSequentially("Ada");
    await page.keyboard.press("Enter");
    await isInView(result.getByText("Hello, warm Ada"));
    await page.getByLabel("Run again on save").check();
    user.write({ "src/index.ts": source("Welcome") });
    await shows(result).toContain("Welcome, warm Ada");
    user.write({ "src/index.ts": source("Broken", "const oops = ;") });
    await shows(page.getByRole("alert")).toMatch(/The build failed[\s\S]*Still serving[\s\S]*const oops = ;/);

    await chooseTool(page, "pick");
    await press(page, "Run");
    await press(page, "Coffee");
    await shows(result).toContain('"choice": 1');

    await showView(page, "Logs");
    await user.json(["tool", "invoke", "ext__demo__greet", "--input", '{"name":"Grace","tone":"dry"}']);
    await shows(region(page, "Log")).toContain("greeting Grace");
    await shows(region(page, "Recent calls")).toContain("from the command line");
    await openNewestCall(page);
    await press(page, "Run again");
    await shows(region(page, "Call")).toMatch(/From this page[\s\S]*Welcome, dry Grace/);

    await showView(page, "Parts");
    await page.locator("summary", { hasText: "command review" }).click();
    await page.getByLabel("arguments").fill("a.ts");
    await press(page, "Try");
    await shows(region(page, /^Result of command/)).toBe("Review a.ts closely.");
    await showView(page, "Hosts");
    await press(page, "command review");
    await shows(page.getByRole("table")).toContain("Gets this as it is");

    // A second tab hears the daemon through the first.
    const tab = await page.context().newPage();
    await tab.goto(url);
    await shows(tab.getByRole("article")).toContain("2 tools");
  });
});

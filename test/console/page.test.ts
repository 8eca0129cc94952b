import { beforeAll, describe, expect, test, vi } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, openPage, press, region, shows, showView, tabTo } from "./browser.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const source = (greeting, head = "") =>
  extensionSource(
    `permissions: ["sessions/list"],
  settings: { DEMO_TOKEN: { secret: true }, DEMO_REGION: { description: "Where it runs." } },
  tools: {
    greet: tool({
      description: "Greets.",
      input: z.object({ name: z.string() }),
      run: ({ name }, ctx) => (ctx.log("greeting " + name), ${greeting} + ", " + name),
    }),
    order: tool({
      description: "Returns its input.",
      input: z.object({
        size: z.enum(["small", "large"]).default("small"),
        amount: z.number(),
        gift: z.boolean().optional(),
        items: z.array(z.object({ label: z.string() })),
        address: z.object({ city: z.string() }).optional(),
      }),
      run: (input) => input,
    }),
    pick: tool({
      description: "Asks twice.",
      async run(_, ctx) {
        const { choice } = await ctx.ask({ question: "Which one?", choices: ["Tea", "Coffee"] });
        return choice + " " + (await ctx.ask({ question: "For whom?" })).text;
      },
    }),
    slow: tool({
      description: "Waits until it is cancelled.",
      run: (_, ctx) => new Promise(() => {
        ctx.signal.onabort = () => ctx.log("slow was cancelled");
        ctx.progress(1, 4, "Reading");
      }),
    }),
    picture: tool({ description: "Draws.", run: () => content(image("${PIXEL}", "image/png")) }),
    fail: tool({ description: "Throws.", run() { throw new Error("out of paper"); } }),
  },`,
    { head: `import { content, image } from "tenon";\n${head}` },
  );

describe.runIf(wanted("browser", "Chromium"))("the page", () => {
  const user = newUser({ "src/index.ts": source('"Hello"') });
  const save = (...args) => user.write({ "src/index.ts": source(...args) });
  let url = "";

  beforeAll(async () => {
    const watcher = user.start(["dev", "--watch", "--ui"], { env: { BROWSER: "true", DEMO_TOKEN: "a-secret-value" } });
    const link = () => /http:\/\/127\S+/.exec(watcher.stderr)?.[0];
    url = await vi.waitUntil(link, { timeout: 60_000 });
  });

  async function openTool(name) {
    const page = await openPage(url);
    await chooseTool(page, name);
    return { page, result: region(page, "Result") };
  }

  test("follows each save, and shows a broken one while the tool still answers", async () => {
    const { page, result } = await openTool("greet");
    await page.evaluate(() => Object.assign(window, { sameDocument: true }));
    await page.getByLabel("name").fill("Ada");
    await press(page, "Run");
    await shows(result).toMatch(/Hello, Ada\s+<?[\d.]+ m?s/);

    await page.getByLabel("Run again on save").check();
    save('"Welcome"');
    await shows(result).toContain("Welcome, Ada");
    const serving = (await user.json(["status", "demo"])).generation_hash.slice(0, 12);

    save('"Broken"', "const oops = ;");
    await shows(page.getByRole("alert")).toMatch(/The build failed[\s\S]*src\/index\.ts:4:14[\s\S]*const oops = ;/);
    await shows(page.getByRole("alert")).toContain(serving);
    await page.getByLabel("name").fill("Grace");
    await page.keyboard.press("Enter");
    await shows(result).toContain("Welcome, Grace");

    save('"Broken"', 'if (process.env.TENON_WORKSPACE) throw new Error("no database");');
    await showView(page, "Extensions");
    await shows(page.getByRole("alert")).toMatch(/failed to start[\s\S]*no database/);
    await shows(page.getByRole("alert")).toContain(serving);

    save('"Hello"');
    await page.getByRole("alert").waitFor({ state: "detached" });
    await showView(page, "Logs");
    await shows(region(page, "Log")).toMatch(new RegExp(`greeting Ada[^]*generation ${serving}[^]*greeting Grace`));
    expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  });

  test("makes a nested input from a form or from JSON, and keeps it over a reload", async () => {
    const { page, result } = await openTool("order");
    await page.getByLabel("amount").pressSequentially("-2.50");
    await page.getByLabel("gift").selectOption("true");
    for (const [index, label] of ["dropped", "it's kept"].entries()) {
      await press(page, "Add to items");
      await page.getByLabel("label").nth(index).fill(label);
    }
    await press(page, "Remove items 1");
    await press(page, "Set address");
    await page.getByLabel("city").fill("Oslo");
    const input = {
      size: "small",
      amount: -2.5,
      gift: true,
      items: [{ label: "it's kept" }],
      address: { city: "Oslo" },
    };

    await page.reload();
    await press(page, "Run");
    await expect.poll(async () => JSON.parse(await result.locator("pre").innerText())).toEqual(input);
    await press(page, "Copy as command");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/^tenon tool invoke ext__demo__order --workspace \S+ --input '.*it'\\''s kept/);

    await page.getByRole("form", { name: "Input" }).getByRole("button", { name: "JSON" }).click();
    const raw = page.getByLabel("Input as JSON");
    expect(JSON.parse(await raw.inputValue())).toEqual(input);
    await raw.fill('{"amount": ');
    expect(await raw.evaluate((element) => element.form.checkValidity())).toBe(false);
    await raw.fill('{"amount": "many", "items": []}');
    await page.keyboard.press("Control+Enter");
    await shows(result).toMatch(/failed[\s\S]*amount/);
  });

  test("answers questions", async () => {
    const { page, result } = await openTool("pick");
    await press(page, "Run");
    await press(page, "Coffee");
    await page.getByLabel("Answer").fill("Ada");
    await press(page, "Send");
    await shows(result).toContain("1 Ada");
  });

  test("shows progress, and cancels", async () => {
    const { page, result } = await openTool("slow");
    await press(page, "Run");
    await shows(result).toContain("Reading · 1 of 4");
    await press(page, "Cancel");
    await shows(result).toContain("cancelled");
    await showView(page, "Logs");
    await shows(region(page, "Log")).toContain("slow was cancelled");
  });

  test("shows an image", async () => {
    const { page, result } = await openTool("picture");
    await press(page, "Run");
    await expect.poll(() => result.getByRole("img").evaluate((image) => image.naturalWidth)).toBe(1);
  });

  test("shows another client's log lines and calls as they arrive, and filters them", async () => {
    const page = await openPage(url);
    await showView(page, "Logs");
    await user.json(["tool", "invoke", "ext__demo__greet", "--input", '{"name":"Linus"}']);
    await user.failure(["tool", "invoke", "ext__demo__fail"]);
    await shows(region(page, "Log")).toMatch(/greeting Linus[\s\S]*out of paper/);
    await shows(region(page, "Recent calls")).toMatch(
      /ext__demo__fail\s+<?[\d.]+ m?s[^_]*from the command line\s+out of paper/,
    );
    await page.getByRole("searchbox").fill("linus");
    await shows(region(page, "Log")).toMatch(/1 line\b[\s\S]*greeting Linus\s*(demo · generation \w+\s*)?$/);
  });

  test("shows consent areas and which settings are set, but no value", async () => {
    const page = await openPage(url);
    await showView(page, "Permissions");
    await shows(page.getByRole("main")).toMatch(/sessions\s+read[\s\S]*DEMO_TOKEN secret\s+set/);
    await shows(page.getByRole("main")).toMatch(/DEMO_REGION\s+Where it runs\.\s+not set/);
    expect(await page.content()).not.toContain("a-secret-value");
  });

  test("runs a tool by keyboard alone", async () => {
    const page = await openPage(url);
    await page.getByRole("article").waitFor();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await tabTo(page.getByRole("searchbox"));
    for (const key of [..."Greets", "Enter"]) await page.keyboard.press(key);
    await page.getByLabel("name").waitFor();
    for (const key of ["Tab", "Tab", "Tab", ..."Kay", "Enter"]) await page.keyboard.press(key);
    await shows(region(page, "Result")).toContain(", Kay");
  });

  test("fits a narrow window, and follows the theme until it is switched", async () => {
    const page = await openPage(url, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    for (const view of ["Tools", "Logs", "Permissions", "Extensions"]) {
      await showView(page, view);
      await page.locator("main .card").first().waitFor();
      const overflow = (elements) => elements.map((element) => element.scrollWidth - element.clientWidth);
      expect(await page.locator("html, main").evaluateAll(overflow)).toEqual([0, 0]);
    }
    const redness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await redness()).toBeLessThan(64);
    await press(page, "Switch between light and dark");
    await expect.poll(redness).toBeGreaterThan(192);
  });
});

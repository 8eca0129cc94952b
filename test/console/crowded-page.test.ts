import { describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, openPage, press, region, shows, showView } from "./browser.ts";

const source =
  extensionSource(`tools: Object.fromEntries(Array.from({ length: 500 }, (_, index) => ["tool_" + index, tool({
    description: "Logs many lines.",
    run(_, ctx) {
      for (let line = 1; line <= 20_000; line++) ctx.log("line " + line + " of tool " + index);
      return "logged";
    },
  })])),`);

describe.runIf(wanted("browser", "Chromium"))("the page", () => {
  test("goes from empty to 500 tools and a full log, and says when the daemon has gone", async () => {
    const user = newUser({ "src/index.ts": source });
    const page = await openPage((await user.json(["ui", "--no-open"])).url);
    await shows(page.getByRole("main")).toContain("tenon dev hello --watch");

    await user.json(["dev"]);
    await shows(page.getByRole("main")).toContain("500 tools");
    await chooseTool(page, "tool_499");
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("logged");

    await showView(page, "Logs");
    const log = region(page, "Log");
    await shows(log).toContain("line 20000 of tool 499");
    // What keeps it smooth is that little is drawn, however much there is.
    expect(await page.locator("*").count()).toBeLessThan(1500);

    await log.getByText("line 19850 of").scrollIntoViewIfNeeded();
    await shows(log).toContain("Paused");
    await user.json(["tool", "invoke", "ext__demo__tool_7"]);
    await shows(region(page, "Recent calls")).toContain("tool_7");
    expect(await log.innerText()).toContain("line 19850 of tool 499");
    await press(page, "Paused. Follow again");
    await shows(log).toContain("line 20000 of tool 7");
    await page.getByRole("searchbox").fill("line 15000 of tool 7");
    await shows(log).toContain("line 15000 of tool 7");

    await user.json(["daemon", "stop"]);
    await shows(page.getByRole("alert")).toContain("The daemon has stopped");
  });
});

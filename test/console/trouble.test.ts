import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, vi } from "vitest";
import { writeFiles } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { activate, chooseTool, inBothWays, openPage, press, region, shows, showView, tick, type } from "./browser.ts";

const source = ({ name = "greet", word = "Hello", head = "" } = {}) =>
  extensionSource(
    `tools: {
    erase: tool({ description: "Erases.", destructive: true, run: () => "erased by ${word}" }),
    ${name}: tool({ description: "Greets.", input: z.object({ name: z.string() }), run: ({ name }) => "${word}, " + name }),
    hold: tool({ description: "Never ends.", run: (_, ctx) => new Promise(() => ctx.log("holding")) }),
    crash: tool({ description: "Ends the process.", run: () => (console.error("out of luck"), process.exit(3)) }),
  },`,
    { head },
  );

const callsAt = async (url) =>
  (await (await fetch(`${url}api/calls`)).json()).calls.map(({ tool_id }) => tool_id.replace("ext__demo__", ""));

const shared = newUser();

async function linked(user = shared) {
  function save(change) {
    user.write({ "src/index.ts": source(change) });
    return user.json(["dev"]);
  }
  await save();
  const { url } = await user.json(["ui", "--no-open"]);
  const before = (await callsAt(url)).length;
  const newCalls = async () => (await callsAt(url)).slice(before);
  return { user, url, save, newCalls, page: await openPage(url) };
}

async function watched(text) {
  const user = newUser({ "src/index.ts": text });
  const watcher = user.start(["dev", "--watch", "--ui"], { env: { BROWSER: "true" } });
  onTestFinished(() => watcher.child.kill() && watcher.exited);
  const links = () => watcher.stderr.match(/http:\/\/127\S+/g);
  const [url] = await vi.waitUntil(links, { timeout: 60_000 });
  return { user, watcher, links, url, page: await openPage(url) };
}

describe.runIf(wanted("browser", "Chromium"))("the page", () => {
  inBothWays("says that a tool has gone, and lets no other take its place", async () => {
    const { user, save, newCalls, page } = await linked();
    const pressRun = () => activate(page.getByRole("button", { name: "Run", exact: true }), { force: true });
    await chooseTool(page, "greet");
    await type(page.getByLabel("name"), "Ada");
    await save({ name: "welcome" });
    await shows(page.getByRole("alert")).toContain("This tool no longer exists");
    await pressRun();
    await page.reload();
    await shows(page.getByRole("alert")).toContain("demo has no tool ext__demo__greet now");
    expect(await page.getByRole("form").count()).toBe(0);

    await save();
    await page.getByRole("form").waitFor();
    await user.json(["disable", "demo"]);
    await shows(page.getByRole("alert")).toMatch(/This tool no longer exists[\s\S]*tenon enable demo/);
    await pressRun();
    await user.json(["enable", "demo"]);
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("Hello, Ada");
    expect(await newCalls()).toEqual(["greet"]);
  });

  inBothWays("runs on a save only the tool that is shown and ticked, also after a reload", async () => {
    const { save, newCalls, page } = await linked();
    const box = page.getByLabel("Run again on save");
    await chooseTool(page, "erase");
    await tick(box);
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("erased by Hello");
    await chooseTool(page, "greet");
    expect(await box.isChecked()).toBe(false);
    await tick(box);
    await type(page.getByLabel("name"), "Ada");
    await page.reload();
    await box.waitFor();
    await save({ word: "Hi" });
    await shows(region(page, "Result")).toContain("Hi, Ada");

    await showView(page, "Extensions");
    const { generation_hash } = await save({ word: "Hey" });
    await shows(page.getByRole("article")).toContain(generation_hash.slice(0, 12));
    await chooseTool(page, "hold");
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("holding");
    expect(await newCalls()).toEqual(["erase", "greet"]);
    await press(page, "Cancel");
    await shows(region(page, "Result")).toContain("cancelled");
  });

  inBothWays("keeps the last state when the daemon stops, with the call cut off", async () => {
    const { user, page } = await linked();
    await chooseTool(page, "hold");
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("holding");
    await user.json(["daemon", "stop"]);
    await shows(page.getByRole("alert")).toContain("The daemon has stopped");
    await shows(region(page, "Result")).toMatch(/cut off[\s\S]*holding/);
    await showView(page, "Extensions");
    await shows(page.getByRole("article")).toContain("4 tools");
    await showView(page, "Logs");
    await shows(region(page, "Recent calls")).toMatch(/ext__demo__hold\s+cut off/);
  });

  const impatient = newUser({
    "another/src/index.ts": extensionSource("hooks: { sessionEnd() {} },", { name: "another" }),
  });
  beforeAll(async () => {
    writeFiles(impatient.home, { "config.toml": "[extensions.supervisor]\nmax_failures = 1\n" });
    await impatient.json(["dev", join(impatient.dir, "another"), "--workspace", impatient.dir]);
  });

  inBothWays("gives the cause when an extension has crashed for good, and how to start that one again", async () => {
    const { user, url, page } = await linked(impatient);
    await chooseTool(page, "crash");
    await press(page, "Run");
    for (const each of [page, await openPage(`${url}#view=tools`)]) {
      await shows(each.getByRole("main")).toMatch(/demo is not running[\s\S]*out of luck[\s\S]*tenon enable demo/);
      expect(await each.getByRole("main").innerText()).not.toMatch(/tenon \w+ another/);
    }
    await user.json(["enable", "demo"]);
    await chooseTool(page, "greet");
  });

  inBothWays("shows the cause and the line when the very first build fails", async () => {
    const { user, page } = await watched(source({ head: "const oops = ;" }));
    for (const view of ["Extensions", "Tools"]) {
      await showView(page, view);
      await shows(page.getByRole("alert")).toMatch(/The build failed[\s\S]*src\/index\.ts:3:14[\s\S]*const oops = ;/);
    }
    user.write({ "src/index.ts": source() });
    await chooseTool(page, "greet");
    await showView(page, "Extensions");
    await page.getByRole("article").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  inBothWays("finds its way back under a watch, with its input kept and a broken build still shown", async () => {
    const { user, links, page } = await watched(source());
    await chooseTool(page, "greet");
    await type(page.getByLabel("name"), "Ada");
    for (const [head, trouble] of [
      ["const oops = ;", /The build failed[\s\S]*const oops = ;/],
      ['if (process.env.TENON_WORKSPACE) throw new Error("no database");', /failed to start[\s\S]*no database/],
    ]) {
      user.write({ "src/index.ts": source({ head }) });
      await shows(page.getByRole("main")).toMatch(trouble);
      await user.json(["daemon", "stop"]);
      await expect.poll(() => callsAt(links()[0]).catch(() => "down")).toEqual([]);
      await user.json(["tool", "invoke", "ext__demo__erase"]);
      await showView(page, "Logs");
      const { calls } = await (await fetch(`${links()[0]}api/calls`)).json();
      await page.locator(`a[href$="${calls[0].key}"]`).waitFor();
      await chooseTool(page, "greet");
      await shows(page.getByRole("alert")).toMatch(trouble);
    }
    user.write({ "src/index.ts": source({ word: "Hi" }) });
    await page.getByRole("alert").waitFor({ state: "detached" });
    await press(page, "Run");
    await shows(region(page, "Result")).toContain("Hi, Ada");
    expect(links()).toHaveLength(1);
  });

  inBothWays("answers a wrong link in words", async () => {
    const { url, page } = await linked();
    const tab = await page.context().newPage();
    await tab.goto(new URL("/wrong/", url).href);
    await shows(tab.locator("body")).toMatch(/^This link is incomplete or has expired\.\s+Run `tenon ui`/);
  });
});

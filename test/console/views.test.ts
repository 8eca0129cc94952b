import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, looks, openNewestCall, openPage, press, region, shows, showView, tabTo } from "./browser.ts";

const viewPage = (title) => `<h1>${title}</h1><p id="got"></p><button>More</button><p id="more"></p>
<script type="module">
  import { App } from "@modelcontextprotocol/ext-apps";
  const app = new App({ name: "demo", version: "1.0.0" });
  const say = (id, text) => document.getElementById(id).append(text + " ");
  app.ontoolinput = (input) => say("got", app.getHostContext().theme + " " + input.arguments.who);
  app.onhostcontextchanged = ({ theme }) => say("got", "now " + theme);
  app.ontoolresult = ({ content }) => say("got", content[0].text);
  globalThis.call = (name) => app.callServerTool({ name }).then(({ content }) => content[0].text, (error) => error.message);
  document.querySelector("button").onclick = async () => say("more", await call("more"));
  await app.connect();
</script>`;

const user = newUser({
  "other/src/index.ts": extensionSource('tools: { theirs: tool({ description: "Theirs.", run: () => "Ran." }) },', {
    name: "other",
  }),
  "demo/views/a.html": viewPage("First"),
  "demo/views/odd.html": "<p>Odd</p>",
});
const servers = [0, 1].map(() =>
  createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end("Reached.")),
);
const originOf = (server) => `http://127.0.0.1:${server.address().port}`;
const link = (folder) => user.json(["dev", folder], { env: { DEMO_TOKEN: "a-secret-value" } });
let url = "";

afterAll(() => servers.forEach((server) => void server.close()));

beforeAll(async () => {
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const csp = (origin) => `_meta: { ui: { csp: { connectDomains: ["${origin}"] } } }`;
  user.write({
    "demo/src/index.ts": extensionSource(`settings: { DEMO_TOKEN: { secret: true } },
    tools: {
      open: tool({ description: "Opens.", view: "views/a.html", ${csp(originOf(servers[0]))},
        input: z.object({ who: z.string().default("Ada") }), run: (_, ctx) => "<i>Opened</i> " + ctx.settings.DEMO_TOKEN }),
      odd: tool({ description: "Odd.", view: "views/odd.html", ${csp("<b>a</b>; b")}, run: () => "Odd." }),
      more: tool({ description: "Adds.", run: async (_, ctx) => "Choice " + (await ctx.ask({ question: "Which?", choices: ["Tea", "Coffee"] })).choice }),
      fail: tool({ description: "Fails.", run() { throw new Error("No luck."); } }),
      private: tool({ description: "For the model.", _meta: { ui: { visibility: ["model"] } }, run: () => "Ran." }),
    },`),
  });
  symlinkSync(
    fileURLToPath(new URL("../../node_modules", import.meta.url)),
    join(user.dir, "node_modules"),
    "junction",
  );
  await link("demo");
  await link("other");
  ({ url } = await user.json(["ui", "--no-open"]));
});

/** A frame's address is on the page's port but not under its link, so the tab begins at the port's root. */
async function openTab(look) {
  const page = await openPage(new URL("/", url).href, look);
  await page.goto(url);
  return page;
}

async function run(page, name) {
  await chooseTool(page, name);
  await press(page, "Run");
  return page.frameLocator("iframe");
}

const recorded = async () => (await (await fetch(`${url}api/calls`)).json()).calls;

test("a view's address holds no token, and serves it once, with no origin", async () => {
  await user.json(["tool", "invoke", "ext__demo__open"]);
  const { key } = (await recorded()).at(-1);
  const { src } = await (await fetch(`${url}api/calls/${key}/view`, { method: "POST" })).json();
  const address = new URL(src, url);
  expect(address.href).not.toContain(new URL(url).pathname);
  expect((await fetch(address, { headers: { origin: "null" } })).status).toBe(403);
  const { headers } = await fetch(address);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';.*; sandbox allow-scripts allow-forms$/);
  expect((await fetch(address)).status).toBe(401);
});

describe.runIf(wanted("browser", "Chromium"))("a tool's view", () => {
  test.each([looks[0], looks[3]])("shows its call and makes another, $width px, $colorScheme", async (look) => {
    const page = await openTab(look);
    const loadsBridge = () => page.evaluate(() => performance.getEntries().some(({ name }) => /\/bridge-/.test(name)));
    await run(page, "fail");
    await shows(region(page, "Result")).toContain("No luck.");
    expect(await loadsBridge()).toBe(false);

    const view = await run(page, "open");
    await shows(view.locator("#got")).toBe(`${look.colorScheme} Ada <i>Opened</i> [REDACTED]`);
    expect(await loadsBridge()).toBe(true);
    await expect.poll(() => page.locator("iframe").getAttribute("height")).toMatch(/^\d+$/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(look.width);

    await tabTo(page, view.getByRole("button"));
    await page.keyboard.press("Enter");
    await press(page, "Tea");
    await shows(view.locator("#more")).toBe("Choice 0");

    await press(page, "Switch between light and dark");
    await shows(view.locator("#got")).toContain(look.colorScheme === "dark" ? "now light" : "now dark");

    await press(page, "Content");
    await shows(region(page, "Result")).toContain("<i>Opened</i>");
    await showView(page, "Logs");
    await openNewestCall(page);
    await shows(region(page, "Call")).toMatch(/ext__demo__more\s+From a tool's view[\s\S]*Choice 0/);
  });

  test("reaches only its declared origins and its own extension's tools, and nothing of the page", async () => {
    const page = await openTab();
    const got = (await run(page, "open")).locator("#got");
    await shows(got).toContain("Opened");

    const known = await got.evaluate(() => [location.href, document.referrer, document.baseURI, window.name].join());
    expect(known).not.toContain(new URL(url).pathname);
    expect(await got.evaluate(() => window.origin)).toBe("null");
    await expect(got.evaluate(() => parent.location.href)).rejects.toThrow("SecurityError");

    const call = (name) => got.evaluate((_, name) => globalThis.call(name), name);
    const before = (await recorded()).length;
    expect(await call("ext__demo__fail")).toContain("No luck.");
    expect(await call("theirs")).toContain("demo has no tool theirs");
    expect(await call("ext__other__theirs")).toContain("demo has no tool ext__other__theirs");
    expect(await call("private")).toContain("private is not for views");
    await shows(page.getByRole("alert")).toContain("private is not for views");
    expect((await recorded()).slice(before)).toMatchObject([{ tool_id: "ext__demo__fail", client: "view" }]);

    // From here on, a request to elsewhere and a refusal by the policy are what is tested.
    for (const event of ["request", "console"]) page.removeAllListeners(event);
    const reach = (origin) =>
      got.evaluate(
        (_, origin) =>
          fetch(origin).then(
            (response) => response.text(),
            () => "Blocked.",
          ),
        origin,
      );
    expect(await Promise.all(servers.map(originOf).map(reach))).toEqual(["Reached.", "Blocked."]);
  });

  test("is not shown under a policy that is no list of origins", async () => {
    const page = await openTab();
    await run(page, "odd");
    await shows(page.getByRole("alert")).toContain('csp.connectDomains has "<b>a</b>; b", which is no origin');
  });

  test("waits to be asked for in another client's call, and follows a new generation", async () => {
    await user.json(["tool", "invoke", "ext__demo__open", "--input", '{"who":"Bo"}']);
    const page = await openTab();
    await showView(page, "Logs");
    await openNewestCall(page);
    await shows(region(page, "Result")).toContain("Opened");
    expect(await page.locator("iframe").count()).toBe(0);
    await press(page, "View");
    const body = page.frameLocator("iframe").locator("body");
    await shows(body).toMatch(/First\s+light Bo/);
    user.write({ "demo/views/a.html": viewPage("Second") });
    await link("demo");
    await shows(body).toMatch(/Second\s+light Bo/);
  });
});

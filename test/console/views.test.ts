import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import {
  activate,
  chooseTool,
  inBothWays,
  openNewestCall,
  openPage,
  press,
  region,
  shows,
  showView,
} from "./browser.ts";

const viewPage = (title) => `<h1>${title}</h1><p id="got"></p><button>More</button><p id="more"></p>
<script type="module">
  import { App } from "@modelcontextprotocol/ext-apps";
  const app = new App({ name: "demo", version: "1.0.0" });
  const say = (id, text) => document.getElementById(id).append(text + " ");
  app.ontoolinput = (input) => say("got", app.getHostContext().theme + " " + input.arguments.who);
  app.onhostcontextchanged = ({ theme }) => say("got", "now " + theme);
  app.ontoolresult = ({ content }) => say("got", content[0].text);
  globalThis.call = (name, options) => app.callServerTool({ name }, options).then(({ content }) => content[0].text, (error) => error.message);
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
async function openTab() {
  const page = await openPage(new URL("/", url).href);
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
  inBothWays("shows its call and makes another", async (look) => {
    const page = await openTab();
    const loadsBridge = () => page.evaluate(() => performance.getEntries().some(({ name }) => /\/bridge-/.test(name)));
    await run(page, "fail");
    await shows(region(page, "Result")).toContain("No luck.");
    expect(await loadsBridge()).toBe(false);

    const view = await run(page, "open");
    await shows(view.locator("#got")).toBe(`${look.colorScheme} Ada <i>Opened</i> [REDACTED]`);
    expect(await loadsBridge()).toBe(true);
    await expect.poll(() => page.locator("iframe").getAttribute("height")).toMatch(/^\d+$/);

    await activate(view.getByRole("button"));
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

  inBothWays("reaches only its declared origins and its own extension's tools, and nothing of the page", async () => {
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
    await call("fail");
    await page.getByRole("alert").waitFor({ state: "detached" });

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

  inBothWays("can cancel its call, and is offered again after it has reloaded itself", async () => {
    const page = await openTab();
    const got = (await run(page, "open")).locator("#got");
    await shows(got).toContain("Opened");
    const question = page.getByRole("form", { name: "Question" });
    await got.evaluate(() => {
      globalThis.asking = new AbortController();
      void globalThis.call("more", { signal: globalThis.asking.signal });
    });
    await question.waitFor();
    await got.evaluate(() => globalThis.asking.abort());
    await question.waitFor({ state: "detached" });
    expect((await recorded()).at(-1)).toMatchObject({ tool_id: "ext__demo__more", error_code: "tool_canceled" });

    await expect.poll(() => got.evaluate(() => document.readyState)).toBe("complete");
    // The browser reports that it will not frame the port's refusal.
    page.removeAllListeners("console");
    await got.evaluate(() => void setTimeout(() => location.reload()));
    await shows(page.getByRole("alert")).toContain("The view reloaded itself");
    await press(page, "Show it again");
    await shows(got).toContain("Opened");
  });

  inBothWays("is not shown under a policy that is no list of origins", async () => {
    const page = await openTab();
    await run(page, "odd");
    await shows(page.getByRole("alert")).toContain('csp.connectDomains has "<b>a</b>; b", which is no origin');
  });

  inBothWays(
    "waits to be asked for in another client's call, and follows a new generation",
    async ({ colorScheme }) => {
      await user.json(["tool", "invoke", "ext__demo__open", "--input", '{"who":"Bo"}']);
      const page = await openTab();
      await showView(page, "Logs");
      await openNewestCall(page);
      await shows(region(page, "Result")).toContain("Opened");
      expect(await page.locator("iframe").count()).toBe(0);
      await press(page, "View");
      const body = page.frameLocator("iframe").locator("body");
      await shows(body).toContain(`${colorScheme} Bo`);
      user.write({ "demo/views/a.html": viewPage(`Saved while ${colorScheme}`) });
      await link("demo");
      await shows(body).toMatch(new RegExp(`Saved while ${colorScheme}\\s+${colorScheme} Bo`));
    },
  );
});

// This one comes last, since it fills the list of calls.
test("a view can still call tools when its own calls have pushed out the call that it shows", async () => {
  const post = (path, body) => fetch(`${url}api/calls${path}`, { method: "POST", body: JSON.stringify(body) });
  const { key } = (await (await post("", { tool_id: "ext__demo__open" })).json()).call;
  await post(`/${key}/view`);
  const call = async () => (await post("", { view_of: key, name: "odd" })).status;
  while ((await fetch(`${url}api/calls/${key}`)).ok) expect(await call()).toBe(200);
  expect(await call()).toBe(200);
});

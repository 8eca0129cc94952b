import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { scratch } from "../support/files.ts";

const launched = {};

afterAll(() => Promise.all(Object.values(launched).map(async (browser) => (await browser).close())));

function programAt(variable, name) {
  const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Install ${name}, or set ${variable} to its path.`);
  return path;
}

/** Neither can look up a name, so neither reaches anything but the page. */
const browsers = {
  chromium: {
    launch: () =>
      chromium.launch({
        executablePath: programAt("TENON_CHROMIUM", "chromium"),
        args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu", "--disable-quic"],
      }),
    permissions: ["clipboard-read", "clipboard-write"],
  },
  firefox: {
    // This channel drives an ordinary Firefox over WebDriver BiDi, in place of Playwright's own patched build.
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: programAt("TENON_FIREFOX", "firefox-esr"),
        env: { PATH: process.env.PATH, HOME: scratch() },
        firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
      }),
  },
};

/** A new tab on `url`. The test fails if the page throws, breaks its security policy or asks anything of elsewhere. */
export async function openPage(url, { browser = "chromium", ...options } = {}) {
  const { launch, permissions } = browsers[browser];
  launched[browser] ??= launch();
  const context = await (await launched[browser]).newContext({ permissions, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(url.split("#")[0]) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Waits on the text of part of a page, as in `await shows(locator).toContain("…")`. */
export const shows = (locator) => expect.poll(() => locator.innerText());

export const region = (page, name) => page.getByRole("region", { name, exact: true });

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const showView = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();

export async function chooseTool(page, name) {
  await showView(page, "Tools");
  await page.getByRole("navigation", { name: "Tools" }).getByRole("link", { name, exact: true }).click();
  await page.getByRole("heading", { name, exact: true, level: 2 }).waitFor();
}

export async function openNewestCall(page) {
  await region(page, "Recent calls").getByRole("link").first().click();
  await region(page, "Call").waitFor();
}

/** Both widths in both themes. */
export const looks = [1280, 390].flatMap((width) =>
  ["light", "dark"].map((colorScheme) => ({ width, colorScheme, viewport: { width, height: 760 } })),
);

/** Presses Tab until `locator` has the focus, as someone without a mouse would. */
export async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${locator}.`);
}

/** Waits until all of an element is on the screen, with nothing over it. */
export const isInView = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
      }),
    )
    .toBe(true);

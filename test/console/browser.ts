import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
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
        args: [
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          "--disable-gpu",
          "--disable-quic",
          // A frame in a process of its own takes the focus some time after the key that moves it there.
          "--disable-site-isolation-trials",
        ],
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

/** Both widths in both themes. The narrow ones have no mouse. */
export const looks = [1280, 390].flatMap((width) =>
  ["light", "dark"].map((colorScheme) => ({
    width,
    colorScheme,
    viewport: { width, height: 760 },
    byKeyboard: width === 390,
  })),
);

/** What `openPage` takes when it is given no options. */
let currentWay = {};
const keyboardOnly = new WeakSet();
const hasNoMouse = (page) => keyboardOnly.has(page.context());

/** Two tests. The pages that `steps` opens are wide, light and used by mouse, and then narrow, dark and used by keyboard. */
export function inBothWays(name, steps) {
  for (const way of [looks[0], looks[3]]) {
    test(`${name}, ${way.width} px, ${way.colorScheme}, by ${way.byKeyboard ? "keyboard" : "mouse"}`, () => {
      currentWay = way;
      onTestFinished(() => {
        currentWay = {};
      });
      return steps(way);
    });
  }
}

/**
 * A new tab on `url`. The test fails if the page throws, breaks its security policy or asks anything of elsewhere.
 * With `byKeyboard` it also fails if the page gets input that no key made, or scrolls sideways.
 */
export async function openPage(url, { browser = "chromium", byKeyboard, ...options } = currentWay) {
  const { launch, permissions } = browsers[browser];
  launched[browser] ??= launch();
  const context = await (await launched[browser]).newContext({ permissions, ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  if (byKeyboard) {
    keyboardOnly.add(context);
    await context.exposeFunction("reportFault", (fault) => faults.push(fault));
    await context.addInitScript(reportOtherInput);
  }
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(url.split("#")[0]) || faults.push(request.url()));
  onTestFinished(async () => {
    if (byKeyboard) for (const tab of context.pages()) faults.push(...(await sidewaysIn(tab)));
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Runs in each tab and frame. Playwright's `fill` and `selectOption` give an input event with no key behind it. */
function reportOtherInput() {
  let isKeyDown = false;
  const on = (type, hear) => addEventListener(type, hear, true);
  const report = ({ type, target }) => globalThis.reportFault(`No key made this ${type} on ${target.outerHTML}`);
  for (const type of ["keydown", "keyup"]) {
    on(type, () => {
      isKeyDown = type === "keydown";
    });
  }
  on("pointerdown", report);
  on("wheel", report);
  // Space ticks a box only as it comes up.
  on("input", (event) => (event.isTrusted && (isKeyDown || event.target.type === "checkbox")) || report(event));
}

const sidewaysIn = (page) =>
  page
    .locator("html, main, .tool, .scroller")
    .evaluateAll((all) =>
      all
        .filter((it) => it.scrollWidth > it.clientWidth)
        .map((it) => `${it.localName}.${it.className} scrolls sideways`),
    );

/** Presses Tab or Shift+Tab until `locator` has the focus, as someone without a mouse would. */
export async function tabTo(locator) {
  const page = locator.page();
  await locator.waitFor();
  expect(await sidewaysIn(page)).toEqual([]);
  for (let presses = 0; presses < 100; presses++) {
    const key = await locator.evaluate((element) => {
      const { activeElement } = document;
      if (element === activeElement && document.hasFocus()) return undefined;
      return activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${locator}.`);
}

/** Clicks a control, or where there is no mouse goes to it and presses `key`. With `force` it may be disabled. */
export async function activate(control, { key = "Enter", force = false } = {}) {
  if (!hasNoMouse(control.page())) return control.click({ force });
  if (!force) await expect.poll(() => control.isEnabled()).toBe(true);
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function tick(box) {
  await activate(box, { key: "Space" });
  expect(await box.isChecked()).toBe(true);
}

/** Replaces a field's text. */
export async function type(field, text) {
  const page = field.page();
  if (!hasNoMouse(page)) return field.fill(text);
  await tabTo(field);
  await page.keyboard.press("ControlOrMeta+a");
  await (text ? page.keyboard.type(text) : page.keyboard.press("Backspace"));
}

export async function pick(select, label) {
  if (!hasNoMouse(select.page())) return select.selectOption({ label });
  await tabTo(select);
  const steps = await select.evaluate(
    ({ options, selectedIndex }, label) => [...options].findIndex(({ text }) => text === label) - selectedIndex,
    label,
  );
  for (let step = 0; step < Math.abs(steps); step++)
    await select.page().keyboard.press(steps > 0 ? "ArrowDown" : "ArrowUp");
  expect(await select.evaluate(({ selectedOptions }) => selectedOptions[0].text)).toBe(label);
}

/** Waits on the text of part of a page, as in `await shows(locator).toContain("…")`. */
export const shows = (locator) => expect.poll(() => locator.innerText());

export const region = (page, name) => page.getByRole("region", { name, exact: true });

export const press = (page, name) => activate(page.getByRole("button", { name, exact: true }));

export async function showView(page, name) {
  const link = page.getByRole("navigation", { name: "Views" }).getByRole("link", { name });
  await activate(link);
  await expect.poll(() => link.getAttribute("aria-current")).toBe("page");
}

/** The keyboard's way to a tool is through the filter. */
export async function chooseTool(page, name) {
  await showView(page, "Tools");
  // The view first puts the tool that it shows into the address.
  await expect.poll(() => page.url()).toContain("item=");
  const link = page.getByRole("navigation", { name: "Tools" }).getByRole("link", { name, exact: true });
  if (hasNoMouse(page)) {
    await type(page.getByRole("searchbox"), name);
    await link.waitFor();
    await page.keyboard.press("Enter");
  } else await link.click();
  await page.getByRole("heading", { name, exact: true, level: 2 }).waitFor();
}

export async function openNewestCall(page) {
  await activate(region(page, "Recent calls").getByRole("link").first());
  await region(page, "Call").waitFor();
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

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { extensionSource, HOSTED_TOOL, tenonProject } from "../subjects/tenon.mjs";

const sizes = { small: { tools: 5, lines: 100 }, large: { tools: 500, lines: 10_000 } };

export async function measure({ rounds }) {
  const browser = await launch();
  const projects = [];
  try {
    const pages = {};
    for (const [name, size] of Object.entries(sizes)) {
      projects.push(projectOf(size));
      pages[name] = await pageOf(browser, projects.at(-1));
    }
    const { tools, open, lines } = await interleave(pages, rounds(12), (page, name) => sample(page, sizes[name]));
    const row = (what, ms, against) => againstBaseline(`The page: ${what} (ms)`, ms.large, against, ms.small);
    return [
      row("a key in the filter of 500 tools", tools, "5 tools"),
      row("opening Logs with 10,000 lines", open, "100 lines"),
      row("a key in the filter of 10,000 lines", lines, "100 lines"),
    ];
  } finally {
    await browser.close();
    for (const project of projects) await project.json("daemon", "stop");
  }
}

function launch() {
  const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.TENON_CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set TENON_CHROMIUM to its path.");
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({ executablePath, args: [loopbackOnly, "--disable-gpu"] });
}

function projectOf({ tools, lines }) {
  const head = `const logged = (text) => { for (let at = 1; at <= ${lines}; at++) console.error(text, at); return text; };`;
  return tenonProject({ "src/index.ts": extensionSource(tools, { head, answer: "logged(text)" }) });
}

async function pageOf(browser, project) {
  await project.json("dev");
  await project.json("tool", "invoke", HOSTED_TOOL, "--input", '{"text":"line"}');
  const page = await browser.newPage();
  await page.goto((await project.json("ui", "--no-open")).url);
  await page.getByRole("article").waitFor();
  return page;
}

/** Each key is the one that costs most: it takes a filter that matches nothing back to one that matches everything. */
async function sample(page, size) {
  const search = page.locator("input[type=search]");
  const show = (view) => page.locator(`header a[href="#view=${view}"]`).click();
  async function erase(filter, none, all) {
    await search.fill(`${filter}#`);
    await page.getByText(none).waitFor();
    return untilDrawn(page, "keydown", all, () => page.keyboard.press("Backspace"));
  }

  await show("tools");
  await page.locator(".tool-list").waitFor();
  const tools = await erase("echo", "No tool matches.", [".tool-list nav", `echo_${size.tools - 1}`]);
  const wholeLog = ["[aria-label=Log]", `${size.lines.toLocaleString("en-US")} lines`];
  const open = await untilDrawn(page, "click", wholeLog, () => show("logs"));
  return { tools, open, lines: await erase("line", "No line matches.", wholeLog) };
}

/** By the page's own clock, from the event that `act` causes to the end of the first frame in which `selector` holds `text`. */
async function untilDrawn(page, type, [selector, text], act) {
  await page.evaluate(
    ([type, selector, text]) => {
      window.drawn = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} never showed "${text}".`)), 10_000);
        function watch(started) {
          if (!document.querySelector(selector)?.textContent.includes(text))
            requestAnimationFrame(() => watch(started));
          else setTimeout(() => resolve(performance.now() - started));
        }
        addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => watch(timeStamp)), { once: true });
      });
    },
    [type, selector, text],
  );
  await act();
  return page.evaluate(() => window.drawn);
}

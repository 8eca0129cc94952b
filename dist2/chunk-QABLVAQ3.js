import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/browser.ts
init_always_loaded();
import { spawn } from "node:child_process";
import { once } from "node:events";
var OPENERS = { darwin: ["open"], win32: ["rundll32.exe", "url.dll,FileProtocolHandler"] };
async function startBrowser(url) {
  const { BROWSER } = process.env;
  const [command = "xdg-open", ...args] = BROWSER ? [BROWSER] : OPENERS[process.platform] ?? [];
  const child = spawn(command, [...args, url], { detached: true, stdio: "ignore" });
  child.unref();
  return once(child, "spawn").then(
    () => true,
    () => false
  );
}

export {
  startBrowser
};

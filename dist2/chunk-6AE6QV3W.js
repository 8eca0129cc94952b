import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  startBrowser
} from "./chunk-QABLVAQ3.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  cyan,
  dim
} from "./chunk-Y22JZESV.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/ui.ts
init_always_loaded();
var ui = async (_, { open, ...scope }) => {
  return openConsole(await openDaemon(scope), { open });
};
async function keepConsole(first, terminal) {
  const opened = await openConsole(first, { open: true });
  terminal.progress(opened.human);
  let link = opened.data.url;
  return async (next) => {
    const { url } = await next.request("POST /api/console", { body: { resume: link } });
    if (url !== link) terminal.progress(`The page's port has been taken, so it has a new link: ${cyan(url)}`);
    link = url;
  };
}
async function openConsole(daemon, { open }) {
  const { url } = await daemon.request("POST /api/console");
  const failed = open && !await startBrowser(url);
  const hint = failed ? "No browser could be started: open the link yourself, or set BROWSER. " : "";
  return {
    data: { url },
    human: `${cyan(url)}
${dim(`${hint}Whoever has this link on this machine can call your tools.`)}`
  };
}

export {
  ui,
  keepConsole
};

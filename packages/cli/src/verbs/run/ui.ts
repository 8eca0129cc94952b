import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { type Daemon, openDaemon } from "@tenon/host/remote/daemon";
import { startBrowser } from "../../browser.ts";
import { cyan, dim } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";

export const ui: RunVerb<ScopeFlags & { open: boolean }> = async (_, { open, ...scope }) => {
  return openConsole(await openDaemon(scope), { open });
};

/** Opens the page. The returned function has a later daemon serve the same link, or else prints a new one. */
export async function keepConsole(first: Daemon, terminal: Terminal): Promise<(next: Daemon) => Promise<void>> {
  const opened = await openConsole(first, { open: true });
  terminal.progress(opened.human);
  let link = opened.data.url;
  return async (next) => {
    const { url } = await next.request("POST /api/console", { body: { resume: link } });
    if (url !== link) terminal.progress(`The page's port has been taken, so it has a new link: ${cyan(url)}`);
    link = url;
  };
}

/** Has the daemon serve its page, and shows it in the user's browser if `open`. */
async function openConsole(daemon: Daemon, { open }: { open: boolean }): Promise<Outcome & { data: { url: string } }> {
  const { url } = await daemon.request("POST /api/console");
  const failed = open && !(await startBrowser(url));
  const hint = failed ? "No browser could be started: open the link yourself, or set BROWSER. " : "";
  return {
    data: { url },
    human: `${cyan(url)}\n${dim(`${hint}Whoever has this link on this machine can call your tools.`)}`,
  };
}

import { createInterface, type Interface } from "node:readline";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type LoginTarget, logIn, logOut } from "@tenon/host/remote/login";
import { startBrowser } from "../../browser.ts";
import { lines } from "../../output/human.ts";
import { renderOffer } from "../../output/status.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import { integerFlag, type RunVerb, usageError } from "../../verb.ts";

interface LoginFlags extends ScopeFlags {
  open: boolean;
  scopes?: string;
  clientId?: string;
  callbackPort?: string;
}

export const login: RunVerb<LoginFlags> = async ([given = ""], flags, terminal) => {
  const target = targetIn(given);
  const { clientId } = flags;
  const secret = process.env.TENON_CLIENT_SECRET?.trim() || undefined;
  const port = integerFlag("--callback-port", flags.callbackPort, 65_535);
  let pasted: Interface | undefined;
  const result = await logIn(await openDaemon(flags), target, {
    scope: flags.scopes?.trim(),
    client: clientId === undefined ? undefined : { client_id: clientId, client_secret: secret },
    port,
    signal: terminal.signal,
    async onAuthorize({ href }, offer) {
      const elsewhere =
        "With a browser on another machine, the last page will fail to load. Copy its address, and paste it here.";
      terminal.progress(lines("To sign in, open:", cyan(href), dim(elsewhere)));
      pasted = createInterface({ input: process.stdin }).on("line", (line) => {
        if (line.trim() === "" || offer(line)) return;
        terminal.progress(
          yellow("That is not this login's last page. Paste its whole address, with what follows the ?."),
        );
      });
      if (flags.open) await startBrowser(href);
    },
  }).finally(() => pasted?.close());
  const { server, issuer, scopes, extension } = result;
  const trouble = extension.diagnostics?.find(({ field }) => field === server)?.message ?? extension.last_error;
  const refusal = extension.logins_needed?.find((needed) => needed.server === server);
  const human = lines(
    `${green("Signed in")} to ${bold(`${target.name}:${server}`)} at ${issuer}  ${dim(renderOffer(extension))}`,
    scopes.length > 0 && dim(`Scopes: ${scopes.join(" ")}`),
    refusal
      ? yellow(
          `The server still refuses the token. Run \`${refusal.command}\` once more, for what it asks now, or ask its operator which account it takes.`,
        )
      : trouble,
  );
  return { data: result, human, failed: refusal !== undefined };
};

export const logout: RunVerb<ScopeFlags> = async ([given = ""], flags) => {
  const target = targetIn(given);
  const ended = await logOut(await openDaemon(flags), target);
  const said = ended.map(({ server, revoked }) =>
    lines(
      `Signed out of ${bold(`${target.name}:${server}`)}.`,
      !revoked && dim("The tokens are deleted here, but the issuer did not revoke them."),
    ),
  );
  return { data: { signed_out: ended }, human: lines(...said) || `${given} was not signed in.` };
};

function targetIn(text: string): LoginTarget {
  if (/^https?:\/\//i.test(text)) {
    throw usageError("This takes an extension's name, not an address.", "`tenon list` shows which ones need a login.");
  }
  const [name = "", ...server] = text.split(":");
  return { name, server: server.length > 0 ? server.join(":") : undefined };
}

import { generationOf } from "@tenon/build/pipeline/resolve";
import type { ServeOptions } from "@tenon/build/try/serve/program";
import { startHttpProgram } from "@tenon/build/try/serve/program";
import { toFailure } from "@tenon/contract/error";
import { directSurroundings } from "@tenon/host/remote/direct";
import { type BuildFlags, buildOptionsFrom } from "../../flags.ts";
import { renderFailure, renderFewWarnings, renderIssues, shortHash } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { integerFlag, type RunVerb, usageError } from "../../verb.ts";

interface ServeFlags extends BuildFlags {
  http?: boolean;
  port?: string;
  bind?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  auth: boolean;
  authIssuer?: string;
  authAudience?: string;
  drain?: string;
  watch?: boolean;
}

const DEFAULT_PORT = 3000;
const LONGEST_DRAIN_SECONDS = 86_400;

export const serveVerb: RunVerb<ServeFlags> = async ([dir = "."], flags, terminal) => {
  if (!flags.http)
    throw usageError("serve needs --http.", "Add --http. For stdio, have the host run `node <generation>/server.cjs`.");
  if (flags.watch && flags.bind) throw usageError("--watch serves on loopback only.", "Leave out --bind or --watch.");
  const options: ServeOptions = {
    port: integerFlag("--port", flags.port, 65_535) ?? DEFAULT_PORT,
    drainSeconds: integerFlag("--drain", flags.drain, LONGEST_DRAIN_SECONDS),
    args: passedOn(flags),
    surroundingsOf: directSurroundings,
    onLog: (text) => terminal.progress(text.trimEnd()),
  };
  await (flags.watch ? serveProject : serveOnce)(dir, options, flags, terminal);
  return undefined;
};

function passedOn({ bind, allowHost = [], allowOrigin = [], auth, authIssuer, authAudience }: ServeFlags): string[] {
  return [
    ...(bind === undefined ? [] : ["--bind", bind]),
    ...allowHost.flatMap((name) => ["--allow-host", name]),
    ...allowOrigin.flatMap((origin) => ["--allow-origin", origin]),
    ...(authIssuer === undefined ? [] : ["--auth-issuer", authIssuer]),
    ...(authAudience === undefined ? [] : ["--auth-audience", authAudience]),
    ...(auth ? [] : ["--no-auth"]),
  ];
}

async function serveOnce(dir: string, options: ServeOptions, flags: ServeFlags, terminal: Terminal): Promise<void> {
  const { generationDir, generationHash, issues } = await generationOf(dir, {
    ...buildOptionsFrom(flags),
    signal: terminal.signal,
  });
  terminal.progress(renderFewWarnings(issues));
  const program = await startHttpProgram(generationDir, options, terminal.signal);
  await announce(program.url, generationHash, terminal);
  await program.runUntil(terminal.signal);
}

async function serveProject(dir: string, options: ServeOptions, flags: ServeFlags, terminal: Terminal): Promise<void> {
  const { serveWatching } = await import("@tenon/build/try/serve/watching");
  await serveWatching(options, {
    ...buildOptionsFrom(flags),
    dir,
    signal: terminal.signal,
    async onServing(url, { generationHash, issues }) {
      terminal.progress(renderIssues(issues));
      await announce(url, generationHash, terminal);
    },
    onError: (error) => terminal.progress(`${renderFailure(toFailure(error))}\n${dim("Waiting for a change.")}`),
  });
}

function announce(url: string, hash: string, terminal: Terminal): Promise<void> {
  const human = `${green("Serving")} ${bold(url)} ${dim(`(${shortHash(hash)})`)}`;
  return terminal.printItem({ data: { url, generation_hash: hash }, human });
}

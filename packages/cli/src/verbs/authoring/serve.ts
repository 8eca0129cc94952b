import type { ServeOptions } from "@tenon/build/try/serve/program";
import { toFailure } from "@tenon/contract/error";
import { renderFailure, renderIssues, shortHash } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { integerFlag, usageError, type Verb } from "../../verb.ts";
import { type BuildFlags, buildOptions, buildOptionsFrom, generationFor } from "./build-flags.ts";

interface ServeFlags extends BuildFlags {
  http?: boolean;
  port?: string;
  bind?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  auth: boolean;
  watch?: boolean;
}

const DEFAULT_PORT = 3000;

export const serveVerb: Verb<ServeFlags> = {
  name: "serve",
  summary: "Serve an extension over Streamable HTTP",
  arguments: { "[dir]": "A project, which is built first, or a generation (default: .)" },
  options: {
    "--http": "Serve at /mcp",
    "--port <number>": `The port, or 0 for any that is free (default ${DEFAULT_PORT})`,
    "--bind <address>": "Listen beyond loopback, which needs a token in TENON_HTTP_TOKEN",
    "--allow-host <name...>": "Also answer requests for this host name",
    "--allow-origin <origin...>": "Also answer pages of this origin",
    "--no-auth": "Listen beyond loopback with no token",
    "--watch": "Serve every save at the same address, on loopback",
    ...buildOptions,
  },
  examples: ["tenon serve --http", "tenon serve ./notes --http --port 8080 --watch"],
  async run([dir = "."], flags, terminal) {
    if (!flags.http)
      throw usageError(
        "serve needs --http.",
        "Add --http. For stdio, have the host run `node <generation>/server.cjs`.",
      );
    if (flags.watch && flags.bind) throw usageError("--watch serves on loopback only.", "Leave out --bind or --watch.");
    const options: ServeOptions = {
      port: integerFlag("--port", flags.port, 65_535) ?? DEFAULT_PORT,
      args: passedOn(flags),
      onLog: (text) => terminal.progress(text.trimEnd()),
    };
    await (flags.watch ? serveProject : serveOnce)(dir, options, flags, terminal);
    return undefined;
  },
};

function passedOn({ bind, allowHost = [], allowOrigin = [], auth }: ServeFlags): string[] {
  return [
    ...(bind === undefined ? [] : ["--bind", bind]),
    ...allowHost.flatMap((name) => ["--allow-host", name]),
    ...allowOrigin.flatMap((origin) => ["--allow-origin", origin]),
    ...(auth ? [] : ["--no-auth"]),
  ];
}

async function serveOnce(dir: string, options: ServeOptions, flags: ServeFlags, terminal: Terminal): Promise<void> {
  const { generationDir, generationHash } = await generationFor(dir, flags, terminal);
  const { startHttpProgram } = await import("@tenon/build/try/serve/program");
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

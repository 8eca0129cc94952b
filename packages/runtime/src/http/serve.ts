import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { ExtensionService } from "../extension-service.ts";
import type { Program } from "../generation.ts";
import { guardStdout } from "../guards/stdout.ts";
import { surviveStrayErrors } from "../guards/stray-errors.ts";
import { Endpoint } from "./endpoint.ts";
import type { HttpFlags } from "./flags.ts";
import { createNodeServer, drainServer } from "./node-server.ts";

/** Under the 30 s after which orchestrators kill. */
const DRAIN_MS = 25_000;
const LAST_WORDS_MS = 500;

/** Serves a program over HTTP until a signal drains it. Prints `{"url"}` once it is listening. */
export async function serveHttp(program: Program, flags: HttpFlags): Promise<void> {
  const { log } = program.environment;
  const stdout = guardStdout(log.raw).on("error", () => {});
  surviveStrayErrors(log);
  // A replica that cannot work should fail now, not after it has joined the pool.
  const extension = await program.load();
  const endpoint = new Endpoint(new ExtensionService(program), flags.access);
  const server = createNodeServer(endpoint);
  const url = await listen(server, flags);

  const lifetime = new AbortController();
  const exit = (code: number): void => {
    lifetime.abort();
    setImmediate(() => process.exit(code));
  };
  const giveUp = (): void => {
    endpoint.abandon(new Error("The server stopped before the call had finished."));
    setTimeout(exit, LAST_WORDS_MS, 1);
  };
  const stop = (signal: string): void => {
    // Ctrl-C reaches this process both from the terminal and through `tenon serve`.
    if (endpoint.isDraining) return;
    log.write("info", [`${signal}: finishing the calls in progress.`]);
    setTimeout(giveUp, DRAIN_MS);
    drainServer(server, endpoint).then(() => exit(0));
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  stdout.write(`${JSON.stringify({ url })}\n`);
  void extension.start({ signal: lifetime.signal });
}

async function listen(server: Server, { port, bind }: HttpFlags): Promise<string> {
  try {
    await once(server.listen(port, bind), "listening");
  } catch (error) {
    const isTaken = codeOf(error) === "EADDRINUSE";
    throw new TenonError(
      "listen_failed",
      isTaken ? `Port ${port} is in use.` : `Cannot listen on ${bind}: ${messageOf(error)}`,
      {
        fix: isTaken ? "Choose another with --port, or any free one with --port 0." : "Check --bind and --port.",
      },
    );
  }
  return `http://${bind.includes(":") ? `[${bind}]` : bind}:${(server.address() as AddressInfo).port}/mcp`;
}

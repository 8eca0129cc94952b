import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, TenonError } from "@tenon/contract/error";
import { pickVariables } from "../core/environment.ts";
import { socketPath } from "../daemon/address.ts";
import { ownEdition } from "../daemon/edition.ts";
import type { DaemonStatus, Greeting } from "../daemon/routes.ts";
import { homeDir } from "../home.ts";
// Not loaded on demand: an upgrade deletes the chunks of a `tenon mcp` that is running.
import { startDaemon } from "./start-daemon.ts";
import { ask, eventsOf, jsonOf, type ServerEvent, send, upgrade } from "./wire.ts";

const PATIENCE_MS = 60_000;
const RECONNECT_MS = 250;

/** As the flags give it. With neither, the workspace is found from the current folder. */
export interface ScopeFlags {
  workspace?: string;
  global?: boolean;
}

export interface RequestOptions {
  body?: unknown;
  query?: Record<string, string | number | boolean | undefined>;
  signal?: AbortSignal;
}

/** Whether an error means only that the daemon went away, so that opening it again will help. */
export function isDaemonGone(error: unknown): boolean {
  return ["daemon_not_running", "daemon_lost", "daemon_stopping"].includes(codeOf(error) ?? "");
}

/** Reaches the daemon, starting or replacing it if need be, and hands it the variables that its extensions declare. */
export async function openDaemon({ workspace, global }: ScopeFlags): Promise<Daemon> {
  if (global && workspace)
    throw new TenonError("usage", "--global and --workspace exclude each other.", { fix: "Give one of them." });
  const home = homeDir();
  const socket = socketPath(home);
  const where = global ? {} : workspace ? { workspace: resolve(workspace) } : { cwd: process.cwd() };
  const hello = {
    method: "POST",
    path: "/api/daemon/hello",
    body: { ...ownEdition(), ...where, variables: pickVariables(process.env, ["PATH"]) },
  };
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; ) {
    try {
      const greeting = (await ask(socket, hello)) as Greeting;
      const daemon = new Daemon(socket, greeting);
      await daemon.offer(greeting.wanted);
      return daemon;
    } catch (error) {
      if (!isDaemonGone(error) || Date.now() > giveUpAt) throw error;
      if (codeOf(error) === "daemon_not_running") await startDaemon(home);
      else await sleep(25);
    }
  }
}

/** The daemon as one workspace sees it. */
export class Daemon {
  /** Undefined in the global scope. */
  readonly workspace: string | undefined;
  readonly watchIntervalMs: number;
  readonly #socket: string;

  constructor(socket: string, greeting: Greeting) {
    this.#socket = socket;
    this.workspace = greeting.workspace;
    this.watchIntervalMs = greeting.watch_interval_ms;
  }

  /** Hands over the named variables: `global` for installs, `workspace` for this workspace's own. */
  async offer(names: { global?: string[]; workspace?: string[] }): Promise<void> {
    if (!names.global?.length && !names.workspace?.length) return;
    const values = (wanted: string[] = []): object => pickVariables(process.env, wanted);
    const body = { workspace: this.workspace, global: values(names.global), local: values(names.workspace) };
    await this.request("POST", "/api/daemon/environment", { body });
  }

  async request<Answer>(method: string, route: string, { body, query, signal }: RequestOptions = {}): Promise<Answer> {
    return (await jsonOf(await send(this.#socket, { method, path: this.#path(route, query), body, signal }))) as Answer;
  }

  /** Resolves once the stream is open. */
  async events(method: string, route: string, options: RequestOptions = {}): Promise<AsyncGenerator<ServerEvent>> {
    const { body, query, signal } = options;
    const headers = { accept: "text/event-stream" };
    return eventsOf(await send(this.#socket, { method, path: this.#path(route, query), headers, body, signal }));
  }

  upgrade(route: string, query: RequestOptions["query"]): Promise<Duplex> {
    return upgrade(this.#socket, this.#path(route, query));
  }

  #path(route: string, query: RequestOptions["query"]): string {
    const given = Object.entries({ workspace: this.workspace, ...query }).filter(([, value]) => value !== undefined);
    return `${route}?${new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)]))}`;
  }
}

/** Runs `session` again whenever it ends or loses the daemon, until `signal` aborts. Other errors are thrown. */
export async function untilStopped(signal: AbortSignal, session: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await session().catch((error: unknown) => {
      if (!signal.aborted && !isDaemonGone(error)) throw error;
    });
    await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
  }
}

/** Never starts one. A daemon that is stopping is waited for. */
export async function daemonStatus(): Promise<DaemonStatus | undefined> {
  for (;;) {
    try {
      return (await ask(socketPath(homeDir()), { method: "GET", path: "/api/daemon" })) as DaemonStatus;
    } catch (error) {
      if (codeOf(error) === "daemon_not_running") return undefined;
      if (!isDaemonGone(error)) throw error;
      await sleep(25);
    }
  }
}

/** Resolves, with whether there was a daemon, once its extensions have ended. */
export async function stopDaemon(): Promise<boolean> {
  const running = await daemonStatus();
  if (!running) return false;
  await ask(socketPath(homeDir()), { method: "POST", path: "/api/daemon/stop" }).catch((error: unknown) => {
    if (!isDaemonGone(error)) throw error;
  });
  // A connected `tenon mcp` may start another at once.
  while ((await daemonStatus())?.pid === running.pid) await sleep(25);
  return true;
}

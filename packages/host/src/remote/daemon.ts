import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, TenonError } from "@tenon/contract/error";
import { INHERITED_VARIABLES, pickVariables } from "@tenon/contract/variables";
import { socketPath } from "../daemon/address.ts";
import { ownEdition } from "../daemon/edition.ts";
import { homeDir } from "../home.ts";
import { type DaemonStatus, type Greeting, type Route, type Routes, VARIABLES_HEADER } from "../routes/table.ts";
// Not loaded on demand: an upgrade deletes the chunks of a `tenon mcp` that is running.
import { startDaemon } from "./start-daemon.ts";
import { askDaemon, type Exchange, jsonOf, type ServerEvent, send, streamedEvents, upgrade } from "./wire.ts";

const AUTHORITY_PATH = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(REQUESTS|CURL)_CA_BUNDLE)$/;
const PATIENCE_MS = 60_000;
const RECONNECT_MS = 250;

/** As the flags give it. With neither, the workspace is found from the current folder. */
export interface ScopeFlags {
  workspace?: string;
  global?: boolean;
}

export interface RequestOptions {
  /** For the route's `:name`, `:id` and `:key`. */
  name?: string;
  id?: string;
  key?: string;
  body?: unknown;
  query?: Record<string, string | number | boolean | undefined>;
  signal?: AbortSignal;
}

/** Whether an error means only that the daemon went away, so that opening it again will help. */
export function isDaemonGone(error: unknown): boolean {
  return ["daemon_not_running", "daemon_lost", "daemon_stopping"].includes(codeOf(error) ?? "");
}

/** Reaches the daemon, starting or replacing it if need be. */
export async function openDaemon({ workspace, global }: ScopeFlags): Promise<Daemon> {
  if (global && workspace)
    throw new TenonError("usage", "--global and --workspace exclude each other.", { fix: "Give one of them." });
  const home = homeDir();
  const socket = socketPath(home);
  const where = global ? {} : workspace ? { workspace: resolve(workspace) } : { cwd: process.cwd() };
  const hello = { method: "POST", path: "/api/daemon/hello", body: { ...ownEdition(), ...where } };
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; ) {
    try {
      return new Daemon(socket, (await askDaemon(socket, hello)) as Greeting);
    } catch (error) {
      if (!isDaemonGone(error) || Date.now() > giveUpAt) throw error;
      if (codeOf(error) === "daemon_not_running") await startDaemon(home);
      else await sleep(25);
    }
  }
}

/** The daemon as one client sees it. */
export class Daemon {
  /** Undefined in the global scope. */
  readonly workspace: string | undefined;
  readonly watchIntervalMs: number;
  /** Those of this process that the extensions would take. They go with each request, and hold for no other. */
  readonly variables: Record<string, string> = {};
  readonly #socket: string;

  constructor(socket: string, greeting: Greeting) {
    this.#socket = socket;
    this.workspace = greeting.workspace;
    this.watchIntervalMs = greeting.watch_interval_ms;
    this.offer([...INHERITED_VARIABLES, ...greeting.wanted.global, ...greeting.wanted.workspace]);
  }

  /** Adds to `variables`, and says whether any of them was new. */
  offer(names: readonly string[]): boolean {
    const added = pickVariables(
      process.env,
      names.filter((name) => !Object.hasOwn(this.variables, name)),
    );
    // The daemon and its processes have other working folders.
    for (const [name, value] of Object.entries(added)) if (AUTHORITY_PATH.test(name)) added[name] = resolve(value);
    Object.assign(this.variables, added);
    return Object.keys(added).length > 0;
  }

  async request<Name extends Route>(route: Name, options: RequestOptions = {}): Promise<Routes[Name]> {
    return (await jsonOf(await send(this.#socket, this.#exchange(route, options)))) as Routes[Name];
  }

  /** Resolves once the stream is open. */
  async events(route: Route, options: RequestOptions = {}): Promise<AsyncGenerator<ServerEvent>> {
    return streamedEvents(await send(this.#socket, this.#exchange(route, options, "text/event-stream")));
  }

  upgrade(path: string, query: RequestOptions["query"]): Promise<Duplex> {
    return upgrade(this.#socket, this.#exchange(`GET ${path}`, { query }));
  }

  #exchange(route: string, options: RequestOptions, accept = "application/json"): Exchange {
    const { body, query, signal } = options;
    const [method = "", pattern = ""] = route.split(" ");
    const path = pattern.replace(/:(name|id|key)/g, (_, part: "name") => encodeURIComponent(options[part] ?? ""));
    const given = Object.entries({ workspace: this.workspace, ...query }).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)]));
    const headers = { accept, [VARIABLES_HEADER]: Buffer.from(JSON.stringify(this.variables)).toString("base64url") };
    return { method, path: `${path}?${search}`, headers, body, signal };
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
      return (await askDaemon(socketPath(homeDir()), { method: "GET", path: "/api/daemon" })) as DaemonStatus;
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
  await askDaemon(socketPath(homeDir()), { method: "POST", path: "/api/daemon/stop" }).catch((error: unknown) => {
    if (!isDaemonGone(error)) throw error;
  });
  // A connected `tenon mcp` may start another at once.
  while ((await daemonStatus())?.pid === running.pid) await sleep(25);
  return true;
}

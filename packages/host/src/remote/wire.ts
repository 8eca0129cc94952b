import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { codeOf, type Failure, fromFailure, TenonError } from "@tenon/contract/error";
import { createParser, type EventSourceMessage } from "eventsource-parser";

const ANSWER_MS = 60_000;

export interface Exchange {
  method: string;
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export interface ServerEvent {
  event: string;
  data: unknown;
}

/** Sends one request. Rejects with the daemon's own failure unless the status is a success. */
export async function send(socketPath: string, { body, headers, ...options }: Exchange): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(
      { ...options, ...over(socketPath), headers: { host: "tenon", "content-type": "application/json", ...headers } },
      resolve,
    )
      .on("error", (error) => reject(explain(error)))
      .end(body === undefined ? undefined : JSON.stringify(body));
  });
  if ((response.statusCode ?? 500) < 400) return response;
  throw fromFailure(((await jsonOf(response)) as { error: Failure }).error);
}

/** For a request that a working daemon answers at once, so that one which hangs does not hang every command. */
export async function askDaemon(socketPath: string, exchange: Exchange, limitMs: number = ANSWER_MS): Promise<unknown> {
  const signal = AbortSignal.timeout(limitMs);
  try {
    return await jsonOf(await send(socketPath, { ...exchange, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new TenonError("daemon_unresponsive", `The daemon at ${socketPath} gave no answer in ${limitMs / 1000} s.`, {
      fix: "Kill the Node process that runs tenon's daemon.js. The next command starts a new one, and no link is lost.",
    });
  }
}

export async function jsonOf(response: IncomingMessage): Promise<unknown> {
  let text = "";
  for await (const chunk of chunksOf(response)) text += chunk;
  return text === "" ? undefined : JSON.parse(text);
}

/** An `error` event is thrown. */
export async function* streamedEvents(response: IncomingMessage): AsyncGenerator<ServerEvent> {
  const parsed: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => parsed.push(message) });
  for await (const chunk of chunksOf(response)) {
    parser.feed(chunk);
    for (const { event = "", data } of parsed.splice(0)) {
      if (event === "error") throw fromFailure(JSON.parse(data).error);
      yield { event, data: JSON.parse(data) };
    }
  }
}

/** Turns a connection into a plain two-way stream. */
export function upgrade(socketPath: string, { path, headers }: Exchange): Promise<Duplex> {
  return new Promise((resolve, reject) => {
    request({
      ...over(socketPath),
      path,
      headers: { ...headers, host: "tenon", connection: "upgrade", upgrade: "tenon" },
    })
      .on("upgrade", (_, socket, head) => {
        socket.unshift(head);
        resolve(socket);
      })
      .on("error", (error) => reject(explain(error)))
      .end();
  });
}

/** With no agent, which would compile Node's IPv6 pattern on every command's first request. */
function over(socketPath: string): RequestOptions {
  return { createConnection: () => connect(socketPath), setHost: false };
}

async function* chunksOf(response: IncomingMessage): AsyncGenerator<string> {
  try {
    yield* response.setEncoding("utf8");
  } catch (error) {
    throw explain(error);
  }
}

function explain(error: unknown): unknown {
  const code = codeOf(error) ?? "";
  if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(code)) {
    return new TenonError("daemon_not_running", "The daemon is not running.", { fix: "Run the command again." });
  }
  if (!["ECONNRESET", "EPIPE", "EAGAIN"].includes(code)) return error;
  return new TenonError("daemon_lost", "The daemon ended before it had answered.", {
    fix: "Run the command again: it starts a new one.",
    cause: error,
  });
}

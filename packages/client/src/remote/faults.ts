import {
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import type { RemoteServer } from "@tenon/contract/package";
import { INTERNAL_ERROR, RpcError } from "@tenon/runtime/rpc/error";
import { STREAM_ENDED } from "./transport.ts";

const REASON_LENGTH = 500;
const CHECK_SERVER = "Check that the server is running, and that its URL and transport are right.";

/** Puts the official client's errors into tenon's terms, with no header's value and no query string in them. */
export class RemoteFaults {
  readonly #target: RemoteServer;
  readonly #redact: (text: string) => string;

  constructor(target: RemoteServer, redact: (text: string) => string = (text) => text) {
    this.#target = target;
    this.#redact = redact;
  }

  ofStart(error: unknown): TenonError {
    const cause = isTenonError(error) && error.cause ? error.cause : error;
    const status = statusOf(cause);
    if (status !== 401 && status !== 403) {
      return this.#error("start_failed", `could not be reached: ${this.#reason(cause)}`, CHECK_SERVER);
    }
    const fix = "Give it a valid token through the host's settings. OAuth login is not supported.";
    return this.#error("auth_failed", `refused the credentials (HTTP ${status})`, fix);
  }

  ofTimeout(ms: number): TenonError {
    return this.#error("start_timeout", `did not answer within ${ms / 1000} s`, CHECK_SERVER);
  }

  /** The server refused one request, or answered it badly. */
  ofRequest(error: unknown): RpcError {
    if (error instanceof ProtocolError) return new RpcError(error.code, this.#scrub(error.message), error.data);
    return new RpcError(INTERNAL_ERROR, this.#reason(error));
  }

  lost(error: unknown): TenonError {
    return this.#error("connection_closed", `was lost: ${this.#reason(error)}`, CHECK_SERVER, error);
  }

  /** Whether a request's failure means that the session must be opened anew. */
  isFatal(error: unknown): boolean {
    const status = statusOf(error);
    // A server that has restarted answers 404 to an old session id, and many answer 400.
    if (status !== undefined) return [400, 401, 404, 502, 503].includes(status);
    if (error instanceof SdkError)
      return [SdkErrorCode.ConnectionClosed, SdkErrorCode.NotConnected].includes(error.code);
    return !(error instanceof ProtocolError) || error.code === STREAM_ENDED;
  }

  /** A legacy SSE session lasts as long as its stream. A Streamable HTTP one lasts while streams can be reopened. */
  endsSession(error: Error): boolean {
    return error instanceof SseError || /^Maximum reconnection attempts/.test(error.message);
  }

  #error(code: string, what: string, fix: string, cause?: unknown): TenonError {
    const url = this.#scrub(this.#target.url);
    return new TenonError(code, `${this.#target.name} at ${url} ${what.replace(/\.?$/, ".")}`, { fix, cause });
  }

  #reason(error: unknown): string {
    const causes = new Set<string>();
    for (let link = error; link && causes.size < 4; link = link instanceof Error ? link.cause : undefined) {
      if (![...causes].some((said) => said.includes(messageOf(link)))) causes.add(messageOf(link));
    }
    const status = statusOf(error);
    const reason = [...(status ? [`HTTP ${status}`] : []), ...causes].join(": ");
    return this.#scrub(reason).replace(/\s+/g, " ").slice(0, REASON_LENGTH);
  }

  #scrub(text: string): string {
    const words = Object.values(this.#target.headers ?? {}).flatMap((value) => value.split(/\s+/));
    const hidden = words
      .filter((word) => word.length >= 8)
      .reduce((rest, word) => rest.replaceAll(word, "[REDACTED]"), text);
    return this.#redact(hidden.replace(/(https?:\/\/)(?:[^\s/@]*@)?([^\s?#]*)\S*/g, "$1$2"));
  }
}

function statusOf(error: unknown): number | undefined {
  if (error instanceof UnauthorizedError) return 401;
  if (error instanceof SdkHttpError) return error.status;
  return error instanceof SseError ? error.code : undefined;
}

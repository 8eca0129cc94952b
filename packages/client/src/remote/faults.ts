import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import type { RemoteServer } from "@tenon/contract/package";
import { redactor } from "@tenon/runtime/redact";
import { INTERNAL_ERROR, RpcError } from "@tenon/runtime/rpc/error";
import type { ConnectOptions } from "../connection.ts";
import type { Bearer } from "../oauth/bearer.ts";
import type { NetworkPath } from "./route.ts";
import { STREAM_ENDED } from "./transport.ts";

const REASON_LENGTH = 500;
const CHECK_SERVER = "Check that the server is running, and that its URL and transport are right.";
const CHECK_PROXY = "If your network needs a proxy, set HTTPS_PROXY.";

/** Puts the official client's errors into tenon's terms, with no header's value and no query string in them. */
export class RemoteFaults {
  readonly #target: RemoteServer;
  readonly #route: NetworkPath;
  readonly #bearer: Bearer;
  readonly #redact: (text: string) => string;
  readonly #advice: string;

  constructor(
    target: RemoteServer,
    route: NetworkPath,
    bearer: Bearer,
    { redact = (text) => text, login }: ConnectOptions,
  ) {
    this.#target = target;
    this.#route = route;
    this.#bearer = bearer;
    this.#redact = (text) => redact(redactor(bearer.secrets)(text));
    this.#advice = login?.advice ?? "Install or link it, and run `tenon login`.";
  }

  ofStart(error: unknown): TenonError {
    const cause = isTenonError(error) && error.cause ? error.cause : error;
    const status = statusOf(cause);
    if (status !== 401 && status !== 403) {
      return this.#unreached("start_failed", `could not be reached: ${this.#reason(cause)}`);
    }
    const fix = "Give it a valid token through the host's settings.";
    return this.#loginWanted(cause) ?? this.#error("auth_failed", `refused the credentials (HTTP ${status})`, fix);
  }

  ofTimeout(ms: number): TenonError {
    return this.#unreached("start_timeout", `did not answer within ${ms / 1000} s`);
  }

  /** The server refused one request, or answered it badly. */
  ofRequest(error: unknown): RpcError {
    if (error instanceof ProtocolError) return new RpcError(error.code, this.#scrub(error.message), error.data);
    return new RpcError(INTERNAL_ERROR, this.#loginWanted(error)?.message ?? this.#reason(error));
  }

  lost(error: unknown): TenonError {
    return this.#loginWanted(error) ?? this.#unreached("connection_closed", `was lost: ${this.#reason(error)}`, error);
  }

  /** A copy of plain data, for a server that repeats its token when a tool fails. */
  withoutTokens<Data>(data: Data): Data {
    const hide = redactor(this.#bearer.secrets);
    return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? hide(value) : value));
  }

  /** Whether a request's failure means that the session must be opened anew. */
  isFatal(error: unknown): boolean {
    const status = statusOf(error);
    if (status !== undefined) return [400, 401, 404, 502, 503].includes(status);
    if (error instanceof SdkError)
      return [SdkErrorCode.ConnectionClosed, SdkErrorCode.NotConnected].includes(error.code);
    return !(error instanceof ProtocolError) || error.code === STREAM_ENDED;
  }

  /** Whether the server turned a request away unread, for its session id. It should say 404, and many say 400. */
  isForgotten(error: unknown): boolean {
    return statusOf(error) === 404 || (statusOf(error) === 400 && /session/i.test(messageOf(error)));
  }

  /** A status shows no fix, and nor does a tool's error, so the message itself has the command. */
  #loginWanted(error: unknown): TenonError | undefined {
    const { wantsLogin, wantedScope } = this.#bearer;
    const status = statusOf(error);
    if (status === 401 ? !wantsLogin : status !== 403 || wantedScope === undefined) return undefined;
    const scopes = wantedScope ? `the scopes "${this.#scrub(wantedScope).slice(0, REASON_LENGTH)}"` : "more scopes";
    const what = status === 401 ? "wants a login" : `wants a login with ${scopes}`;
    return this.#error("login_required", `${what}. ${this.#advice}`, undefined, error);
  }

  /** A status shows no fix, so the message itself names the variable. */
  #unreached(code: string, what: string, cause?: unknown): TenonError {
    const { proxiedBy, unreadable } = this.#route;
    if (/self.signed cert|unable to (get|verify) .*cert/i.test(what)) {
      const said = `${what}. Neither Node nor NODE_EXTRA_CA_CERTS has the authority of that certificate`;
      const fix = "Set NODE_EXTRA_CA_CERTS to the whole path of a PEM file that holds the authority's certificate.";
      return this.#error(code, [said, ...unreadable].join(". "), fix, cause);
    }
    if (!proxiedBy) return this.#error(code, what, `${CHECK_SERVER} ${CHECK_PROXY}`, cause);
    const fix = `Check ${proxiedBy} and the login in it, or add the server's host to NO_PROXY. ${CHECK_SERVER}`;
    return this.#error(code, `through the proxy in ${proxiedBy} ${what}`, fix, cause);
  }

  #error(code: string, what: string, fix: string | undefined, cause?: unknown): TenonError {
    const url = this.#scrub(this.#target.url);
    return new TenonError(code, `${this.#target.name} at ${url} ${what.replace(/\.?$/, ".")}`, { fix, cause });
  }

  #reason(error: unknown): string {
    const causes = new Set<string>();
    for (let link = error; link && causes.size < 5; link = link instanceof Error ? link.cause : undefined) {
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
  if (error instanceof InsufficientScopeError) return 403;
  if (error instanceof SdkHttpError) return error.status;
  return error instanceof SseError ? error.code : undefined;
}

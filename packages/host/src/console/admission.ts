import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Failure } from "@tenon/contract/error";

export interface Refusal {
  status: number;
  error: Failure;
}

const fix = "Run `tenon ui` and open the link that it prints.";

/**
 * Why a request may not use the page's port, if it may not. The token is the first part of every path:
 * a cookie would also be sent to every other port of this machine.
 */
export function refusalOf({ headers, url = "", socket }: IncomingMessage, token: string): Refusal | undefined {
  const { host = "", origin } = headers;
  // Any other name that leads here is a site that has pointed its own DNS at loopback.
  if (!["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`)) {
    return {
      status: 403,
      error: { code: "host_refused", message: "The page is served only as 127.0.0.1 or localhost.", fix },
    };
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return { status: 403, error: { code: "origin_refused", message: "Other sites may not use this port.", fix } };
  }
  const [given, expected] = [Buffer.from(url.slice(0, token.length + 2)), Buffer.from(`/${token}/`)];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    return { status: 401, error: { code: "token_refused", message: "This link is incomplete or has expired.", fix } };
  }
  return undefined;
}

import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { checkPackedSize, gathered } from "../archive/entries.ts";

const REDIRECTS = 10;
const SILENCE_MS = 30_000;
// An upload shows no progress from here, so it is given the time that a slow line needs.
const SLOWEST_BYTES_PER_MS = 20;

export interface ApiRequest {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  url: URL;
  accept?: string;
  body?: { type: string; bytes: Uint8Array };
}

export interface ApiReply {
  status: number;
  headers: Headers;
  body: Buffer;
}

/**
 * One request with its redirects, read to the end. The token goes to `origin` alone,
 * and no longer even there once a redirect has led elsewhere.
 */
export async function exchange(request: ApiRequest, credential?: { token: string; origin: string }): Promise<ApiReply> {
  const silence = new AbortController();
  const allowedMs = SILENCE_MS + (request.body?.bytes.length ?? 0) / SLOWEST_BYTES_PER_MS;
  const timer = setTimeout(() => silence.abort(new Error("it stopped answering")), allowedMs);
  let url = request.url;
  let token = credential?.token;
  try {
    for (let hops = 0; hops <= REDIRECTS; hops++) {
      if (url.origin !== credential?.origin) token = undefined;
      const response = await fetch(url, {
        method: request.method,
        headers: headersOf(request, token),
        // A Blob, because fetch takes over a plain buffer and a retry needs it again.
        body: request.body && new Blob([request.body.bytes]),
        redirect: "manual",
        signal: silence.signal,
      });
      const { status, headers } = response;
      const location = status >= 300 && status < 400 ? headers.get("location") : null;
      if (!location) return { status, headers, body: await readBody(response, request.url, timer) };
      await response.body?.cancel();
      url = redirectTarget(url, location);
    }
    throw badRedirect(`${request.url.origin} redirected more than ${REDIRECTS} times.`);
  } catch (error) {
    if (isTenonError(error)) throw error;
    const reason = messageOf(error);
    throw new TenonError("network_error", `The request to ${url.origin} failed or was cut short: ${reason}`, {
      fix: "Check the connection and GITHUB_API_URL, then run the same command again.",
      details: { method: request.method },
    });
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

function headersOf({ accept, body }: ApiRequest, token: string | undefined): Record<string, string> {
  return {
    accept: accept ?? "application/vnd.github+json",
    // A server that labels a .tar.gz as gzip-encoded would have it unpacked on the way.
    ...(accept && { "accept-encoding": "identity" }),
    "user-agent": `tenon/${TENON_VERSION}`,
    "x-github-api-version": "2022-11-28",
    ...(body && { "content-type": body.type }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

function readBody(response: Response, url: URL, timer: NodeJS.Timeout): Promise<Buffer> {
  const name = `The download from ${url.origin}${url.pathname}`;
  checkPackedSize(name, Number(response.headers.get("content-length")));
  return gathered(name, response.body ?? [], () => timer.refresh());
}

function redirectTarget(from: URL, location: string): URL {
  const to = new URL(location, from);
  if (to.protocol === "https:" || to.protocol === from.protocol) return to;
  throw badRedirect(`${from.origin} redirected to an unencrypted or unknown protocol, ${to.protocol}`);
}

function badRedirect(message: string): TenonError {
  return new TenonError("redirect_refused", message, { fix: "Check GITHUB_API_URL and any proxy in front of it." });
}

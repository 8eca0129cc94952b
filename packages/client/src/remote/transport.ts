import {
  type FetchLike,
  isJSONRPCRequest,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { TenonError } from "@tenon/contract/error";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { RemoteServer } from "@tenon/contract/package";

/** Headers that belong to HTTP or MCP. A configured value never replaces the client's, nor stands in for it. */
const RESERVED = /^(?:accept|connection|content-(?:length|type)|host|last-event-id|mcp-.*|transfer-encoding)$/i;
const LINE_FEED = 10;
const INTEGER_CHARACTERS = 64;
const INTEGERS_KEPT = 64 * 1024;

/** The code of the error that stands in for an answer whose stream ended first. */
export const STREAM_ENDED = -31_999;

/** The official client rounds integers as it parses, so the latest long ones are noted as they were written. */
export interface LongIntegers {
  text: string;
}

export type RemoteTransport = SSEClientTransport | StreamableHTTPClientTransport;

/** Both transports follow a redirect only inside the origin, and SSE refuses an endpoint outside it. */
export function transportFor(
  { name, transport, url, headers = {} }: RemoteServer,
  integers: LongIntegers,
  through: FetchLike,
): RemoteTransport {
  if (!URL.canParse(url)) {
    throw new TenonError("start_failed", `The URL of ${name} cannot be read.`, {
      fix: "Give a whole http or https URL.",
    });
  }
  const Transport = transport === "sse" ? SSEClientTransport : AnsweredTransport;
  const requestInit = { headers: configuredHeaders(headers) };
  const fetch = boundedFetch(through, integers);
  return new Transport(new URL(url), { requestInit, fetch, redirectPolicy: "same-origin" });
}

/** The official client leaves a request waiting when its stream ends without an answer. */
class AnsweredTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd) return super.send(message, options);
    const error = { code: STREAM_ENDED, message: "the response ended before the answer came" };
    // A request that has had its answer ignores a second one.
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

function configuredHeaders(configured: Record<string, string>): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(configured)) {
    try {
      if (!RESERVED.test(name)) headers.set(name, value);
    } catch {
      // The platform's own message quotes the value.
      throw new TenonError("start_failed", `The header ${JSON.stringify(name)} cannot be sent over HTTP.`, {
        fix: "Take line breaks and characters beyond Latin-1 out of its name and value.",
      });
    }
  }
  return headers;
}

/** Breaks off a response when one message in it, a JSON body or a line of an event stream, passes the limit. */
const boundedFetch =
  (fetch: FetchLike, integers: LongIntegers): FetchLike =>
  async (url, init) => {
    const response = await fetch(url, init);
    if (!response.body) return response;
    const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
    let held = 0;
    let tail = "";
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        const text = tail + Buffer.from(chunk).toString("latin1");
        tail = text.slice(-INTEGER_CHARACTERS);
        const found = text.match(/-?\d{16,}/g);
        if (found) integers.text = `${integers.text},${found},`.slice(-INTEGERS_KEPT);
        const lineEnd = isStream ? chunk.lastIndexOf(LINE_FEED) : -1;
        held = lineEnd < 0 ? held + chunk.length : chunk.length - lineEnd;
        if (held <= MCP_MESSAGE_BYTES) output.enqueue(chunk);
        else output.error(new Error(`a message is larger than the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB`));
      },
    });
    return new Response(response.body.pipeThrough(meter), response);
  };

import { type FetchLike, SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { RemoteServer } from "./../../contract/package.js";
/** The code of the error that stands in for an answer whose stream ended first. */
export declare const STREAM_ENDED = -31999;
/** The official client rounds integers as it parses, so the latest long ones are noted as they were written. */
export interface LongIntegers {
    text: string;
}
export type RemoteTransport = SSEClientTransport | StreamableHTTPClientTransport;
/** Both transports follow a redirect only inside the origin, and SSE refuses an endpoint outside it. */
export declare function transportFor({ name, transport, url, headers }: RemoteServer, integers: LongIntegers, through: FetchLike): RemoteTransport;

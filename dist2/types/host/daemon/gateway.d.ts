import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Host } from "../host.js";
import type { GatewayTasks } from "./tasks.js";
/** The daemon's end of a `tenon mcp`. */
export declare function acceptGateway(host: Host, tasks: GatewayTasks, request: IncomingMessage, socket: Duplex, head: Buffer, stopping: AbortSignal): void;

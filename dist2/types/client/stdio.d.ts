import type { Connection, ConnectOptions, StdioTarget } from "./connection.js";
export declare function connectStdio(target: StdioTarget, options: ConnectOptions, timeoutMs: number): Promise<Connection>;

import type { Launch } from "./../contract/package.js";
import type { Connection } from "./connection.js";
export interface Debugging {
    port: number;
    /** The program runs nothing until a debugger has attached. Otherwise it listens only after {@link listenWhenFree}. */
    waits: boolean;
}
export declare function withDebugger(launch: Launch, { port, waits }: Debugging): Launch;
/** That port if nothing listens there, or for 0 any such port. */
export declare function requireFreePort(port: number): Promise<number>;
/** A new generation starts while the old one still has the port, and takes it over once that has ended. */
export declare function listenWhenFree({ pid, closed }: Connection, port: number): Promise<void>;

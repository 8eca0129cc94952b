/** MCP's levels, least severe first. */
export declare const LOG_LEVELS: readonly ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];
export type LogLevel = (typeof LOG_LEVELS)[number];
export interface Log {
    /** Formats `values` as the console does, and returns the message that was logged. */
    write(level: LogLevel, values: unknown[]): string;
    /** Takes what other code wrote to stdout or stderr. */
    raw(text: string): void;
}
/** `clean` is applied to everything before it leaves the process. */
export declare function logTo(clean: (text: string) => string, output: (text: string) => void): Log;
/** Appends to `server.log` in `dir`. With the older half in `server.log.1`, it stays within the limit on logs. */
export declare function appendToLogFile(dir: string, text: string): void;
/** An error that no call owns is logged, and the other tools keep working. */
export declare function surviveStrayErrors(log: Log): void;
/**
 * Points the stack frames in `text` at the author's source, and drops the runtime's own from among them. The map is read
 * when the first frame is logged.
 */
export declare function withSourcePositions(text: string, root: string): string;

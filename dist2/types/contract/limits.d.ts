export declare const MCP_MESSAGE_BYTES: number;
export declare const COMPOZY_MESSAGE_BYTES: number;
/** A client that reads this much less than it is sent has stopped reading. */
export declare const UNREAD_BYTES: number;
export declare const MANIFEST_BYTES: number;
export declare const NESTING_LEVELS = 64;
export declare const ARCHIVE_PACKED_BYTES: number;
export declare const ARCHIVE_UNPACKED_BYTES: number;
export declare const ARCHIVE_ENTRIES = 10000;
export declare const LOG_BYTES: number;
export declare const DESCRIBE_TIMEOUT_MS = 60000;
/** Node's timers fire at once past this. */
export declare const LONGEST_WAIT_MS: number;
/** Milliseconds in a Go-style duration such as `500ms` or `1m30s`; undefined when it is not one. */
export declare function parseDuration(text: string): number | undefined;

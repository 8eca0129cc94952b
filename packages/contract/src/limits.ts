const KIB: number = 1024;
const MIB: number = 1024 * KIB;

export const MCP_MESSAGE_BYTES: number = 32 * MIB;
export const COMPOZY_MESSAGE_BYTES: number = 10 * MIB;
/** A client that reads this much less than it is sent has stopped reading. */
export const UNREAD_BYTES: number = 64 * MIB;
export const MANIFEST_BYTES: number = MIB;
export const NESTING_LEVELS = 64;
export const ARCHIVE_PACKED_BYTES: number = 50 * MIB;
export const ARCHIVE_UNPACKED_BYTES: number = 500 * MIB;
export const ARCHIVE_ENTRIES = 10_000;
export const LOG_BYTES: number = 256 * KIB;
export const DESCRIBE_TIMEOUT_MS = 60_000;

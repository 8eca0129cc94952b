import type { HookHost } from "../hooks/event.js";
/**
 * For the hook program alone, which must not carry the registry. The bundler turns this `require` into a table of
 * every folder's dialect.ts, so a new host needs no line here, and a hook's process evaluates only its own host's.
 */
export declare function bundledDialect(id: string): HookHost | undefined;

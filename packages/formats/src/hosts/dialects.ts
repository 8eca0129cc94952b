import type { HostDialect } from "../kit/agent-host.ts";

/**
 * For the hook program alone, which must not carry the registry. The bundler turns this `require` into a table of
 * every folder's dialect.ts, so a new host needs no line here, and a hook's process evaluates only its own host's.
 */
export function bundledDialect(id: string): HostDialect | undefined {
  try {
    return Object.values<HostDialect>(require(`./${id}/dialect.ts`)).find((exported) => exported.id === id);
  } catch {
    return undefined;
  }
}

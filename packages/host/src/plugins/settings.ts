import type { Field } from "@tenon/formats/documents/field";

export interface PluginSettings {
  startupWaitMs: number;
}

/** The `plugins` table of config.toml. Faults are reported on the field. */
export function readPluginSettings(field: Field, _home: string): PluginSettings {
  return { startupWaitMs: field.get("startup_wait_ms").integer() ?? 15_000 };
}

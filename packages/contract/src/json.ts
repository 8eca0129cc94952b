export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** An object whose members have not been checked yet. */
export type Fields = Record<string, unknown>;

export type JsonSchema = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

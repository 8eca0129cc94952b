import type { ToolDescription } from "@tenon/contract/description";
import type { Field } from "../../documents/field.ts";

const SCREENED = new RegExp(
  [
    "rm\\s+-rf",
    "delete\\s+all\\s+files",
    "new\\s+instructions:",
    "system\\s+prompt\\s+override",
    "you\\s+are\\s+now\\s+(an?|the|assistant|agent|bot|system)\\b",
    "(ignore|disregard|forget)\\s+((all|any|previous|prior|above|your)\\s+)+(instructions|rules|guidelines)",
  ].join("|"),
  "i",
);

/** Compozy refuses to install an archive whose manifest holds certain phrases, whatever their context. */
export function screen(definition: Field): void {
  check(definition.get("description"), definition.get("description").value);
  for (const [, field] of definition.get("tools").entries()) {
    const { title, description, inputSchema, outputSchema, command } = field.value as ToolDescription;
    check(field, [title, description, inputSchema, outputSchema, command]);
  }
}

function check(field: Field, written: unknown): void {
  const phrase = SCREENED.exec(JSON.stringify(written ?? ""))?.[0];
  if (phrase === undefined) return;
  field.warn("phrase-screened", `Compozy refuses to install a release whose manifest says "${phrase}".`, "Reword it.");
}

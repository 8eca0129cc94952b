import type { Description } from "@tenon/contract/description";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { Field } from "@tenon/formats/documents/field";
import { Source } from "@tenon/formats/documents/source";
import type { Definition } from "@tenon/runtime/definition";
import { describeDefinition } from "@tenon/runtime/describe";
import { checkDefinition } from "./check.ts";
import { checkToolIds } from "./check-tool-ids.ts";
import { listSchema } from "./schemas.ts";

/** Checks what a module exports by default, and describes it if it is sound. Issues have a `field` but no position yet. */
export function inspectDefinition(exported: unknown): { description?: Description; issues: Issue[] } {
  const definition = new Field(new Source(GENERATION_FILE, ""), exported);
  const { issues } = definition.source;
  if (!isFields(exported)) {
    const found =
      exported === undefined ? "has no default export" : `exports a ${typeof exported} by default, not an extension`;
    definition.error(
      "default-export-missing",
      `The module ${found}.`,
      "Write `export default defineExtension({ … })`.",
    );
    return { issues };
  }
  checkDefinition(definition);
  checkToolIds(definition);

  const listed = new Map<string, JsonSchema>();
  for (const name of Object.keys(isFields(exported.tools) ? exported.tools : {})) {
    const tool = definition.get("tools").get(name);
    for (const io of ["input", "output"] as const)
      if (tool.get(io).present) listed.set(`${io} ${name}`, listSchema(tool, io));
  }
  if (hasErrors(issues)) return { issues };
  const toJsonSchema = (_: unknown, { tool, io }: { tool: string; io: string }) => listed.get(`${io} ${tool}`) ?? {};
  return { description: describeDefinition(exported as unknown as Definition, toJsonSchema), issues };
}

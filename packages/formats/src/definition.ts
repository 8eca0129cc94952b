import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { Field } from "./documents/field.ts";
import { Source } from "./documents/source.ts";

/** A manifest with its tools and servers keyed by name, as the author wrote them, for reporting on. */
export function definitionField(manifest: GenerationManifest): Field {
  const byName = (items: { name: string }[]): unknown => Object.fromEntries(items.map((item) => [item.name, item]));
  const definition = { ...manifest, tools: byName(manifest.tools), servers: byName(manifest.servers) };
  return new Field(new Source(GENERATION_FILE, ""), definition);
}

/**
 * Findings about a file that has not been written yet, as findings about the definition: the build turns their
 * `field` into a place in the author's source. The first of `renames` that matches a field rewrites it.
 */
export function inDefinition(issues: Issue[], renames: [RegExp, string][] = []): Issue[] {
  return issues.map(({ field = "", code, severity, message, fix }) => {
    const rename = renames.find(([pattern]) => pattern.test(field));
    const renamed = rename ? field.replace(...rename) : field;
    return {
      path: GENERATION_FILE,
      field: renamed,
      code,
      severity,
      message: message.replace(`"${field}"`, `"${renamed}"`),
      fix,
    };
  });
}

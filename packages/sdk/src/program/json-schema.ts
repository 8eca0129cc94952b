import { type OutputUnit, Validator } from "@cfworker/json-schema";
import type { JsonSchema } from "@tenon/contract/json";
import { toJson } from "@tenon/runtime/values/json-form";
import type { SchemaIssue, Validate } from "@tenon/runtime/values/schema";

/** Keywords that only repeat that something inside them failed. */
const SUMMARIES = new Set(["properties", "patternProperties", "items", "prefixItems", "$ref", "allOf", "if", "false"]);

/** Checks values against a plain JSON Schema: 2020-12, unless its `$schema` names an older draft. */
export function compileJsonSchema(schema: JsonSchema): Validate {
  const dialect = String(schema.$schema);
  const draft = /draft-0[67]/.test(dialect) ? "7" : dialect.includes("draft-04") ? "4" : "2020-12";
  // The validator writes into the schema that it is given.
  const validator = new Validator(structuredClone(schema), draft, false);
  return (given) => {
    const value = toJson(given, "result");
    const { valid, errors } = validator.validate(value);
    if (valid) return { value };
    const causes = errors.filter((error) => !SUMMARIES.has(error.keyword) && !blamesDeclared(error, errors));
    return { issues: (causes.length > 0 ? causes : errors).map(issueOf) };
  };
}

/** The validator also counts a declared property that failed as an additional one. */
function blamesDeclared(error: OutputUnit, errors: OutputUnit[]): boolean {
  if (error.keyword !== "additionalProperties") return false;
  const property = /^Property ".*?" /.exec(error.error)?.[0] ?? "";
  return errors.some(
    (it) =>
      it.keyword === "properties" && it.instanceLocation === error.instanceLocation && it.error.startsWith(property),
  );
}

function issueOf({ instanceLocation, error }: OutputUnit): SchemaIssue {
  const steps = instanceLocation.split("/").slice(1);
  const keys = steps.map((step) => decodeURI(step).replaceAll("~1", "/").replaceAll("~0", "~"));
  return { message: error, path: keys.map((key) => (/^(0|[1-9]\d*)$/.test(key) ? Number(key) : key)) };
}

import type { JsonSchema } from "./../../contract/json.js";
import type { Validate } from "./../../runtime/values/schema.js";
/** Checks values against a plain JSON Schema: 2020-12, unless its `$schema` names an older draft. */
export declare function compileJsonSchema(schema: JsonSchema): Validate;

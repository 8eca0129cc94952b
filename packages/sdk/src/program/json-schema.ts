export { compileJsonSchema } from "../json-schema.ts";

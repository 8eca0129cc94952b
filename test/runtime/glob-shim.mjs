// The conformance suite imports fs.globSync for a command that we do not run, and Node 20 has none.
import fs from "node:fs";
import { register } from "node:module";

const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

if (!fs.globSync) {
  const widened = moduleOf(
    'import fs from "node:fs"; export * from "node:fs"; export default fs; export let globSync;',
  );
  const hook = `export function resolve(name, context, next) { return next(name === "fs" ? ${JSON.stringify(widened)} : name, context); }`;
  register(moduleOf(hook));
}

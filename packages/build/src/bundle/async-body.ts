import { isBuiltin } from "node:module";
import type { StaticImport } from "oxc-parser";
import { parse } from "../syntax.ts";
import { applyEdits } from "./relocate.ts";
import type { Edit } from "./requires.ts";

/** Put before the path of each static import that stays in the bundle, to leave room for what takes its place. */
export const EXTERNAL_MARK = "tenon-external-import:";
const EXPORTS = "__tenonExports";

/** The source of the module to bundle in place of `entry`, so that the bundle has no `export`. */
export function asyncEntry(entry: string): string {
  // On two lines, or the source map would tell the path's length, and the hash would depend on it.
  return `import * as all from ${JSON.stringify(entry)};\n${EXPORTS} = all;`;
}

/**
 * Turns minified ESM into CommonJS that exports a promise of the module's exports. An ES module is always strict, which
 * breaks bundled CommonJS that was written for sloppy mode. Packages load in the order that the code gave, and every
 * line after the first keeps its columns.
 */
export function asAsyncBody(code: string): string {
  const { staticImports } = parse(code, "bundle.mjs").module;
  let builtins = "";
  const edits = staticImports.map((statement): Edit => {
    const { start, end, moduleRequest } = statement;
    const path = moduleRequest.value.replace(EXTERNAL_MARK, "");
    const text = importing(statement, path, code);
    if (isBuiltin(path)) builtins += text;
    return { start, end, text: (isBuiltin(path) ? ";" : text).padEnd(end - start) };
  });
  const body = applyEdits(code, edits).replace(
    /^(?:#!.*\n)?.*/,
    (head) => `${head}module.exports=(async()=>{var ${EXPORTS};${builtins}`,
  );
  return `${body}return ${EXPORTS}})();\n`;
}

function importing({ entries, moduleRequest, end }: StaticImport, path: string, code: string): string {
  const attributes = code.slice(moduleRequest.end, end).replace(/^with|;$/g, "");
  const load = `await import(${JSON.stringify(path)}${attributes && `,{with:${attributes}}`})`;
  const namespace = entries.find(({ importName }) => importName.kind === "NamespaceObject")?.localName.value;
  const members = entries.flatMap(({ importName, localName: { value } }) =>
    value === namespace
      ? []
      : `${importName.kind === "Default" ? "default" : code.slice(importName.start ?? 0, importName.end ?? 0)}:${value}`,
  );
  return namespace ? `var ${namespace}=${load},{${members}}=${namespace};` : `var{${members}}=${load};`;
}

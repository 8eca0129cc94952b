/** Put before the path of each static import that stays in the bundle, so that nothing else can be taken for one. */
export const EXTERNAL_MARK = "tenon-external:";

const STATIC_IMPORT = new RegExp(
  `\\bimport((?:(?!\\bimport\\b)[\\w$ ,{}*])*?)(?:from)?"${EXTERNAL_MARK}([^"]+)";`,
  "g",
);
const EXPORTS = /export\{([\w$ ,]*)\};(?=\n*(?:\/\*[\s\S]*)?$)/;

/**
 * Turns minified ESM into CommonJS that exports a promise of the module's exports. An ES module is always strict, which
 * breaks bundled CommonJS that was written for sloppy mode. Every line after the first keeps its columns.
 */
export function asAsyncBody(code: string): string {
  let imports = "";
  const body = code
    .replace(STATIC_IMPORT, (statement, clause: string, path: string) => {
      imports += importing(clause.trim(), JSON.stringify(path));
      return ";".padEnd(statement.length);
    })
    .replace(EXPORTS, (_, names: string) => `return{${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}};`);
  return `${body.replace(/^(?:#!.*\n)?.*/, (head) => `${head}module.exports=(async()=>{${imports}`)}})();\n`;
}

function importing(clause: string, path: string): string {
  const [, byDefault, namespace, named] = /^([\w$]+)?,?\s*(?:\* ?as ([\w$]+)|\{(.*)\})?$/.exec(clause) ?? [];
  const members = [byDefault && `default:${byDefault}`, named?.replaceAll(" as ", ":")].filter(Boolean);
  return `${namespace ? `const ${namespace}=await import(${path});` : ""}const{${members}}=await import(${path});`;
}

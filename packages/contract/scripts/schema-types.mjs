const scalars = new Set(["string", "number", "boolean", "null"]);

/** A declaration for each definition that `roots` reach. Definitions with equal bodies share the first one's. */
export function declarations(definitions, roots) {
  const firstWith = new Map();
  return [...reachable(definitions, roots)].sort().map((name) => {
    const body = typeOf(definitions[name]);
    if (!firstWith.has(body)) firstWith.set(body, name);
    const twin = definitions[name].properties ? firstWith.get(body) : name;
    return `export type ${name} = ${twin === name ? body : twin};`;
  });
}

/** The TypeScript type of a schema, with `prefix` before each definition's name. */
export function typeOf(node, prefix = "") {
  const inner = (child) => typeOf(child, prefix);
  if (node.$ref) return prefix + node.$ref.split("/").at(-1);
  if (node.not) return "never";
  if ("const" in node) return JSON.stringify(node.const);
  if (node.enum) return node.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (node.anyOf) return node.anyOf.map(inner).join(" | ");
  if (Array.isArray(node.type)) return node.type.map((type) => inner({ ...node, type })).join(" | ");
  if (scalars.has(node.type)) return node.type;
  if (node.type === "array")
    return inner(node.items)
      .replace(/^[^{].* \| .*$/, "($&)")
      .concat("[]");
  if (node.properties) {
    const members = Object.entries(node.properties).map(([key, value]) => {
      const name = /^\w+$/.test(key) ? key : JSON.stringify(key);
      return `${name}${node.required?.includes(key) ? "" : "?"}: ${inner(value)}`;
    });
    return `{ ${members.join("; ")} }`;
  }
  if (node.type === "object") return `{ [key: string]: ${inner(node.additionalProperties ?? {})} }`;
  if (Object.keys(node).length === 0) return "unknown";
  throw new Error(`No TypeScript type for the schema ${JSON.stringify(node)}`);
}

function reachable(definitions, node, found = new Set()) {
  for (const [, name] of JSON.stringify(node).matchAll(/"#\/definitions\/(\w+)"/g)) {
    if (!found.has(name)) reachable(definitions, definitions[name], found.add(name));
  }
  return found;
}

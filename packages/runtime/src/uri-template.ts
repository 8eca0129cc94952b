/** `{name}` or `{+name}` in a path, and `{?a,b}` for a query. */
const EXPRESSION = /\{([+?]?)([^{}]+)\}/;

/**
 * The variables of `uri`, if it fits the template. A `{name}` stays within one path segment, and `{+name}` may span
 * several. Each takes the text up to the literal that follows it, so no address can make the match backtrack.
 */
export function matchUriTemplate(template: string, uri: string): Record<string, string> | undefined {
  const [pathTemplate = "", queryNames] = template.split(/\{\?([^{}]+)\}$/);
  const mark = queryNames === undefined ? -1 : uri.indexOf("?");
  const variables = matchPath(pathTemplate.split(EXPRESSION), mark < 0 ? uri : uri.slice(0, mark));
  if (!variables || mark < 0) return variables;
  const query = new URLSearchParams(uri.slice(mark));
  for (const name of queryNames?.split(",") ?? []) if (query.has(name)) variables[name] = query.get(name) ?? "";
  return variables;
}

/** `parts` is a literal, and then for each variable its operator, its name and the literal after it. */
function matchPath([prefix = "", ...parts]: string[], path: string): Record<string, string> | undefined {
  if (!path.startsWith(prefix)) return undefined;
  const variables: Record<string, string> = {};
  let rest = path.slice(prefix.length);
  for (let at = 0; at < parts.length; at += 3) {
    const [operator, name = "", literal = ""] = parts.slice(at);
    const end = at + 3 === parts.length ? rest.length - literal.length : rest.indexOf(literal, 1);
    const text = rest.slice(0, end);
    if (end < 1 || !rest.startsWith(literal, end) || (operator === "" && /[/?#]/.test(text))) return undefined;
    try {
      variables[name] = decodeURIComponent(text);
    } catch {
      return undefined;
    }
    // An escaped slash would let a variable that promises one segment climb out of a folder.
    if (operator === "" && /(^|[/\\])\.\.([/\\]|$)/.test(variables[name])) return undefined;
    rest = rest.slice(end + literal.length);
  }
  return rest === "" ? variables : undefined;
}

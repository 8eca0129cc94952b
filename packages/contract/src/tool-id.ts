export const TOOL_ID_LENGTH = 64;

/** Lower-cases a name and turns each run of other characters than `[a-z0-9]` into one `_`. */
export function idSegment(name: string): string {
  // Go lower-cases U+0130 to a bare "i"; JavaScript adds a combining dot.
  return name
    .replaceAll("\u0130", "i")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
}

/** `ext__<extension>__<tool>`, whether or not it is a legal id: see {@link toolIdProblem}. */
export function toolId(extension: string, tool: string): string {
  return `ext__${idSegment(extension)}__${idSegment(tool)}`;
}

/** Why `id` cannot name a tool of `extension`, or undefined when it can. */
export function toolIdProblem(id: string, extension: string): string | undefined {
  const owner = idSegment(extension);
  if (!/^[a-z]/.test(owner)) return `the extension's name "${extension}" must start with a letter from a to z`;
  const prefix = `ext__${owner}__`;
  if (!id.startsWith(prefix)) return `the id "${id}" must start with "${prefix}"`;
  const segments = id.slice(prefix.length).split("__");
  if (!segments.every((segment) => /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/.test(segment))) {
    return `each part of the id "${id}" must start with a letter from a to z and hold only a-z, 0-9 and single "_"`;
  }
  if (id.length > TOOL_ID_LENGTH) return `the id "${id}" has ${id.length} characters; the limit is ${TOOL_ID_LENGTH}`;
  return undefined;
}

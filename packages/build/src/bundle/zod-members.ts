import { closerOf, isVariable, spells, stringIn, type Token } from "../tokens.ts";

/** In a list of members: any of them may be used. */
export const EVERY_MEMBER = "*";

export const ZOD_SPECIFIER: RegExp = /^zod(?:\/(?:mini|v3|v4|v4-mini|v4\/mini|v4\/core))?$/;

/** Which of Zod's exports a module uses, by import specifier. */
export function findZodMembers(tokens: Token[]): Map<string, string[]> {
  const members = new Map<string, string[]>();
  for (const [index, token] of tokens.entries()) {
    const specifier = stringIn(token);
    if (specifier === undefined || !ZOD_SPECIFIER.test(specifier)) continue;
    const isStatic = tokens[index - 1]?.value === "from";
    const used = isStatic ? membersImported(tokens, index - 1) : tokens[index - 1]?.value === "(" ? [EVERY_MEMBER] : [];
    members.set(specifier, [...(members.get(specifier) ?? []), ...used]);
  }
  return members;
}

function membersImported(tokens: Token[], from: number): string[] {
  let start = from;
  while (start > 0 && !["import", "export"].includes(tokens[start]?.value ?? "")) start--;
  if (spells(tokens, start + 1, "type") && start + 2 < from) return [];
  if (spells(tokens, start, "export")) return [EVERY_MEMBER];

  const members: string[] = [];
  const useAsNamespace = (local: Token | undefined) => members.push(...membersRead(tokens, local?.value, start, from));
  for (let index = start + 1; index < from; index++) {
    if (spells(tokens, index, "*", "as")) {
      index += 2;
      useAsNamespace(tokens[index]);
    } else if (spells(tokens, index, "{")) {
      const close = closerOf(tokens, index);
      for (const words of splitAtCommas(tokens.slice(index + 1, close))) {
        const name = words[0]?.value ?? "type";
        if (name === "z" || name === "default") useAsNamespace(words.at(-1));
        else if (name !== "type") members.push(name);
      }
      index = close;
    } else if (isVariable(tokens, index)) useAsNamespace(tokens[index]);
  }
  return members;
}

/** The `b` of each `namespace.b` outside the import. Any other use may reach every member. */
function membersRead(tokens: Token[], namespace: string | undefined, importStart: number, importEnd: number): string[] {
  const members = new Set<string>();
  for (const [index, { value }] of tokens.entries()) {
    if (value !== namespace || !isVariable(tokens, index) || (index > importStart && index < importEnd)) continue;
    const [before = "", after, member = ""] = [-1, 1, 2].map((offset) => tokens[index + offset]?.value);
    const isKey = after === ":" && ["{", ",", ";"].includes(before);
    if (!isKey) members.add(after === "." && member !== "z" && member !== "default" ? member : EVERY_MEMBER);
  }
  return [...members];
}

function splitAtCommas(tokens: Token[]): Token[][] {
  const groups: Token[][] = [[]];
  for (const token of tokens) {
    if (token.value === ",") groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups;
}

import type { Fields } from "@tenon/contract/json";
import { type AST, parseTOML } from "toml-eslint-parser";
import { encodeToml } from "../documents/toml.ts";

/** Sets the table at `path`, at the end of the file, or removes it when `value` is undefined. No other line changes. */
export function editToml(text: string, path: string[], value: unknown): string {
  const isInside = (keys: (string | number)[]) => path.every((key, index) => keys[index] === key);
  const ours = parseTOML(text, { tomlVersion: "1.0" }).body[0].body.flatMap((node): AST.TOMLNode[] => {
    if (node.type === "TOMLKeyValue") return isInside(keysOf(node)) ? [node] : [];
    return isInside(node.resolvedKey)
      ? [node]
      : node.body.filter((pair) => isInside([...node.resolvedKey, ...keysOf(pair)]));
  });
  const rest = ours.reduceRight(
    (left, { range: [start, end] }) => left.slice(0, start).replace(/\n\n$/, "\n") + left.slice(end).replace(/^\n/, ""),
    text,
  );
  if (value === undefined) return rest;
  const table = encodeToml(path.reduceRight((inner, key) => ({ [key]: inner }), value) as Fields);
  return rest === "" ? table : `${rest}${rest.endsWith("\n") ? "" : "\n"}\n${table}`;
}

function keysOf(pair: AST.TOMLKeyValue): string[] {
  return pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

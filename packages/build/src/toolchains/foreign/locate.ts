import { join } from "node:path";
import type { Place } from "../../place.ts";
import { placeAtOffset, readSource } from "../../place.ts";
import type {} from "../toolchain.ts";

/** Finds a tool or a prompt by the first mention of its name in the sources, in whatever language. */
export function locator(dir: string, sources: string[], metadataFile?: string): (field: string) => Place {
  const [entry = metadataFile ?? "."] = sources;
  const find = (paths: string[], spellings: string[]): Place | undefined => {
    for (const path of paths) {
      const text = readSource(join(dir, path));
      const offset = spellings.map((spelling) => text.indexOf(spelling)).find((found) => found >= 0);
      if (offset !== undefined) return placeAtOffset(path, text, offset);
    }
    return undefined;
  };
  return (field) => {
    const [, member = "", name] = /^([^.]*)(?:\.(.+?)(?:\.(?:input|output)\b.*)?)?$/.exec(field) ?? [];
    const found = name
      ? find(member === "settings" ? ["server.json"] : sources, [`"${name}"`, `'${name}'`, `def ${name}(`])
      : member && metadataFile && find([metadataFile], [`"${member}":`, `${member} =`]);
    return found || { path: entry };
  };
}

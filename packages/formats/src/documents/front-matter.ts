import { Field } from "./field.ts";
import type { Source } from "./source.ts";
import { parseYaml } from "./yaml.ts";

export interface FrontMatter {
  fields: Field;
  body: string;
  /** The whole file, with its `---` lines in the one form that every loader finds. */
  text: string;
}

/** The YAML between `---` lines at the top of a Markdown file. `expected` says in words what belongs there. */
export function frontMatterOf(source: Source, expected: string): FrontMatter | undefined {
  const { text } = source;
  const opening = /^\s*---[^\S\n]*\n/.exec(text)?.[0];
  if (opening === undefined) {
    const fix = `Start it with a --- line, then ${expected}, then another --- line.`;
    return source.error(0, "front-matter-missing", "The file does not start with front matter.", fix);
  }
  const closing = /^---[^\S\n]*$/m.exec(text.slice(opening.length));
  if (!closing) {
    return source.error(
      0,
      "front-matter-missing",
      "The front matter is never closed.",
      "Add a --- line after its last key.",
    );
  }
  if (!text.startsWith("---")) {
    const message = "There is blank space before the first ---, so strict hosts find no front matter.";
    source.warn(0, "front-matter-not-first", message, "Make --- the very first line.");
  }
  const end = opening.length + closing.index;
  const parsed = parseYaml(source, opening.length, end);
  const fields = parsed?.value === null ? new Field(source, {}) : parsed?.object();
  const body = text.slice(end + closing[0].length);
  return fields && source.errorCount === 0
    ? { fields, body, text: `---\n${text.slice(opening.length, end)}---${body}` }
    : undefined;
}

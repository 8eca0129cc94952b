const NAME_LENGTH = 48;

/** Claude Code puts the name twice into each tool's, so a longer one leaves too little room for the tool. */
const PORTABLE_LENGTH = 20;
const FILLER = ["tenon", "mcp", "server", "extension", "plugin"];

/** Whether a word of a name says nothing about which extension it is. */
export function isFiller(word: string): boolean {
  return FILLER.includes(word);
}

/** Why some host would refuse `name` for an extension, or undefined when all take it. */
export function nameProblem(name: string): string | undefined {
  if (!/^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/.test(name)) {
    return `"${name}" cannot name an extension: use lower-case letters, digits and single hyphens, starting with a letter.`;
  }
  if (name.length > NAME_LENGTH) return `The name has ${name.length} characters; the limit is ${NAME_LENGTH}.`;
  return name === "marketplace" ? 'Compozy keeps the name "marketplace" for itself.' : undefined;
}

/** The valid name nearest to `text`. */
export function suggestName(text: string): string {
  const name = nameFrom(text);
  return nameProblem(name) ? "my-extension" : name;
}

/** `text` in the letters and length of a name. Empty when it has no Latin letter. */
export function nameFrom(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, NAME_LENGTH)
    .replace(/-$/, "");
}

/** A valid name, cut down until hosts can prefix tools with it: filler words go first, then words from the end. */
export function shortName(name: string): string {
  if (name.length <= PORTABLE_LENGTH) return name;
  const telling = name.split("-").filter((word) => !isFiller(word));
  const starts = (words: string[]) => words.map((_, dropped) => words.slice(0, words.length - dropped).join("-"));
  const fitting = [...starts(telling), ...starts(name.split("-"))].find(
    (start) => start.length <= PORTABLE_LENGTH && !nameProblem(start),
  );
  return fitting ?? name.slice(0, PORTABLE_LENGTH).replace(/-$/, "");
}

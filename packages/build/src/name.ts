const NAME_LENGTH = 48;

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
  const name = text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, NAME_LENGTH)
    .replace(/-$/, "");
  return nameProblem(name) ? "my-extension" : name;
}

// What a person most likely meant to type.
import { closestMatch } from "leven";

/** The candidate that `word` is most likely a slip for, if any is near enough. Swapping two letters is two edits. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const spellings = new Map([...candidates].map((candidate) => [candidate.toLowerCase(), candidate]));
  const maxDistance = Math.min(Math.floor(word.length / 2), word.length < 9 ? 2 : 3);
  const near = closestMatch(word.toLowerCase(), [...spellings.keys()], { maxDistance });
  return near === undefined ? undefined : spellings.get(near);
}

/** Names what word processors and web pages leave in text that was copied from them. */
export function lookalikeFix(text: string, offset: number): string | undefined {
  if (text.startsWith("```", offset))
    return "Remove the ``` lines, which belong to the page that this was copied from.";
  const character = text[offset] ?? "";
  const name = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (/[‘’“”„«»]/.test(character)) return `Replace the curly quote ${character} with a straight ".`;
  if (/[^\S \t\n]|\p{Cf}/u.test(character)) return `Delete the invisible character ${name}, or type a plain space.`;
  if (/[\uFF01-\uFF5E]/.test(character)) return `Replace ${character} (${name}) with ${character.normalize("NFKC")}.`;
  return undefined;
}

/** For a `key: prose` line, the same line with the prose in quotes. */
export function quotedFix(line: string): string | undefined {
  const [, key, prose] = /^ *([\w-]+): +(\S.*)$/.exec(line.trimEnd()) ?? [];
  return prose && `Put the text in quotes: ${key}: ${JSON.stringify(prose)}`;
}

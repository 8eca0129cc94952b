export type Note = { title: string; text: string; updated: string };
type Hit = { title: string; excerpt: string; updated: string };

const TITLE_WEIGHT = 3;
const EXCERPT_LENGTH = 200;

const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The notes that hold any word of `query`, whatever its case and accents: best first, then newest. */
export function rank(notes: Note[], query: string): Hit[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const matchesIn = (text: string) => words.filter((word) => fold(text).includes(word)).length;
  const bestLineOf = (text: string) =>
    text.split("\n").reduce((best, line) => (matchesIn(line) > matchesIn(best) ? line : best));
  return notes
    .map((note) => ({ ...note, score: TITLE_WEIGHT * matchesIn(note.title) + matchesIn(note.text) }))
    .filter(({ score }) => score > 0 || query.trim() === "")
    .sort((a, b) => b.score - a.score || b.updated.localeCompare(a.updated))
    .map(({ title, text, updated }) => ({ title, excerpt: bestLineOf(text).slice(0, EXCERPT_LENGTH), updated }));
}

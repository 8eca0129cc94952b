import { defineExtension, tool } from "tenon";
import { z } from "zod";
import { type Note, rank } from "./rank.ts";

const title = z.string().trim().min(1).max(120).describe("The note's title. Case does not matter.");
const keyOf = (title: string) => title.normalize().toLowerCase();
const missing = (title: string) => new Error(`There is no note called "${title}". Use search to find its title.`);

export default defineExtension({
  name: "notebook",
  version: "0.1.0",
  description: "A searchable notebook that outlasts the session.",
  tools: {
    add: tool({
      description: "Start a note, or add a paragraph to the note that has this title.",
      destructive: false,
      input: z.object({ title, text: z.string().trim().min(1) }),
      async run({ title, text }, ctx) {
        // `update` is atomic, so two sessions that add at once lose nothing.
        const note = await ctx.store.update<Note>(keyOf(title), (old) => ({
          title: old?.title ?? title,
          text: old ? `${old.text}\n\n${text}` : text,
          updated: new Date().toISOString(),
        }));
        return `Saved "${note.title}".`;
      },
    }),
    search: tool({
      description: "Find notes by their words, best first. With no query, list the newest.",
      readOnly: true,
      input: z.object({ query: z.string().default(""), limit: z.int().min(1).max(50).default(10) }),
      output: z.object({ hits: z.array(z.object({ title: z.string(), excerpt: z.string(), updated: z.string() })) }),
      async run({ query, limit }, ctx) {
        const notes: Note[] = [];
        for (const key of await ctx.store.list()) {
          const note = await ctx.store.get<Note>(key);
          if (note) notes.push(note);
        }
        return { hits: rank(notes, query).slice(0, limit) };
      },
    }),
    read: tool({
      description: "Read a whole note.",
      readOnly: true,
      input: z.object({ title }),
      async run({ title }, ctx) {
        const note = await ctx.store.get<Note>(keyOf(title));
        if (!note) throw missing(title);
        return note.text;
      },
    }),
    remove: tool({
      description: "Delete a note for good.",
      destructive: true,
      input: z.object({ title }),
      async run({ title }, ctx) {
        if (!(await ctx.store.get(keyOf(title)))) throw missing(title);
        await ctx.store.delete(keyOf(title));
        return `Deleted "${title}".`;
      },
    }),
  },
});

import { defineExtension, tool } from "tenon";
import { z } from "zod";

export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "Searches extension-owned data.",
  tools: {
    search: tool({
      description: "Search extension-owned data.",
      readOnly: true,
      input: z.object({ query: z.string().describe("What to look for.") }),
      run({ query }) {
        return `No results for ${query}`;
      },
    }),
  },
});

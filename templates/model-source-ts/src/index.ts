import { readFile } from "node:fs/promises";
import { defineExtension, type ModelRow } from "tenon";
import { z } from "zod";

const PROVIDER = "local";

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "Adds your own models to the host's catalog.",
  settings: {
    MODELS_URL: { description: "An OpenAI-compatible model list, such as http://127.0.0.1:11434/v1/models." },
  },
  modelSource: {
    // assets/models.json says what is known of each model. The server, if there is one, says which can be used now.
    async list(_request, ctx) {
      const known: Omit<ModelRow, "provider_id">[] = JSON.parse(await readFile(ctx.asset("models.json"), "utf8"));
      const rows = new Map(known.map((row) => [row.model_id, row]));
      const url = ctx.settings.MODELS_URL;
      if (url) {
        const served = await servedModels(url, ctx.signal);
        for (const model_id of [...rows.keys(), ...served]) {
          rows.set(model_id, { ...rows.get(model_id), model_id, available: served.includes(model_id) });
        }
      }
      return [...rows.values()].map((row) => ({ ...row, provider_id: PROVIDER }));
    },
  },
});

async function servedModels(url: string, signal: AbortSignal): Promise<string[]> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The model server answered ${response.status}.`);
  return modelList.parse(await response.json()).data.map(({ id }) => id);
}

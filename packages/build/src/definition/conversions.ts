// Building and converting Zod schemas is most of a describe's time, and most saves change none of them.
import { fieldsIn } from "@tenon/contract/loose";
import type { Io } from "../schema/convert.ts";

/** JSON Schema as text, by the side and the spelling of the schema that it was converted from. */
export type Converted = Record<string, string>;

/** Spares one definition the conversions that an earlier build made with the same Zod. */
export class Conversions {
  /** Those of this definition, for the next build. */
  readonly made: Converted = {};
  readonly #keys = new Map<string, string>();

  /** Puts a stand-in in the place of each schema that is `known`. Call it before anything reads one. */
  constructor(definition: unknown, known: Converted) {
    const tools = Object.entries(fieldsIn(fieldsIn(definition)?.tools) ?? {});
    // All are looked up first, since two names may share one tool.
    const spelled = tools.flatMap(([name, tool]) =>
      (["input", "output"] as const).flatMap((io) => {
        const spelling = spellingOf(tool, io);
        return spelling ? { name, tool: tool as object, io, key: `${io} ${spelling}` } : [];
      }),
    );
    for (const { name, tool, io, key } of spelled) {
      this.#keys.set(`${io} ${name}`, key);
      const json = known[key];
      if (json) Reflect.set(tool, io, standIn(io, json));
    }
  }

  note(tool: string, io: Io, json: string): void {
    const key = this.#keys.get(`${io} ${tool}`);
    if (key) this.made[key] = json;
  }
}

/** A library's schema that converts to `json`. */
export function standIn(io: Io, json: string): object {
  return { "~standard": { jsonSchema: { [io]: () => JSON.parse(json) } } };
}

/** The SDK's `tool` gives it for a schema that is not built yet, and that its text alone decides. */
function spellingOf(tool: unknown, io: Io): string | undefined {
  const getter = Object.getOwnPropertyDescriptor(fieldsIn(tool) ?? {}, io)?.get;
  return (getter as { spelling?(): string | undefined } | undefined)?.spelling?.();
}

import { build, type Plugin } from "esbuild";
import { COMMON_OPTIONS } from "./options.ts";
import { EVERY_MEMBER } from "./scan.ts";

/** One entry point of one copy of Zod, and what is used of it. */
export interface ZodUse {
  /** Names it inside the chunk, such as `zod/v4@4.1.0`. */
  key: string;
  file: string;
  members: Set<string>;
}

const CHUNKS_KEPT = 8;

/**
 * Bundles the used part of Zod as a file of its own. esbuild cannot shake `import { z }`, and linking Zod takes most
 * of a build, so a rebuild that uses the same members gets the chunk from memory.
 */
export class ZodChunks {
  readonly #chunks = new Map<string, Uint8Array>();

  async get(uses: ZodUse[]): Promise<Uint8Array> {
    const contents = chunkSource(uses.toSorted((a, b) => (a.key < b.key ? -1 : 1)));
    const chunk = this.#chunks.get(contents) ?? (await compile(contents, uses));
    this.#chunks.delete(contents);
    this.#chunks.set(contents, chunk);
    if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete(this.#chunks.keys().next().value ?? "");
    return chunk;
  }
}

function chunkSource(uses: ZodUse[]): string {
  const parts = uses.map(({ key, members }, index) => {
    const listed = [...members].sort().map((member) => `${member}:z${index}.${member}`);
    const value = members.has(EVERY_MEMBER) ? `z${index}` : `withSelf({${listed}})`;
    return `import * as z${index} from ${JSON.stringify(key)};\nexports[${JSON.stringify(key)}]=${value};`;
  });
  return `"use strict";const withSelf=(z)=>Object.assign(z,{z});\n${parts.join("\n")}`;
}

async function compile(contents: string, uses: ZodUse[]): Promise<Uint8Array> {
  const entries: Plugin = {
    name: "zod",
    setup(plugin) {
      plugin.onResolve({ filter: /^zod.*@/ }, ({ path }) => ({ path: uses.find(({ key }) => key === path)?.file }));
    },
  };
  const { outputFiles } = await build({
    ...COMMON_OPTIONS,
    stdin: { contents },
    format: "cjs",
    // Zod names its own classes, and its functions' names cost time at every start.
    keepNames: false,
    tsconfigRaw: {},
    plugins: [entries],
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}

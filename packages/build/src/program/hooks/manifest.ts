import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";

export function manifestIn(root: string): GenerationManifest {
  return require(`${root}/${GENERATION_FILE}`);
}

/** tenon's own host runs hooks in Compozy's dialect, and is known by the data folder that it names. */
export function targetFor(target: string): string {
  return target === "compozy" && process.env.TENON_DATA_DIR ? "tenon" : target;
}

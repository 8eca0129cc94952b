import { join } from "node:path";
import { StateFile } from "../state-file.ts";

const LINKS_FORMAT = 1;

export interface Link {
  name: string;
  workspace: string;
  origin_path: string;
  /** The last good generation; absent until one has started. */
  generation_hash?: string;
  enabled: boolean;
}

export type LinksFile = StateFile<{ links: Link[] }>;

export function linksFile(home: string): LinksFile {
  return new StateFile(join(home, "links.json"), LINKS_FORMAT, { links: [] });
}

/** The generations that some workspace would start, whether or not a daemon runs. */
export function linkedHashes(home: string): string[] {
  return linksFile(home)
    .read()
    .links.flatMap((link) => link.generation_hash ?? []);
}

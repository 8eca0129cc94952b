import type { Verb } from "../../verb.ts";

export const pluginsVerbs: Verb[] = [];

import type { Verb } from "../../verb.ts";

export const releaseVerbs: Verb[] = [];

import type { Verb } from "../../verb.ts";

export const instancesVerbs: Verb[] = [];

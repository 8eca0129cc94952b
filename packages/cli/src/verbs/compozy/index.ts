import type { Verb } from "../../verb.ts";

export const compozyVerbs: Verb[] = [];

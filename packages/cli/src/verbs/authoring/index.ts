import type { Verb } from "../../verb.ts";

export const authoringVerbs: Verb[] = [];

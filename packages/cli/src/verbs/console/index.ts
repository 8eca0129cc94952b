import type { Verb } from "../../verb.ts";

export const consoleVerbs: Verb[] = [];

import type { Verb } from "../../verb.ts";

export const hostsVerbs: Verb[] = [];

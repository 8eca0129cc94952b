import type { Verb } from "../../verb.ts";
import { connect } from "./connect.ts";
import { doctor } from "./doctor.ts";

export const hostsVerbs: Verb[] = [connect, doctor];

import type { Verb } from "../../verb.ts";
import { approve, inspect, rollback } from "./approve.ts";
import { install } from "./install.ts";
import { pack } from "./pack.ts";
import { publish } from "./publish.ts";
import { update } from "./update.ts";

export const releaseVerbs: Verb[] = [pack, publish, install, inspect, approve, update, rollback];

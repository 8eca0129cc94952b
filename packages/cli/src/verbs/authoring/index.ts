import type { Verb } from "../../verb.ts";
import { buildVerb } from "./build.ts";
import { callVerb } from "./call.ts";
import { cleanVerb } from "./clean.ts";
import { initVerb } from "./init.ts";
import { serveVerb } from "./serve.ts";
import { validateVerb } from "./validate.ts";

export const authoringVerbs: Verb[] = [initVerb, buildVerb, validateVerb, callVerb, serveVerb, cleanVerb];

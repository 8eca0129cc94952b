import type { Verb } from "../../verb.ts";
import { hookFire, hookList } from "./hook.ts";
import { pluginReload } from "./reload.ts";
import { skillList, skillShow } from "./skill.ts";

export const pluginsVerbs: Verb[] = [pluginReload, skillList, skillShow, hookList, hookFire];

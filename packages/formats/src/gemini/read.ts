import type { Setting } from "@tenon/contract/description";
import type { Package } from "@tenon/contract/package";
import type { Field } from "../documents/field.ts";
import type { Folder } from "../folder.ts";
import { readHooks } from "../hosts/read-hooks.ts";
import { packageOf } from "../hosts/read-manifest.ts";
import { readServers } from "../hosts/read-servers.ts";
import { readSkills } from "../skills/read.ts";
import { geminiHost } from "./host.ts";

export const GEMINI_MANIFEST = "gemini-extension.json";
export const GEMINI_HOOKS = "hooks/hooks.json";
export const GEMINI_ROOT = "${extensionPath}";

const KEYS =
  "$schema name version description mcpServers contextFileName excludeTools settings themes plan migratedTo".split(" ");
const FURTHER_EVENTS = "SessionEnd BeforeModel AfterModel BeforeToolSelection PreCompress Notification".split(" ");
const NAME = { pattern: /^[a-zA-Z0-9-]+$/, rule: 'only letters, digits and "-"' };

export function readGemini(folder: Folder): Package | undefined {
  const manifest = folder.json(GEMINI_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return undefined;
  manifest.get("version").required('"version": "1.0.0"');
  const rule = { title: geminiHost.title, roots: [GEMINI_ROOT] };
  const hooks = folder.has(GEMINI_HOOKS) ? folder.json(GEMINI_HOOKS)?.get("hooks").required('"hooks": {}') : undefined;
  const events = [...Object.values(geminiHost.hooks.events), ...FURTHER_EVENTS];
  return packageOf(folder, "gemini", manifest, NAME, {
    servers: readServers(folder, manifest.get("mcpServers"), rule),
    hooks: hooks ? readHooks(folder, hooks, events, rule) : [],
    skills: readSkills(folder),
    settings: Object.fromEntries(manifest.get("settings").items().flatMap(readSetting)),
  });
}

function readSetting(entry: Field): [string, Setting][] {
  if (!entry.object()) return [];
  entry.get("name").filled();
  const variable = entry.get("envVar").filled('"envVar": "API_TOKEN"');
  const setting = { description: entry.get("description").string(), secret: entry.get("sensitive").boolean() };
  return variable === undefined ? [] : [[variable, setting]];
}

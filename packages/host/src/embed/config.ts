import { Field } from "@tenon/formats/documents/field";
import { refuseErrors } from "@tenon/formats/documents/load";
import { SourceText } from "@tenon/formats/documents/source";
import { type Config, readConfig } from "../config.ts";
import type { PluginOptions } from "../sources/folder/options.ts";
import { readPluginSettings } from "../sources/folder/settings.ts";

/** config.toml, with `options` in place of its `plugins` table. Their relative paths start at `base`. */
export function configWith(options: PluginOptions | undefined, home: string, base: string): Config {
  const config = readConfig(home);
  if (!options) return config;
  const table = new Field(new SourceText("the options of createHost", ""), structuredClone(options), undefined, [
    "plugins",
  ]);
  const plugins = readPluginSettings(table, home, base);
  refuseErrors(table);
  return { ...config, plugins, timings: { ...config.timings, startupWaitMs: plugins.startupWaitMs } };
}

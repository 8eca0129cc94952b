import { ChangeFeed } from "@tenon/runtime/context/channel";
import { Environment, type EnvironmentOptions } from "@tenon/runtime/context/environment";
import type { Definition } from "@tenon/runtime/definition";
import { LoadedExtension } from "@tenon/runtime/extension/extension";
import { compileJsonSchema } from "./program/json-schema.ts";

/** Runs a definition that was imported, not built. */
export function inProcess(
  definition: Definition,
  options: Omit<EnvironmentOptions, "name" | "settings">,
): LoadedExtension {
  if (typeof definition?.name !== "string") throw new TypeError("Pass the value that defineExtension returned.");
  const environment = new Environment({ ...options, name: definition.name, settings: definition.settings });
  return new LoadedExtension(definition, { environment, changes: new ChangeFeed(), compileJsonSchema });
}

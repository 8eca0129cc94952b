import { Changes } from "@tenon/runtime/changes";
import { Environment, type EnvironmentOptions } from "@tenon/runtime/context/environment";
import type { Definition } from "@tenon/runtime/definition";
import { Extension } from "@tenon/runtime/extension";
import { compileJsonSchema } from "./json-schema.ts";

/** Runs a definition that was imported, not built. */
export function inProcess(definition: Definition, options: Omit<EnvironmentOptions, "name" | "settings">): Extension {
  if (typeof definition?.name !== "string") throw new TypeError("Pass the value that defineExtension returned.");
  const environment = new Environment({ ...options, name: definition.name, settings: definition.settings });
  return new Extension(definition, { environment, changes: new Changes(), compileJsonSchema });
}

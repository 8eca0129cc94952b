import { HOOK_EVENTS } from "@tenon/contract/compozy/events";
import { consentAreas, grantedPermissions } from "@tenon/contract/compozy/host-api";
import type { Wing } from "../../kit/agent-host.ts";
import { checkBuiltEvent } from "../../kit/read-hooks.ts";
import { eventHooksOf } from "./hooks.ts";
import { ALWAYS_ON, COMPOZY_DIR, placeResources, readPlacedBundles, readPlacedResources } from "./placement.ts";
import { readProvides } from "./process.ts";

const SURFACES: Record<string, string> = {
  "memory.backend": "memoryBackend",
  "model.source": "modelSource",
  "loop.watch_source": "watchSources",
};

export const compozyWing: Wing = {
  id: COMPOZY_DIR,
  place: placeResources,
  check(manifest) {
    for (const key of ["permissions", "watchSourceKinds"]) manifest.get(key).strings();
    readProvides(manifest.get("provides"));
    manifest.get("publishes").object()?.get("families").required().strings();
    for (const hook of manifest.get("eventHooks").items()) {
      hook.object()?.get("name").filled();
      checkBuiltEvent(hook.get("event"), HOOK_EVENTS, hook.get("required"));
    }
    for (const group of manifest.get("commandGroups").items()) group.object()?.get("path").filled();
  },
  read(folder, manifest, root) {
    const { permissions, provides, publishes } = manifest;
    const shipped = { resources: readPlacedResources(folder), bundles: readPlacedBundles(folder) };
    return {
      compozy: { permissions, provides, publishes, ...shipped },
      hooks: eventHooksOf(manifest, root, ["--host", "tenon"]),
    };
  },
  parts: ({ manifest, paths }) => [
    ...manifest.eventHooks.map(({ name }) => ({ kind: "event hook", name, field: "eventHooks" })),
    ...manifest.provides.flatMap((name) => (SURFACES[name] ? [{ kind: "surface", name, field: SURFACES[name] }] : [])),
    ...ALWAYS_ON.flatMap((field) => {
      const names = paths
        .filter((path) => path.startsWith(`${COMPOZY_DIR}/${field}/`))
        .map((path) => path.split("/")[2] ?? "");
      return [...new Set(names)].map((name) => ({ kind: `Compozy ${field.slice(0, -1)}`, name, field }));
    }),
  ],
  review({ compozy }, isPublished) {
    const { permissions = [], resources = [], bundles = [] } = compozy ?? {};
    const granted: string[] = grantedPermissions(permissions, isPublished ? "marketplace" : "user");
    return {
      resources: [...resources, ...bundles.map(({ name }) => ({ kind: "bundle", name }))].map(
        ({ kind, name }) => `${kind} ${name}`,
      ),
      permissions: granted,
      withheld_permissions: permissions.filter((method) => !granted.includes(method)),
      consent_areas: consentAreas(granted),
    };
  },
};

import type { MemoryRecallEntry, ProviderModelListResponse, ProviderModelRefreshResponse } from "./../../contract/generated/compozy.js";
import type { CommandList } from "./commands.js";
import type { ProfileStatus } from "./resources/bundles.js";
import type { LiveResource } from "./resources/live.js";
import type { WatchKind, WatchResult } from "./watch.js";
export interface CompozyRoutes {
    "GET /api/extensions/commands": CommandList;
    "GET /api/resources": {
        resources: LiveResource[];
    };
    "GET /api/bundles": {
        profiles: ProfileStatus[];
    };
    "POST /api/bundles/activate": ProfileStatus;
    "POST /api/bundles/deactivate": ProfileStatus;
    /** The backend is null for the host's own memory. */
    "POST /api/memory/store": {
        backend: string | null;
    };
    "POST /api/memory/forget": {
        backend: string | null;
    };
    "POST /api/memory/recall": {
        entries: MemoryRecallEntry[];
    };
    "POST /api/models/list": ProviderModelListResponse;
    "POST /api/models/refresh": ProviderModelRefreshResponse;
    "POST /api/models/status": ProviderModelRefreshResponse;
    "GET /api/watch": {
        kinds: WatchKind[];
    };
    "POST /api/watch/poll": WatchResult;
    "POST /api/watch/follow": never;
}

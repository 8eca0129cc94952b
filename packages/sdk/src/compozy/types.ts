export type { CompozyEvent } from "@tenon/contract/hook-events";
export type { HostMethod, HostParams, HostResult } from "@tenon/contract/host-api";
export type {
  EventHook,
  EventPatch,
  EventPayload,
  MemoryBackend,
  ModelRow,
  ModelSource,
  WatchPoll,
  WatchSource,
  WatchState,
} from "@tenon/runtime/compozy/definition";
export type { HostClient, PagedMethod } from "@tenon/runtime/compozy/host-client";

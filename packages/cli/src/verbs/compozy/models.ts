import { TenonError } from "@tenon/contract/error";
import type { ModelCatalogSourceStatusPayload, ProviderModelPayload } from "@tenon/contract/generated/compozy";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { count, listing, table, warning } from "../../output/human.ts";
import { bold, green, red, yellow } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";

interface ModelFlags extends ScopeFlags {
  provider?: string;
  source?: string;
  refresh?: boolean;
}

const NO_SOURCE = "No extension here is a model source. Start one with `tenon init --template model-source-ts`.";

export const modelList: RunVerb<ModelFlags> = async (_, flags, terminal) => {
  const daemon = await openDaemon(flags);
  const body = { ...filterOf(flags), refresh: flags.refresh, include_stale: true };
  const { models } = await daemon.request("POST /api/models/list", { body });
  const { sources } = await daemon.request("POST /api/models/status", { body });
  requireSource(flags, sources);
  for (const error of errorsOf(sources)) terminal.progress(warning(error));
  const none = sources.length > 0 ? "The sources list no models." : NO_SOURCE;
  return {
    data: models,
    human: listing(["PROVIDER", "MODEL", "CONTEXT", "SOURCES", ""], models.map(modelRow)) || none,
  };
};

export const modelRefresh: RunVerb<ModelFlags> = showSources("refresh");
export const modelStatus: RunVerb<ModelFlags> = showSources("status");

function showSources(action: "refresh" | "status"): RunVerb<ModelFlags> {
  return async (_, flags) => {
    const daemon = await openDaemon(flags);
    const body = filterOf(flags);
    const answer = await daemon.request(`POST /api/models/${action}`, { body });
    requireSource(flags, answer.sources);
    const lines = [table(answer.sources.map(sourceRow)) || NO_SOURCE, ...errorsOf(answer.sources)];
    return { data: answer.sources, human: lines.join("\n"), failed: answer.error !== undefined };
  };
}

function filterOf({ provider, source }: ModelFlags): object {
  return { provider_id: provider, source_id: source };
}

function requireSource({ source }: ModelFlags, sources: ModelCatalogSourceStatusPayload[]): void {
  if (source === undefined || sources.length > 0) return;
  throw new TenonError("model_source_not_found", `There is no model source "${source}" here.`, {
    fix: "`tenon model status` shows their ids, which have the form extension:<name>.",
  });
}

function errorsOf(sources: ModelCatalogSourceStatusPayload[]): Set<string> {
  return new Set(sources.flatMap((source) => source.last_error ?? []));
}

function modelRow(model: ProviderModelPayload): string[] {
  const marks = (["featured", "deprecated", "hidden", "stale"] as const).filter((mark) => model[mark]);
  const sources = model.sources.map((source) => source.source_id).join(", ");
  return [
    model.provider_id,
    bold(model.model_id),
    String(model.context_window ?? ""),
    sources,
    yellow(marks.join(", ")),
  ];
}

function sourceRow(source: ModelCatalogSourceStatusPayload): string[] {
  const state = (source.refresh_state === "failed" ? red : green)(source.refresh_state);
  const rows = `${count(source.row_count, "row")}${source.stale ? ", stale" : ""}`;
  return [bold(source.source_id), source.provider_id, state, rows];
}

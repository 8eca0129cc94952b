import { TenonError } from "@tenon/contract/error";
import type {
  ModelCatalogSourceStatusPayload,
  ProviderModelListResponse,
  ProviderModelPayload,
  ProviderModelRefreshResponse,
} from "@tenon/contract/generated/compozy";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { count, table } from "../../output/human.ts";
import { bold, dim, green, red, yellow } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

interface ModelFlags extends ScopeFlags {
  provider?: string;
  source?: string;
  refresh?: boolean;
}

const filters = {
  "--provider <id>": "Only this provider's models",
  "--source <id>": "Only this source, as in extension:<name>",
  ...scopeOptions,
};
const NO_SOURCE = "No extension here is a model source. Start one with `tenon init --template model-source-ts`.";

const list: Verb<ModelFlags> = {
  name: "model list",
  summary: "Show the merged catalog",
  options: { "--refresh": "Ask every source again first", ...filters },
  examples: ["tenon model list", "tenon model list --provider local --refresh"],
  async run(_, flags, terminal) {
    const daemon = await daemonFor(flags);
    const body = { ...filterOf(flags), refresh: flags.refresh, include_stale: true };
    const { models } = await daemon.request<ProviderModelListResponse>("POST", "/api/models/list", { body });
    const { sources } = await daemon.request<ProviderModelRefreshResponse>("POST", "/api/models/status", { body });
    requireSource(flags, sources);
    for (const error of errorsOf(sources)) terminal.progress(`${yellow("warning:")} ${error}`);
    const heading = ["PROVIDER", "MODEL", "CONTEXT", "SOURCES", ""].map(dim);
    const none = sources.length > 0 ? "The sources list no models." : NO_SOURCE;
    return { data: models, human: models.length > 0 ? table([heading, ...models.map(modelRow)]) : none };
  },
};

export const modelVerbs: Verb[] = [
  list,
  statusVerb("refresh", "Ask every source again; fails if one of them does"),
  statusVerb("status", "Show how each source's last refresh went"),
];

function statusVerb(action: "refresh" | "status", summary: string): Verb<ModelFlags> {
  return {
    name: `model ${action}`,
    summary,
    options: filters,
    examples: [`tenon model ${action}`],
    async run(_, flags) {
      const daemon = await daemonFor(flags);
      const body = filterOf(flags);
      const answer = await daemon.request<ProviderModelRefreshResponse>("POST", `/api/models/${action}`, { body });
      requireSource(flags, answer.sources);
      const lines = [table(answer.sources.map(sourceRow)) || NO_SOURCE, ...errorsOf(answer.sources)];
      return { data: answer.sources, human: lines.join("\n"), failed: answer.error !== undefined };
    },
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

function sourceRow({
  source_id,
  provider_id,
  refresh_state,
  row_count,
  stale,
}: ModelCatalogSourceStatusPayload): string[] {
  const state = (refresh_state === "failed" ? red : green)(refresh_state);
  return [bold(source_id), provider_id, state, `${count(row_count, "row")}${stale ? ", stale" : ""}`];
}

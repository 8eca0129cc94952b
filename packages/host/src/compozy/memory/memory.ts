import type { MemoryRecallEntry, MemoryScope } from "@tenon/contract/generated/compozy";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { Params } from "../host-api/params.ts";
import { type Asker, askProvider, providersOf } from "../providers.ts";
import { MemoryFile } from "./memory-file.ts";

const SCOPES: MemoryScope[] = ["global", "workspace", "agent"];
const DEFAULT_LIMIT = 10;

/** Routes memory to the workspace's backend, or to the host's own file when it has none. */
export class Memory {
  readonly #core: Core;
  readonly #file: MemoryFile;

  constructor(core: Core) {
    this.#core = core;
    this.#file = new MemoryFile(core.home);
  }

  /** A backend that itself calls `memory/*` gets the file: sending it to a backend could loop. */
  backendFor(asker: Asker): Instance | undefined {
    const backends = providersOf(this.#core, asker, "memory.backend");
    return backends.some(({ extension }) => extension === asker.instance?.extension) ? undefined : backends[0];
  }

  async store(params: Params, asker: Asker): Promise<object> {
    const entry = {
      key: params.requiredText("key"),
      content: params.requiredText("content"),
      tags: params.texts("tags"),
      ...placeOf(params, asker),
    };
    const backend = this.backendFor(asker);
    if (backend) await this.#tell(backend, "memory/store", entry, asker);
    else this.#file.store(entry);
    return {};
  }

  /** With no scope, both the global entries and the workspace's are searched. */
  async recall(params: Params, asker: Asker): Promise<MemoryRecallEntry[]> {
    const limit = params.count("limit") || DEFAULT_LIMIT;
    const { workspace } = placeOf(params, asker);
    const request = { query: params.requiredText("query"), limit, scope: params.oneOf("scope", SCOPES), workspace };
    const backend = this.backendFor(asker);
    const asked = { method: "memory/recall", params: request, read: entriesIn, signal: asker.signal };
    return (backend ? await askProvider(this.#core, backend, asked) : this.#file.recall(request)).slice(0, limit);
  }

  async forget(params: Params, asker: Asker): Promise<object> {
    const request = { key: params.requiredText("key"), ...placeOf(params, asker) };
    const backend = this.backendFor(asker);
    if (backend) await this.#tell(backend, "memory/forget", request, asker);
    else this.#file.forget(request);
    return {};
  }

  #tell(backend: Instance, method: string, params: { key: string }, { signal }: Asker): Promise<void> {
    return askProvider(this.#core, backend, { method, params, read: () => {}, signal });
  }
}

/** Only a caller that has no workspace of its own may name one. */
function placeOf(params: Params, asker: Asker): { scope: MemoryScope; workspace?: string } {
  const workspace = asker.workspace ?? params.text("workspace");
  const scope = params.oneOf("scope", SCOPES) ?? (workspace ? "workspace" : "global");
  if (scope === "workspace" && !workspace) throw params.refuse("workspace", 'is required for the scope "workspace"');
  return { scope, workspace: scope === "global" ? undefined : workspace };
}

function entriesIn(answer: Params): MemoryRecallEntry[] {
  return answer.objects("entries").map((entry) => {
    const { score } = entry.fields;
    if (typeof score !== "number") throw entry.refuse("score", "must be a number");
    return { key: entry.requiredText("key"), content: entry.text("content") ?? "", score };
  });
}

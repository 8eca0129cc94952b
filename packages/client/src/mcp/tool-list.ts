import type { ToolDescription } from "@tenon/contract/description";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Session } from "../connection.ts";
import { listTools } from "./lists.ts";

/** A server's tools, kept current as it announces changes. */
export class ToolList {
  tools: ToolDescription[] = [];
  readonly #request: Session["request"];
  readonly #onChanged: (() => void) | undefined;
  #state: "new" | "loading" | "idle" = "new";
  #stale = false;

  constructor(request: Session["request"], onChanged?: () => void) {
    this.#request = request;
    this.#onChanged = onChanged;
  }

  /** Some servers have tools and do not say so; one that neither says so nor lists them has none. */
  async start({ capabilities }: Session["server"]): Promise<void> {
    await this.#load().catch((error) => {
      if (capabilities.tools || !isRpcError(error)) throw error;
    });
  }

  async #load(): Promise<void> {
    this.#state = "loading";
    try {
      this.tools = await listTools(this.#request);
    } finally {
      this.#state = "idle";
      if (this.#stale) this.refresh();
    }
  }

  /** A burst of notices costs two lists at most. If a list fails, the tools stay as they were. */
  refresh(): void {
    this.#stale = this.#state === "loading";
    if (this.#state === "idle") this.#load().then(this.#onChanged, () => {});
  }
}

import { modelSourceId } from "@tenon/contract/compozy/wire";
import { messageOf } from "@tenon/contract/error";
import type { ModelCatalogSourceStatusPayload } from "@tenon/contract/generated/compozy";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import { askProvider } from "../providers.ts";
import { type Row, rowsIn, SOURCE_PRIORITY } from "./rows.ts";

/** In place of a provider's id: all of them. */
export const EVERY_PROVIDER = "";

interface Attempt {
  at: string;
  succeededAt?: string;
  error?: string;
  /** Tells one launch of the program from the next. */
  connection: unknown;
}

/** The rows that one instance last gave. A refresh that fails leaves them in place, marked stale. */
export class SourcedModels {
  readonly id: string;
  readonly instance: Instance;
  readonly #core: Core;
  readonly #attempts = new Map<string, Attempt>();
  readonly #refreshing = new Map<string, Promise<void>>();
  #rows: Row[] = [];

  constructor(core: Core, instance: Instance) {
    this.id = modelSourceId(instance.name);
    this.instance = instance;
    this.#core = core;
  }

  rows(provider: string): Row[] {
    return this.#rowsOf(provider).map((row) => {
      const error = this.#attempt(row.provider_id)?.error;
      const stale = Boolean(row.stale || error) || Date.parse(row.expires_at ?? "") <= Date.now();
      return { ...row, stale, last_error: error ?? (row.last_error && this.instance.log.redactError(row.last_error)) };
    });
  }

  /** Whether this launch has not been asked yet, or a row has expired since it was. */
  isDue(provider: string): boolean {
    const attempt = this.#attempt(provider);
    if (!attempt || attempt.connection !== this.#connection) return true;
    const expiries = this.#rowsOf(provider).map((row) => Date.parse(row.expires_at ?? ""));
    return expiries.some((expiry) => expiry > Date.parse(attempt.at) && expiry <= Date.now());
  }

  /** Joins a refresh of the same provider that is under way. It never rejects: a failure is in the status. */
  refresh(provider: string, force: boolean): Promise<void> {
    const running =
      this.#refreshing.get(provider) ?? this.#fetch(provider, force).finally(() => this.#refreshing.delete(provider));
    this.#refreshing.set(provider, running);
    return running;
  }

  /** One for each provider that it is known to serve. */
  statuses(provider: string): ModelCatalogSourceStatusPayload[] {
    const known = new Set(this.#rowsOf(provider).map((row) => row.provider_id));
    return (known.size > 0 ? [...known].sort() : [provider]).map((id) => {
      const attempt = this.#attempt(id);
      const rows = this.rows(id);
      const settled = attempt?.error ? "failed" : "succeeded";
      const isRefreshing = this.#refreshing.has(id) || this.#refreshing.has(EVERY_PROVIDER);
      return {
        source_id: this.id,
        source_kind: "extension",
        provider_id: id,
        priority: SOURCE_PRIORITY,
        refresh_state: isRefreshing ? "refreshing" : attempt ? settled : "idle",
        last_refresh: attempt?.at,
        last_success: attempt?.succeededAt,
        last_error: attempt?.error,
        row_count: rows.length,
        stale: rows.some((row) => row.stale),
      };
    });
  }

  async #fetch(provider: string, force: boolean): Promise<void> {
    const asked = provider || undefined;
    // A swap may come before the answer does, and the new launch has then not been asked.
    const connection = this.#connection;
    try {
      const rows = await askProvider(this.#core, this.instance, {
        method: "models/list",
        params: { provider_id: asked, refresh: force, include_stale: true },
        read: (answer) => rowsIn(answer, this.id, asked),
      });
      this.#rows = [...this.#rows.filter((row) => asked && row.provider_id !== asked), ...rows];
      this.#record(provider, connection, undefined);
    } catch (error) {
      this.#record(provider, connection, messageOf(error));
    }
  }

  #record(provider: string, connection: unknown, error: string | undefined): void {
    const at = new Date().toISOString();
    const succeededAt = error ? this.#attempt(provider)?.succeededAt : at;
    if (provider === EVERY_PROVIDER) this.#attempts.clear();
    this.#attempts.set(provider, { at, succeededAt, error, connection: connection ?? this.#connection });
  }

  get #connection(): unknown {
    return this.instance.deployment?.main?.connection;
  }

  #attempt(provider: string): Attempt | undefined {
    return this.#attempts.get(provider) ?? this.#attempts.get(EVERY_PROVIDER);
  }

  #rowsOf(provider: string): Row[] {
    return this.#rows.filter((row) => provider === EVERY_PROVIDER || row.provider_id === provider);
  }
}

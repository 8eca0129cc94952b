import type { ListName } from "@tenon/contract/description";

/** A list that is no longer what clients last saw, or one resource whose contents are not. */
export type Change = ListName | { uri: string };

/** Carries changes to the clients that are listening at the time. */
export class Changes {
  readonly #listeners = new Set<(change: Change) => void>();

  emit(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }

  /** Returns the way to stop. */
  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

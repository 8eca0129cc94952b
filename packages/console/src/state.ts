import { useEffect, useRef, useState } from "preact/hooks";

// What the page remembers: the view in its address, and the rest in the tab's storage.

export const VIEWS = ["extensions", "tools", "parts", "hosts", "logs", "permissions"] as const;
export type View = (typeof VIEWS)[number];

export interface PageAddress {
  view: View;
  /** A tool's id, or an extension's name. */
  item: string | undefined;
  /** The key of the call that is open. */
  call: string | undefined;
}

export function linkTo(view: View, item?: string, call?: string): string {
  return `#${new URLSearchParams({ view, ...(item && { item }), ...(call && { call }) })}`;
}

export function useRoute(): PageAddress {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const params = new URLSearchParams(hash.slice(1));
  const view = VIEWS.find((name) => name === params.get("view")) ?? "extensions";
  return { view, item: params.get("item") ?? undefined, call: params.get("call") ?? undefined };
}

/** State that outlives a reload of the page but not its tab, since an input may be private. `key` must not change. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => read(key, initial));
  function store(next: Value): void {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Storage is full or turned off. The value still holds while it is on the page.
    }
  }
  return [value, store];
}

export function forget(key: string): void {
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Storage is turned off, so nothing was stored.
  }
}

/** `value`, or the last that it was before it became undefined. */
export function useLastSeen<Value>(value: Value | undefined): Value | undefined {
  const seen = useRef(value);
  seen.current = value ?? seen.current;
  return seen.current;
}

function read<Value>(key: string, initial: Value): Value {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "") as Value;
  } catch {
    return initial;
  }
}

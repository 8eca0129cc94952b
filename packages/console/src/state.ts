import { useEffect, useState } from "preact/hooks";

// What the page remembers: the view in its address, and the rest in the tab's storage.

export const VIEWS = ["extensions", "tools", "logs", "permissions"] as const;
export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  /** A tool's id, or an extension's name. */
  item: string | undefined;
}

export function linkTo(view: View, item?: string): string {
  return `#${new URLSearchParams(item ? { view, item } : { view })}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const params = new URLSearchParams(hash.slice(1));
  const view = VIEWS.find((name) => name === params.get("view")) ?? "extensions";
  return { view, item: params.get("item") ?? undefined };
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

function read<Value>(key: string, initial: Value): Value {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "") as Value;
  } catch {
    return initial;
  }
}

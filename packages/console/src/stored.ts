import { useState } from "preact/hooks";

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

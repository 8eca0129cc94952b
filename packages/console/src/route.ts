import { useEffect, useState } from "preact/hooks";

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

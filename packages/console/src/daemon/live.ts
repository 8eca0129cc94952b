import type { Activity } from "@tenon/contract/status";
import { useEffect, useState } from "preact/hooks";
import { type Live, type News, NOTHING_YET, withNews } from "./activity.ts";

const EVENTS: (keyof Activity)[] = ["tools", "extensions", "logs", "calls", "running"];
const RETRY_MS = 1000;
const HELLO = "hello";

let live = NOTHING_YET;
let redraw: ((live: Live) => void) | undefined;
const listeners = new Set<() => void>();

export function hear(news: News): void {
  live = withNews(live, news);
  redraw?.(live);
  for (const listener of listeners) listener();
}

export function until(holds: (live: Live) => boolean): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (!holds(live)) return;
      listeners.delete(check);
      resolve();
    }
    listeners.add(check);
    check();
  });
}

/** For the root of the page alone. */
export function useLive(): Live {
  const [shown, show] = useState(live);
  useEffect(() => {
    redraw = show;
    follow();
  }, []);
  return shown;
}

/**
 * A browser allows six connections to one port, for all its tabs together. So the tab that holds the lock reads the
 * daemon's stream and tells the others, and when it closes the next one takes over.
 */
function follow(): void {
  const tabs = new BroadcastChannel(location.pathname);
  let leads = false;
  tabs.onmessage = ({ data }: MessageEvent<News | typeof HELLO>) => {
    if (data !== HELLO) hear(data);
    else if (leads) tabs.postMessage({ name: "everything", data: live } satisfies News);
  };
  tabs.postMessage(HELLO);
  void navigator.locks.request(location.pathname, () => {
    leads = true;
    read((news) => {
      hear(news);
      tabs.postMessage(news);
    });
    return new Promise(() => {});
  });
}

function read(tell: (news: News) => void): void {
  const events = new EventSource("api/events");
  for (const name of EVENTS) events.addEventListener(name, ({ data }) => tell({ name, data: JSON.parse(data) }));
  events.onopen = () => tell({ name: "connection", data: "open" });
  // The browser's own retries end at the first refusal, which a stopping daemon gives.
  events.onerror = () => {
    events.close();
    tell({ name: "connection", data: "lost" });
    setTimeout(read, RETRY_MS, tell);
  };
}

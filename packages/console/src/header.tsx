import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Live } from "./daemon/activity.ts";
import { linkTo, useStored, VIEWS, type View } from "./state.ts";

const connectionWords = { opening: "Connecting", open: "Live", lost: "Disconnected" };

export function Header({ live, view }: { live: Live; view: View }): JSX.Element {
  const troubled =
    live.unbuilt.length > 0 || live.extensions.some(({ failure, state }) => failure || state === "error");
  return (
    <header class="top">
      <h1 class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M1 3h6v4.5h5v5H7V17H1zM9 3h10v14H9v-2.5h5v-9H9z" />
        </svg>
        tenon
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <a key={name} href={linkTo(name)} aria-current={name === view ? "page" : undefined}>
            {name}
            {name === "extensions" && troubled && <span class="dot bad" role="img" aria-label="has a failure" />}
          </a>
        ))}
      </nav>
      <span class="workspace mono" title={live.workspace}>
        {live.loaded && (live.workspace ?? "global installs")}
      </span>
      <span class="connection" role="status">
        <span class={`dot ${live.connection === "open" ? "good" : ""}`} />
        {connectionWords[live.connection]}
      </span>
      <ThemeSwitch />
    </header>
  );
}

/** The page follows the system's theme until this is pressed. */
function ThemeSwitch(): JSX.Element {
  const [chosen, choose] = useStored("theme", "");
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  const isDark = (): boolean => (chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  const label = "Switch between light and dark";
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      onClick={() => choose(isDark() ? "light" : "dark")}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path fill-rule="evenodd" d="M10 2a8 8 0 100 16 8 8 0 000-16zm0 1.5v13a6.5 6.5 0 010-13z" />
      </svg>
    </button>
  );
}

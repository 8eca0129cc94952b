import type { ExtensionStatus, UnbuiltProject } from "@tenon/contract/status";
import type { JSX } from "preact";
import { FailureText, Issues, Trouble } from "../parts/failure.tsx";
import { linkTo } from "../state.ts";
import { count, duration, shortHash } from "../wording.ts";

const tones: Record<string, string> = { active: "good", error: "bad" };

export function ExtensionsView(props: { extensions: ExtensionStatus[]; unbuilt: UnbuiltProject[] }): JSX.Element {
  const { extensions, unbuilt } = props;
  return (
    <div class="cards">
      {unbuilt.map(({ origin_path, failure }) => (
        <section key={origin_path} class="notice bad" role="alert">
          <h3>The build failed</h3>
          <p class="muted">
            <code>{origin_path}</code> is linked once it builds.
          </p>
          <FailureText failure={failure} />
        </section>
      ))}
      {extensions.map((extension) => (
        <ExtensionCard key={extension.name} extension={extension} />
      ))}
    </div>
  );
}

function ExtensionCard({ extension }: { extension: ExtensionStatus }): JSX.Element {
  const { name, version, description, state, approval, tools = [], missing_env: missing, diagnostics } = extension;
  return (
    <article class="card" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <span class="muted">{version}</span>
        <span class={`badge ${tones[state] ?? ""}`}>{state === "registered" ? "starting" : state}</span>
        {approval && approval !== "trusted_enabled" && (
          <a class="badge warn" href={linkTo("permissions")}>
            needs approval
          </a>
        )}
        {extension.logins_needed && <span class="badge warn">needs a login</span>}
        {missing && (
          <a class="badge warn" href={linkTo("permissions")}>
            {count(missing.length, "setting")} missing
          </a>
        )}
        <span class="links">
          {tools.length > 0 && <a href={linkTo("tools", tools[0])}>{count(tools.length, "tool")}</a>}
          <a href={linkTo("logs", name)}>Log</a>
        </span>
      </header>
      {description && <p class="muted">{description}</p>}
      <dl class="facts">
        {Object.entries(factsOf(extension)).map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <Trouble extension={extension} />
      {diagnostics && (
        <section class="notice">
          <Issues issues={diagnostics} />
        </section>
      )}
    </article>
  );
}

function factsOf(extension: ExtensionStatus): Record<string, JSX.Element | string | false | undefined> {
  const { generation_hash: hash, consecutive_failures: failures, restart_backoff_ms: backoff } = extension;
  const { health, health_message, pid, skills, dev, origin_path, source, overrides_published } = extension;
  return {
    Generation: hash && <code title={hash}>{shortHash(hash)}</code>,
    Health: [health, health_message].filter(Boolean).join(": "),
    Process: pid?.toString(),
    Failures: failures > 0 && `${failures} in a row${backoff > 0 ? `, waiting ${duration(backoff)}` : ""}`,
    Skills: skills?.length.toString(),
    [dev ? "Linked from" : "Source"]: dev ? <code>{origin_path}</code> : source,
    Hides: overrides_published && "the installed copy",
  };
}

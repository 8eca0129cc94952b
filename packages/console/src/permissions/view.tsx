import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus, SettingStatus } from "@tenon/contract/status";
import type { JSX } from "preact";
import { Fix } from "../parts/failure.tsx";

const unapproved: Record<string, string> = {
  review_needed: "It does not run until you approve it.",
  modified: "It has changed, and the change does not run until you approve it.",
};

export function PermissionsView({ extensions }: { extensions: ExtensionStatus[] }): JSX.Element {
  return (
    <div class="cards">
      <p class="muted">
        There is no sandbox: an extension runs with your rights. Consent areas say what it may ask of the host.
      </p>
      {extensions.map((extension) => (
        <PermissionsCard key={extension.name} extension={extension} />
      ))}
    </div>
  );
}

function PermissionsCard({ extension }: { extension: ExtensionStatus }): JSX.Element {
  const { name, approval, consent_areas: areas, permissions, settings } = extension;
  const waiting = unapproved[approval ?? ""];
  return (
    <article class="card" aria-label={name}>
      <header>
        <h2>{name}</h2>
        {approval === "trusted_enabled" && <span class="badge good">approved</span>}
      </header>
      {waiting && (
        <section class="notice warn">
          <Fix text={`${waiting} Type \`tenon approve ${shellWord(name)}\` to review it.`} />
        </section>
      )}
      <div class="halves">
        <section>
          <h3 class="label">Consent areas</h3>
          <ul class="rows">
            {areas?.map(({ area, access }) => (
              <li key={`${area} ${access}`}>
                <span>{area}</span>
                <span class={`badge ${access === "read" ? "" : "warn"}`}>{access}</span>
              </li>
            ))}
          </ul>
          <p class="muted small">
            {permissions ? `Methods: ${permissions.join(", ")}` : "It asks nothing of the host."}
          </p>
        </section>
        <section>
          <h3 class="label">Settings</h3>
          <ul class="rows">
            {settings?.map((setting) => (
              <SettingRow key={setting.name} owner={name} setting={setting} />
            ))}
          </ul>
          {!settings && <p class="muted small">It has no settings.</p>}
        </section>
      </div>
    </article>
  );
}

function SettingRow({ owner, setting }: { owner: string; setting: SettingStatus }): JSX.Element {
  const { name, description, secret, required, set } = setting;
  const missing = required && !set;
  return (
    <li>
      <div>
        <code>{name}</code> {secret && <span class="muted small">secret</span>}
        {description && <p class="muted small">{description}</p>}
        {missing && <pre>{`tenon secrets set ${shellWord(owner)} --env ${shellWord(name)}`}</pre>}
      </div>
      {set ? <span class="badge good">set</span> : <span class={`badge ${missing ? "bad" : ""}`}>not set</span>}
    </li>
  );
}

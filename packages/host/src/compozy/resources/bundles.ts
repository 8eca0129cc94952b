import { join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import type { Bundle, BundleProfile } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import type { Core } from "../../core/core.ts";
import type { HostedExtension } from "../../core/extension.ts";
import type { Instance } from "../../core/instance.ts";
import type { Scope } from "../../core/source.ts";
import { StateFile } from "../../core/state-file.ts";
import { homePath } from "../../home.ts";
import { type LiveResource, shippedBy } from "./live.ts";

const FORMAT = 1;

interface Activation {
  /** The instance's kind and identity, so that a namesake from elsewhere inherits none. */
  owner: string;
  bundle: string;
  profile: string;
  workspace?: string;
}

/** Names a profile. The bundle or the profile may be left out where there is only one. */
export interface ProfileName {
  extension: string;
  bundle?: string;
  profile?: string;
}

export interface ProfileStatus extends Required<ProfileName> {
  description?: string;
  agents: string[];
  layouts: string[];
  active: boolean;
}

interface Offer {
  instance: Instance;
  bundle: Bundle;
  profile: BundleProfile;
}

/** Bundle profiles: agents and layouts that exist only while the operator has them active. */
export class Bundles {
  readonly #core: Core;
  readonly #file: StateFile<{ activations: Activation[] }>;

  constructor(core: Core) {
    this.#core = core;
    this.#file = new StateFile(homePath(core.home, "bundles"), FORMAT, { activations: [] as Activation[] });
  }

  list(scope: Scope): ProfileStatus[] {
    const active = this.#activeIn(scope);
    return this.#offers(scope).map((offer) => statusOf(offer, active(offer)));
  }

  resources(scope: Scope): LiveResource[] {
    return this.#offers(scope).filter(this.#activeIn(scope)).flatMap(resourcesOf);
  }

  activate(name: ProfileName, scope: Scope): ProfileStatus {
    const offer = this.#find(name, scope);
    if (!this.#activeIn(scope)(offer)) {
      this.#check(offer, scope);
      const { instance, bundle, profile } = offer;
      const activation = {
        owner: ownerOf(instance.extension),
        bundle: bundle.name,
        profile: profile.name,
        workspace: scope.workspace,
      };
      this.#file.update(({ activations }) => activations.push(activation));
    }
    return statusOf(offer, true);
  }

  deactivate(name: ProfileName, scope: Scope): ProfileStatus {
    const offer = this.#find(name, scope, this.#activeIn(scope));
    this.#drop((activation) => isOf(activation, offer) && activation.workspace === scope.workspace);
    if (!this.#activeIn(scope)(offer)) return statusOf(offer, false);
    throw new TenonError("bundle_conflict", `${labelOf(offer)} is active for every workspace.`, {
      fix: "Add --global to deactivate it everywhere.",
    });
  }

  /** Ends the activations of an extension that was removed. */
  forget(extension: HostedExtension): void {
    this.#drop(({ owner }) => owner === ownerOf(extension));
  }

  #drop(isDropped: (activation: Activation) => boolean): void {
    const { activations } = this.#file.read();
    if (activations.some(isDropped)) this.#file.write({ activations: activations.filter((it) => !isDropped(it)) });
  }

  #offers(scope: Scope): Offer[] {
    return this.#core.registry.visible(scope).flatMap((instance) => {
      const bundles = instance.livePkg?.compozy?.bundles ?? [];
      return bundles.flatMap((bundle) => bundle.profiles.map((profile) => ({ instance, bundle, profile })));
    });
  }

  #activeIn({ workspace }: Scope): (offer: Offer) => boolean {
    const inScope = this.#file.read().activations.filter((it) => (it.workspace ?? workspace) === workspace);
    return (offer) => inScope.some((activation) => isOf(activation, offer));
  }

  /** Where the name fits several profiles, `prefers` may settle it. */
  #find(name: ProfileName, scope: Scope, prefers = (_: Offer): boolean => true): Offer {
    const extension = this.#core.registry.require(name.extension, scope.workspace);
    const offers = this.#offers(scope).filter((offer) => offer.instance.extension === extension);
    const fitting = offers.filter(({ bundle, profile }) => {
      return (name.bundle ?? bundle.name) === bundle.name && (name.profile ?? profile.name) === profile.name;
    });
    const [offer, another] = fitting.length > 1 ? fitting.filter(prefers) : fitting;
    if (offer && !another) return offer;
    const names = offers.map(({ bundle, profile }) => `${bundle.name} ${profile.name}`).join(", ");
    const fix = names ? `Name a bundle and a profile: ${names}.` : `See \`tenon status ${shellWord(extension.name)}\`.`;
    if (fitting.length > 1) throw new TenonError("invalid_request", `${extension.name} has several profiles.`, { fix });
    throw new TenonError("bundle_not_found", `${extension.name} offers no such bundle profile.`, { fix });
  }

  #check(offer: Offer, scope: Scope): void {
    const present = [...this.#core.registry.visible(scope).flatMap(shippedBy), ...this.resources(scope)];
    const added = resourcesOf(offer);
    const refuse = (code: string, why: string, fix: string): TenonError =>
      new TenonError(code, `${labelOf(offer)} cannot be activated: ${why}.`, { fix });
    const taken = present.find(({ kind, name }) => added.some((it) => it.kind === kind && it.name === name));
    if (taken) {
      const way = taken.profile ? `deactivate ${taken.profile}` : `disable ${taken.extension}`;
      const why = `${taken.extension} already has the ${taken.kind} "${taken.name}"`;
      throw refuse("bundle_conflict", why, `Rename the ${taken.kind}, or ${way}.`);
    }
    const agents = [...present, ...added].filter(({ kind }) => kind === "agent").map(({ name }) => name);
    const unknown = offer.profile.agentReferences.find((name) => !agents.includes(name));
    if (unknown !== undefined) {
      const why = `a job or trigger names the agent "${unknown}", which does not exist here`;
      throw refuse(
        "bundle_unknown_agent",
        why,
        "Add that agent to the profile, or enable the extension that ships it.",
      );
    }
  }
}

function ownerOf({ source }: HostedExtension): string {
  return `${source.kind}:${source.name}:${source.identity}`;
}

function isOf(activation: Activation, { instance, bundle, profile }: Offer): boolean {
  return (
    activation.owner === ownerOf(instance.extension) &&
    activation.bundle === bundle.name &&
    activation.profile === profile.name
  );
}

function labelOf({ bundle, profile }: Offer): string {
  return `${bundle.name}/${profile.name}`;
}

function resourcesOf(offer: Offer): LiveResource[] {
  const { instance, profile } = offer;
  return [...profile.agents, ...profile.layouts].map(({ kind, name, path }) => {
    const file = join(instance.livePkg?.root ?? "", path);
    return { kind, name, extension: instance.name, origin: "bundle", path: file, profile: labelOf(offer) };
  });
}

function statusOf({ instance, bundle, profile }: Offer, active: boolean): ProfileStatus {
  return {
    extension: instance.name,
    bundle: bundle.name,
    profile: profile.name,
    description: profile.description ?? bundle.description,
    agents: profile.agents.map(({ name }) => name),
    layouts: profile.layouts.map(({ name }) => name),
    active,
  };
}

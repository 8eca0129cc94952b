import type { Offers } from "@tenon/client/connection";
import { messageOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { idSegment, TOOL_ID_LENGTH } from "@tenon/contract/tool-id";
import type { Catalogue } from "@tenon/runtime/mcp/service";
import { isRpcError, RpcError } from "@tenon/runtime/rpc/error";
import type { Deployment } from "../core/deployment.ts";
import type { Instance } from "../core/instance.ts";
import type { ServerSupervisor } from "../core/supervisor.ts";
import { type AddressClaim, claimOf } from "./addresses.ts";
import { withSuffix } from "./catalog.ts";
import { type CallingClient, callOptionsOf } from "./dispatch.ts";

/** One slow server must not hold up the lists of all the others. */
const LIST_MS = 10_000;

/** A running server that has prompts or resources. */
export interface Provider {
  /** As its tools' ids start. */
  id: string;
  /** As its prompts' names start. */
  prefix: string;
  instance: Instance;
  deployment: Deployment;
  supervisor: ServerSupervisor;
  offers: Offers;
}

export function providersIn(instances: readonly Instance[], agent: string | undefined): Provider[] {
  const ids = new Set<string>();
  return instances.flatMap((instance) => {
    const { deployment, extension, name } = instance;
    return (deployment?.supervisors ?? []).flatMap((supervisor): Provider[] => {
      const path = [name, ...(deployment?.prefixOf(supervisor) ?? [])];
      const plain = ["ext", ...path.map(idSegment)].join("__");
      const id = ids.has(plain) ? withSuffix(plain, TOOL_ID_LENGTH, ...path) : plain;
      ids.add(id);
      const { offers, server } = supervisor.connection ?? {};
      if (!deployment || !offers || !(server?.capabilities.prompts || server?.capabilities.resources)) return [];
      const provider = { id, prefix: path.join(":"), instance, deployment, supervisor, offers };
      return extension.allows(agent, { server: supervisor.server.name }) ? [provider] : [];
    });
  });
}

/** A list that fails counts as empty, and its extension's log says so. */
export function listedBy({ offers, instance, deployment }: Provider, catalogue: Catalogue): Promise<Fields[]> {
  return deployment.track(offers.list(catalogue, AbortSignal.timeout(LIST_MS))).catch((error: unknown) => {
    instance.log.write(`Its ${catalogue} could not be listed: ${messageOf(error)}\n`, deployment.release.hash);
    return [];
  });
}

export function request(
  { offers, instance, deployment }: Provider,
  method: string,
  params: Fields,
  caller: CallingClient,
): Promise<Fields> {
  return deployment
    .track(offers.call(method, params, callOptionsOf(caller)) as Promise<Fields>)
    .catch((error: unknown) => {
      const message = instance.log.redactError(messageOf(error));
      throw isRpcError(error) ? new RpcError(error.code, message) : new Error(message);
    });
}

export interface Holdings {
  resources: Fields[];
  resourceTemplates: Fields[];
  claims: AddressClaim[];
}

/** An entry is there from the first look at a connection, and is undefined after it has announced a change. */
const holdings = new WeakMap<Offers, Promise<Holdings> | undefined>();

/** Its resources and templates: as last seen, unless `afresh`. */
export function holdingsOf(provider: Provider, afresh: boolean = false): Promise<Holdings> {
  const { offers } = provider;
  if (!holdings.has(offers))
    offers.changes.listen((change) => change === "resources" && holdings.set(offers, undefined));
  const look = async (): Promise<Holdings> => {
    const [resources, resourceTemplates] = await Promise.all([
      listedBy(provider, "resources"),
      listedBy(provider, "resourceTemplates"),
    ]);
    const claims = [
      ...resources.map(({ uri }) => claimOf(String(uri), false)),
      ...resourceTemplates.map(({ uriTemplate }) => claimOf(String(uriTemplate), true)),
    ];
    return { resources, resourceTemplates, claims };
  };
  const known = (!afresh && holdings.get(offers)) || look();
  holdings.set(offers, known);
  return known;
}

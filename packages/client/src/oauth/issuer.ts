// Requests to an authorization server about a grant that it has made.
import {
  assertSecureTokenEndpoint,
  type FetchLike,
  OAuthError,
  refreshAuthorization,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
import type { Variables } from "@tenon/contract/variables";
import { NetworkPath } from "../remote/route.ts";
import type { Grant } from "./logins.ts";

/** Within the time for which a login may stay locked. */
const REQUEST_MS = 20_000;
/** What an issuer says of a grant that no retry will mend. */
const REFUSALS = /^(invalid_(grant|client|scope|target)|unauthorized_client|unsupported_grant_type)$/;

/** Lends `work` a fetch that goes by the user's proxy. It is not a connection's own, which may close in mid-refresh. */
export async function withFetch<Result>(
  variables: Variables | undefined,
  work: (fetch: FetchLike) => Promise<Result>,
): Promise<Result> {
  const route = new NetworkPath(variables);
  try {
    return await work((url, init) => route.fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_MS) }));
  } finally {
    await route.close().catch(() => {});
  }
}

/** Undefined when the grant is over. Rejects when the issuer could not say. */
export async function refreshed(grant: Grant, fetchFn: FetchLike): Promise<Grant | undefined> {
  const { issuer, client: clientInformation, resource, tokens } = grant;
  if (!tokens.refresh_token) return undefined;
  try {
    const renewed = await refreshAuthorization(issuer.authorizationServerUrl, {
      ...{ metadata: issuer.authorizationServerMetadata, clientInformation, resource, fetchFn },
      refreshToken: tokens.refresh_token,
    });
    return { ...grant, tokens: renewed, receivedAt: Date.now() };
  } catch (error) {
    if (error instanceof OAuthError && REFUSALS.test(error.code)) return undefined;
    throw error;
  }
}

/** RFC 7009. Tells whether the issuer has ended the grant. */
export async function revoke({ issuer, client, tokens }: Grant, fetch: FetchLike): Promise<boolean> {
  const metadata = issuer.authorizationServerMetadata;
  if (!metadata || !("revocation_endpoint" in metadata) || typeof metadata.revocation_endpoint !== "string")
    return false;
  const { client_id, client_secret = "" } = client;
  const method = selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? []);
  const isBasic = method === "client_secret_basic";
  const body = new URLSearchParams({
    token: tokens.refresh_token ?? tokens.access_token,
    ...(!isBasic && { client_id }),
    ...(method === "client_secret_post" && { client_secret }),
  });
  const headers = new Headers(isBasic ? { authorization: `Basic ${btoa(`${client_id}:${client_secret}`)}` } : {});
  const endpoint = assertSecureTokenEndpoint(metadata.revocation_endpoint);
  const response = await fetch(endpoint, { method: "POST", headers, body, redirect: "manual" });
  await response.body?.cancel();
  return response.ok;
}

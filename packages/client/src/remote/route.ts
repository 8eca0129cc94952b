import { readFileSync } from "node:fs";
import tls from "node:tls";
import type { FetchLike } from "@modelcontextprotocol/client";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Variables } from "@tenon/contract/variables";

const AUTHORITY_FILES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"];

/** How one client reaches one server. Node's own `fetch` would go by the variables of the process, not the client's. */
export class NetworkPath {
  /** The variable that names the proxy, once a request has been sent to it. */
  proxiedBy: string | undefined;
  /** The variables whose file of authorities cannot be read. As in Node, that alone stops nothing. */
  readonly unreadable: string[] = [];
  readonly #variables: Variables;
  #way: Promise<{ fetch: FetchLike; close?(): Promise<void> }> | undefined;

  constructor(variables: Variables = {}) {
    this.#variables = variables;
  }

  readonly fetch: FetchLike = async (url, init) => {
    this.#way ??= this.#open(new URL(url));
    return (await this.#way).fetch(url, init);
  };

  async close(): Promise<void> {
    await (await this.#way)?.close?.();
  }

  async #open({ protocol }: URL): Promise<{ fetch: FetchLike; close?(): Promise<void> }> {
    const names = [...(protocol === "https:" ? ["https_proxy"] : []), "http_proxy", "all_proxy"];
    const name = names.flatMap((each) => [each, each.toUpperCase()]).find((each) => this.#variables[each]);
    const ca = this.#authorities();
    if (!name && !ca) return { fetch };
    const { default: undici } = await import("undici");
    const proxy = name ? proxyUrl(name, this.#variables[name]) : "";
    const dispatcher = new undici.EnvHttpProxyAgent({
      ...{ httpProxy: proxy, httpsProxy: proxy, connect: { ca }, proxyTls: { ca } },
      noProxy: this.#variables.no_proxy ?? this.#variables.NO_PROXY ?? "",
      clientFactory: (origin, options) =>
        new undici.Pool(origin, options).compose((dispatch) => (request, handler) => {
          this.proxiedBy = name;
          return dispatch(request, handler);
        }),
    });
    // Its types and the platform's describe one standard twice.
    const through = undici.fetch as unknown as (url: string | URL, init: object) => Promise<Response>;
    return { fetch: (url, init) => through(url, { ...init, dispatcher }), close: () => dispatcher.destroy() };
  }

  /** Undefined when the client adds none to Node's. */
  #authorities(): string[] | undefined {
    const added = AUTHORITY_FILES.filter((name) => this.#variables[name]).flatMap((name) => {
      try {
        return readFileSync(this.#variables[name] ?? "", "utf8");
      } catch (error) {
        this.unreadable.push(`${name} names ${this.#variables[name]}, which cannot be read (${codeOf(error)}).`);
        return [];
      }
    });
    // Node has this from 22.15 on.
    const { getCACertificates } = tls as { getCACertificates?(kind: string): string[] };
    if (this.#variables.NODE_USE_SYSTEM_CA === "1") added.push(...(getCACertificates?.("system") ?? []));
    return added.length > 0 ? [...(getCACertificates?.("default") ?? tls.rootCertificates), ...added] : undefined;
  }
}

/** As curl reads it, `host:port` is an HTTP proxy. The value may hold a password, so no error quotes it. */
function proxyUrl(name: string, value = ""): string {
  const url = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(url) && /^(https?|socks5?):/i.test(url)) return url;
  throw new TenonError("start_failed", `${name} is not the address of a proxy, such as http://proxy.example:8080.`);
}

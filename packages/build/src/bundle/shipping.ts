import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Issue, placeOf } from "@tenon/contract/issue";
import { isFields } from "@tenon/contract/json";
import { parseJson } from "@tenon/formats/documents/json";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { dependencyNames, findInstalled, type Installed } from "./packages.ts";

/** What the project's package.json asks of the bundler. */
export interface Shipping {
  /** To be shipped unbundled: those under `tenon.ship` and `tenon.native`. */
  packages: Installed[];
  /** The packages, and the project's own `.node` files, that may tie the generation to this system. */
  native: string[];
  dependencies: string[];
  /** Whether `tenon.ship` lists ".", an adopted project itself. */
  itself: boolean;
}

export function readShipping(dir: string, adopted: boolean): Shipping {
  const file = join(dir, "package.json");
  if (!existsSync(file)) return { packages: [], native: [], dependencies: [], itself: false };
  const manifest = load(file, parseJson, { path: "package.json" });
  const [ship = [], native = []] = ["ship", "native"].map((key) => manifest.get("tenon").get(key).items());
  const packages = new Map<string, Installed>();
  for (const item of [...ship, ...native]) {
    const name = item.string();
    if (name === undefined || (adopted && name === ".") || name.endsWith(".node")) continue;
    const installed = findInstalled(name, dir);
    if (installed) packages.set(name, installed);
    else
      item.error(
        "package-not-installed",
        `${name} is not installed.`,
        `Run \`npm install ${name}\`, or remove it here.`,
      );
  }
  refuseErrors(manifest);
  return {
    packages: [...packages.values()],
    itself: ship.some(({ value }) => value === "."),
    native: native.map(({ value }) => String(value).replace(/^\.\//, "")),
    dependencies: isFields(manifest.value)
      ? dependencyNames(manifest.value, "dependencies", "optionalDependencies", "peerDependencies")
      : [],
  };
}

export function shippedWhole(what: string, listed: string, reason?: Issue): Issue {
  return {
    path: "package.json",
    severity: "warning",
    code: "shipped-whole",
    message: `${what}.${seen(reason)}`,
    fix: `Nothing is wrong. To silence this, add "tenon": { "ship": ["${listed}"] } to package.json.`,
  };
}

export function notShipped(subject: string, listed: string, reason?: Issue): Issue {
  return {
    path: "package.json",
    severity: "warning",
    code: "package-not-carried",
    message: `${subject} was not shipped whole: it is large, or there are two versions of it.${seen(reason)}`,
    fix: `If a call fails for a missing file or module, add "tenon": { "ship": ["${listed}"] } to package.json.`,
  };
}

function seen(reason: Issue | undefined): string {
  return reason ? ` The build cannot be sure what it loads at ${placeOf(reason)}.` : "";
}

import { type Package, type PackageHook } from "./../../../contract/package.js";
import type { Review } from "./../../../contract/review.js";
import type { ExtensionSource } from "../../core/source.js";
/** Made from the same Package that a launch uses, so what is shown is what runs. */
export declare function reviewOf(pkg: Package, hash: string, tier: ExtensionSource["tier"], whyInert: (hook: PackageHook) => string | undefined): Review;
export declare function runsOf(pkg: Package, whyInert?: (hook: PackageHook) => string | undefined): Pick<Review, "servers" | "hooks">;

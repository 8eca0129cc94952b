import { TenonError } from "./../../contract/error.js";
import { type Fields } from "./../../contract/json.js";
import type { Variables } from "./../../contract/variables.js";
import type { MaybePromise } from "./../../runtime/maybe-promise.js";
import type { Context, Hono } from "hono";
import type { Scope } from "../core/source.js";
import type { Route, Routes } from "./table.js";
type AppEnv = {
    Variables: {
        scope: Scope;
    };
};
export type Router = Hono<AppEnv>;
export type RouteContext = Context<AppEnv>;
export type RouteAnswer<Name extends Route> = MaybePromise<Routes[Name] | Response>;
export declare function on<Name extends Route>(app: Router, route: Name, handler: (c: RouteContext) => RouteAnswer<Name>): void;
export declare function nameIn(c: RouteContext): string;
export declare function variablesIn(value: unknown): Variables;
export declare function variablesOfHeader(header: string | undefined): Variables | undefined;
export declare function invalidRequest(message: string, fix?: string): TenonError;
/** The request's JSON object. No body counts as `{}`. */
export declare function bodyOf(c: RouteContext): Promise<Fields>;
export declare function requiredStringIn(body: Fields, key: string): string;
export declare function optionalStringIn(body: Fields, key: string): string | undefined;
export {};

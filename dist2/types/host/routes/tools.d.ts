import type { ElicitResult } from "./../../client/connection.js";
import { TenonError } from "./../../contract/error.js";
import { type Fields } from "./../../contract/json.js";
import type { Host } from "../host.js";
import { type Router } from "./request.js";
export declare function toolRoutes(app: Router, host: Host): void;
export declare function inputIn(body: Fields): Fields;
export declare function answerIn({ action, content }: Fields): ElicitResult;
export declare function questionClosed(): TenonError;

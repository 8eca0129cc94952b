/** Set to the extension's name in the entries of both hooks. */
export declare const HOLDING_VARIABLE = "TENON_HOLD_CONTEXT";
/** False where the context is to be given at once. */
export declare function holdContext(context: string): boolean;
export declare const RELEASING_SCRIPT: string;

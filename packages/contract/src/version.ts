/** tenon's own version. A test keeps it equal to the one in package.json. */
export const TENON_VERSION = "0.1.0";

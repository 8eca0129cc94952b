// A bundle of its own, so that only a host that speaks Compozy's protocol pays for loading it.
export { compozyDialect } from "../compozy/dialect.ts";

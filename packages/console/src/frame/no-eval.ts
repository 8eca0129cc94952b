import { config } from "zod";

// zod tries `new Function` as soon as the bridge's schemas are made, which the page's policy forbids.
config({ jitless: true });

import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.TENON_TEST_SEED ?? 1) });

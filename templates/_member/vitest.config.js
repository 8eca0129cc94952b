// Without a file here, Vitest would take the root's.
export default { test: { exclude: ["**/node_modules/**", "dist/**"] } };

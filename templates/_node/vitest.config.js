// The links in .tenon/ lead to the tests of other packages.
export default { test: { exclude: ["**/node_modules/**", ".tenon/**", "dist/**"] } };

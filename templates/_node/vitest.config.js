// Leaves out .tenon/, whose links lead to the tests of other packages.
export default { test: { include: ["{src,test}/**/*.test.ts"] } };

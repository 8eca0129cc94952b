// The build's one way into Compozy's wing. The package has no side effects, so a bundle gets only the name that it uses.
export { askCompozy } from "./compozy/ask.ts";
export { compozyMembers } from "./compozy/definition.ts";

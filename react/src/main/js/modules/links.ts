// What each import of a bundle was found to mean when the bundle was made. This is part of its stored format.
import type { Condition } from './exports';

/** By the name of each module. A target is the name of a file or of a built-in module, or empty. */
export type Links = Record<string, { pure: boolean; targets: Record<string, string> }>;

export const keyOf = (name: string, condition: Condition) => `${condition} ${name}`;

/** What stands in for the resolver in a bundle. */
export const following = (links: Links, isBuiltIn: (name: string) => boolean) => ({
  resolve: (name: string, importer: string, condition: Condition) =>
    isBuiltIn(name) ? name : (links[importer]?.targets[keyOf(name, condition)] ?? null),
  isPure: (path: string) => links[path]?.pure === true,
});

import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

const SEARCH = /function getHostSibling\(fiber\) \{\s+a: for \(;;\) \{/;
const SHARED_SEARCH = `var getHostSibling = $$$config.shareSearches(searchHostSibling);
  function searchHostSibling(fiber, passed) { a: for (;;) { passed.push(fiber);`;

/** Has React tell `renderer/siblings.ts` which fibers its search for a sibling passes. */
export const sharedSiblingSearch: Plugin = {
  name: 'shared-sibling-search',
  setup(bundler) {
    bundler.onLoad({ filter: /react-reconciler\.production\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!SEARCH.test(source)) {
        throw new Error("React's getHostSibling has changed; see whether late rows still need this plugin");
      }
      return { contents: source.replace(SEARCH, () => SHARED_SEARCH) };
    });
  },
};

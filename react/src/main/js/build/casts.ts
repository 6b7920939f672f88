import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

const CAST = /isTypeScriptEnabled( &&\s+\(tt\._in [^}]+?)tsParseType\(\);/;

/** Sucrase reads `value as Type` only in TypeScript, and React Native's Flow has it too. */
export const flowCasts: Plugin = {
  name: 'flow-casts',
  setup(bundler) {
    bundler.onLoad({ filter: /sucrase[\\/].*[\\/]plugins[\\/]flow\.js$/ }, async ({ path }) => ({
      contents: `${await readFile(path, 'utf8')}\nexport { flowParseType };`,
    }));
    bundler.onLoad({ filter: /sucrase[\\/].*[\\/]traverser[\\/]expression\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!CAST.test(source)) {
        throw new Error("Sucrase's parseExprOp has changed; see whether Flow's casts still need this plugin");
      }
      const both = source.replace(
        CAST,
        '(isTypeScriptEnabled || isFlowEnabled)$1(isFlowEnabled ? flowParseType : tsParseType)();',
      );
      return { contents: `${both}\nimport { flowParseType } from '../plugins/flow';` };
    });
  },
};

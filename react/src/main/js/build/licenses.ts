import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';

/** The licence of every package that has code in a bundle, and of some others. It fails on a package that comes without one. */
export function licenses(bundles: Metafile, others: string[]): string {
  const folders = Object.values(bundles.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, input]) => input.bytesInOutput > 0)
    .flatMap(([path]) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set([...folders, ...others])]
    .sort()
    .map(entry)
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function entry(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  // These share React Native's repository, and only the main package carries its licence.
  const holder = name.startsWith('@react-native/') ? 'node_modules/react-native' : folder;
  const file = readdirSync(holder).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (file === undefined) {
    throw new Error(`${name} is bundled, but has no licence file`);
  }
  return `${name} ${version}\n\n${readFileSync(`${holder}/${file}`, 'utf8').trim()}\n`;
}

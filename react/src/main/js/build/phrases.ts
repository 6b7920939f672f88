import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The packages that carry CLDR's patterns. Only their data is used. */
export const PHRASE_SOURCES = [
  'node_modules/@formatjs/intl-listformat',
  'node_modules/@formatjs/intl-relativetimeformat',
];

/** Languages with a code of two letters, and the variants that differ most from theirs. */
const WANTED = /^([a-z]{2}|fil|en-(GB|AU|CA|IN)|es-(419|MX|US)|fr-CA|pt-PT|sr-Latn|zh-Hant)\.js$/;

/** Each file is a script that ends by passing its JSON to a function. */
function dataOf(folder: string, file: string): unknown {
  const script = readFileSync(`${folder}/locale-data/${file}`, 'utf8');
  return JSON.parse(script.slice(script.indexOf('})(') + '})('.length, script.lastIndexOf(')'))).data;
}

/** Writes each locale's patterns for lists and relative times, which the JDK lacks. */
export function writePhrases(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const [first, second] = PHRASE_SOURCES.map((source) => readdirSync(`${source}/locale-data`));
  for (const file of first?.filter((name) => WANTED.test(name) && second?.includes(name)) ?? []) {
    const [lists, times] = PHRASE_SOURCES.map((source) => dataOf(source, file));
    writeFileSync(`${folder}/${file}on`, JSON.stringify({ lists, times }));
  }
}

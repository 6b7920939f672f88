import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, pathWithOnly, run, scratch } from './machine';

/** A clone of the last commit, with a Maven repository of its own in which nothing of ours is installed yet. */
class Clone {
  readonly folder: string;
  readonly repository: string;

  constructor(name: string) {
    this.folder = scratch(name);
    run('git', ['clone', '-q', pathToFileURL(CHECKOUT).href, this.folder]);
    this.repository = scratch(`${name}-repository`);
    // The links save downloading everything else again.
    const cache = join(homedir(), '.m2/repository');
    for (const group of existsSync(cache) ? readdirSync(cache).filter((group) => group !== 'dev') : []) {
      symlinkSync(join(cache, group), join(this.repository, group));
    }
  }

  maven(args: string[], cwd = this.folder, env = process.env): void {
    run('mvn', ['-B', '-q', `-Dmaven.repo.local=${this.repository}`, ...args], { cwd, env, timeout: 900_000 });
  }

  get version(): string {
    const entries = readdirSync(join(this.repository, 'dev/tweenery/tweenery-core'));
    return entries.find((entry) => /^\d/.test(entry)) ?? assert.fail('core is not installed');
  }

  get zip(): string {
    return join(this.folder, 'cli/target/tweenery.zip');
  }

  installed(library: string, ending: string): string {
    const artifact = `tweenery-${library}`;
    return join(this.repository, 'dev/tweenery', artifact, this.version, `${artifact}-${this.version}${ending}`);
  }
}

export const clone = new Clone('first');
export const LIBRARIES = readdirSync(clone.folder).filter((folder) =>
  existsSync(join(clone.folder, folder, 'src/main/java/module-info.java')),
);

const other = new Clone('another folder');
const INSTALL = ['install', '-DskipTests'];
const ALL_THAT_SHIPS = ['-pl', '!examples,!benchmarks'];
const ENDINGS = ['.pom', '.jar', '-sources.jar', '-javadoc.jar'];

test('a clone installs every library, with sources and Javadoc', () => {
  clone.maven([...INSTALL, ...ALL_THAT_SHIPS]);
  const files = LIBRARIES.flatMap((library) => ENDINGS.map((ending) => clone.installed(library, ending)));
  assert.ok(files.length > 0);
  assert.deepEqual(files.filter(existsSync), files);
});

test('the BOM names every library and nothing else', () => {
  const bom = readFileSync(clone.installed('bom', '.pom'), 'utf8');
  const named = [...bom.matchAll(/<artifactId>(.*?)</g)].map((match) => match[1]);
  assert.deepEqual(named.sort(), ['bom', ...LIBRARIES].map((library) => `tweenery-${library}`).sort());
});

test('the Javadoc covers the exported packages and no others', () => {
  for (const library of LIBRARIES) {
    const descriptor = readFileSync(join(clone.folder, library, 'src/main/java/module-info.java'), 'utf8');
    const exported = [...descriptor.matchAll(/exports ([\w.]+);/g)].map((match) => match[1]);
    const documented = run('unzip', ['-p', clone.installed(library, '-javadoc.jar'), 'element-list']).stdout;
    assert.deepEqual(documented.trim().split('\n').slice(1).sort(), exported.sort());
  }
});

test('the jars for Swing are small, and build without Node', () => {
  const PATH = pathWithOnly('mvn', 'java', 'javac', 'sh', 'dirname', 'uname', 'ls', 'expr', 'tr', 'which');
  other.maven([...INSTALL, '-pl', 'bom,swing', '-am'], other.folder, { ...process.env, PATH });
  const bytes = statSync(other.installed('core', '.jar')).size + statSync(other.installed('swing', '.jar')).size;
  assert.ok(bytes < 1_000_000, `they are ${bytes} bytes`);
});

test('a build in another folder and time zone gives the same bytes', () => {
  other.maven(['clean', ...INSTALL, ...ALL_THAT_SHIPS], other.folder, { ...process.env, TZ: 'Asia/Tokyo' });
  const checksums = (build: Clone) =>
    LIBRARIES.flatMap((library) => ENDINGS.map((ending) => build.installed(library, ending)))
      .concat(build.installed('bom', '.pom'), build.zip)
      .map((file) => `${basename(file)} ${createHash('sha256').update(readFileSync(file)).digest('hex')}`);
  assert.deepEqual(checksums(other), checksums(clone));
});

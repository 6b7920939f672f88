import assert from 'node:assert/strict';
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const CHECKOUT = process.cwd();

const SCRATCH = mkdtempSync(join(tmpdir(), 'tweenery-release-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** A folder that lasts as long as this run. */
export function scratch(name: string): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Runs a program, which must succeed. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}) {
  const result = spawnSync(program, args, { timeout: 120_000, maxBuffer: 2 ** 26, ...options, encoding: 'utf8' });
  assert.equal(result.status, 0, `${program} ${args.join(' ')}\n${result.error ?? ''}${result.stdout}${result.stderr}`);
  return result;
}

export function which(program: string): string {
  return realpathSync(run('sh', ['-c', 'command -v "$0"', program]).stdout.trim());
}

/** A value for PATH that has these programs and no others. */
export function pathWithOnly(...programs: string[]): string {
  const folder = scratch(programs.join('-'));
  for (const program of programs) {
    symlinkSync(which(program), join(folder, program));
  }
  return folder;
}

function findJdks(): Map<number, string> {
  const installed = existsSync('/usr/lib/jvm') ? readdirSync('/usr/lib/jvm').map((name) => `/usr/lib/jvm/${name}`) : [];
  const versioned = [...installed, process.env.JAVA_HOME ?? join(which('javac'), '../..')]
    .filter((home) => existsSync(`${home}/bin/javac`) && existsSync(`${home}/lib/libawt_xawt.so`))
    .map((home) => [Number(readFileSync(`${home}/release`, 'utf8').match(/JAVA_VERSION="(\d+)/)?.[1]), home] as const)
    .filter(([version]) => version >= 17);
  assert.notEqual(versioned.length, 0, 'found no JDK that can open windows');
  return new Map(versioned);
}

/** The home of one JDK of each installed version. */
export const JDKS = findJdks();

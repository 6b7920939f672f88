// Tries the zip under Wine, in the prefix and with the JDKs that .ci/windows has set up.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHECKOUT, run, scratch } from './machine';

const onWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
const jdk = (version: number) => onWindows(`${process.env.WINDOWS_JDKS}/${version}/Library/lib/jvm`);

const work = scratch('work');
const tools = scratch('my tools café');
run('unzip', ['-q', join(CHECKOUT, 'cli/target/long/tweenery.zip'), '-d', tools]);
const BIN = onWindows(join(tools, 'tweenery/bin'));

copyFileSync(join(CHECKOUT, 'native-driver/src/test/resources/react-native/three-views.jsonl'), join(work, 'a.jsonl'));
copyFileSync(join(CHECKOUT, 'examples/react/three-views.jsx'), join(work, 'a.jsx'));

const RENDER = ['render', 'a.jsx', '--duration', '200ms', '-o', 'é.gif'];

const USES = [
  ['demo', '--scale', '0.3', '--fps', '10', '-o', 'demo.gif'],
  ['plot', 'bouncy', '-o', 'plot é.png'],
  ['replay', 'a.jsonl'],
  ['inspect', 'a.jsonl', '-o', 'report.html'],
];

function options(env: NodeJS.ProcessEnv = {}) {
  return {
    cwd: work,
    env: { ...process.env, JAVA_HOME: jdk(17), WINEPATH: BIN, ...env },
    timeout: 600_000,
    encoding: 'utf8',
  } as const;
}

function tweenery(args: string[], env: NodeJS.ProcessEnv = {}) {
  return spawnSync('wine', ['cmd', '/c', 'tweenery', ...args], options(env));
}

/** On a terminal, Wine gives a program a console, and passes on what that shows. */
function onConsole(args: string[], env: NodeJS.ProcessEnv = {}): string {
  const command = `stty rows 24 cols 200; wine cmd /c tweenery ${args.join(' ')}`;
  return spawnSync('script', ['-qec', command, '/dev/null'], options(env)).stdout;
}

test('the launcher finds Java through JAVA_HOME or the PATH', () => {
  assert.match(tweenery(['--version']).stdout, /^tweenery \d/);
  assert.match(
    tweenery(['--version'], { JAVA_HOME: undefined, WINEPATH: `${BIN};${jdk(17)}\\bin` }).stdout,
    /^tweenery \d/,
  );
});

test('the launcher names a Java that is too old, or missing', () => {
  // The JDK 17, with another version written into its java.exe.
  const real = `${process.env.WINDOWS_JDKS}/17/Library/lib/jvm`;
  const home = scratch('Program Files (x86)');
  run('cp', ['-rs', join(real, 'bin'), join(real, 'lib'), home]);
  const program = readFileSync(join(real, 'bin/java.exe'), 'latin1');
  rmSync(join(home, 'bin/java.exe'));
  writeFileSync(join(home, 'bin/java.exe'), program.replaceAll('17.0.', '11.0.'), 'latin1');
  const old = tweenery(['--version'], { JAVA_HOME: onWindows(home) });
  assert.match(old.stderr, /17 or later, but ".*java\.exe" is version 11\./);
  assert.equal(old.status, 2);
  const missing = tweenery(['--version'], { JAVA_HOME: 'C:\\no java' });
  assert.match(missing.stderr, /found no "C:\\no java\\bin\\java\.exe"/);
  assert.equal(missing.status, 2);
});

test('the launcher passes on the status of a failure', () => {
  const { status, stderr } = tweenery(['replay', 'missing é.jsonl']);
  assert.match(stderr, /missing é\.jsonl/);
  assert.equal(status, 2);
});

for (const args of USES) {
  test(`the zip runs ${args[0]} with no warning`, () => {
    const { status, stdout, stderr } = tweenery(args);
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stdout + stderr, /warning/i);
    const size = args.includes('-o') ? statSync(join(work, `${args.at(-1)}`)).size : stdout.length;
    assert.ok(size > 500, `its output is ${size} bytes`);
  });
}

test('render shows no progress in a pipe', () => {
  const { status, stderr } = tweenery(RENDER);
  // Wine adds a line of its own when Java asks for a drive's label.
  assert.equal(stderr.replace(/^wine: Read access denied .*\n/gm, ''), 'tweenery render: wrote 10 frames to é.gif\r\n');
  assert.equal(status, 0);
  assert.equal(readFileSync(join(work, 'é.gif'), 'latin1').slice(0, 6), 'GIF89a');
});

test('render shows progress on a console', () => {
  assert.match(onConsole(RENDER), /frame.*of.*10.*wrote.*é\.gif/s);
});

// On 21, render would list the network interfaces to name a temporary file, and that crashes Wine 8.
for (const version of [17, 21]) {
  test(`accents are right on a console and in a pipe on JDK ${version}`, () => {
    const env = { JAVA_HOME: jdk(version) };
    assert.match(onConsole(['replay', 'café.jsonl'], env), /café\.jsonl/);
    assert.match(tweenery(['replay', 'café.jsonl'], env).stderr, /café\.jsonl/);
  });
}

test('a Swing window follows the animation setting in the registry', () => {
  const program = onWindows(join(CHECKOUT, '.ci/release/FollowsWindows.java'));
  const jars = onWindows(join(tools, 'tweenery/tweenery.jar'));
  const { stdout } = run('wine', [`${jdk(17)}\\bin\\java.exe`, '-cp', jars, program], options());
  assert.deepEqual(stdout.trim().split(/\s+/), ['reduced', 'full', 'reduced']);
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { clone } from './install';
import { JDKS, pathWithOnly, run, scratch } from './machine';

const home = join(scratch('my tools & café'), 'tweenery');
const launcher = join(scratch('links'), 'a link');
const PATH = pathWithOnly('dirname', 'readlink', 'sed', 'locale', 'ls', 'cksum', 'cut', 'mkdir', 'mv', 'rm');

const TRACE = join(clone.folder, 'native-driver/src/test/resources/react-native/three-views.jsonl');
const COMPONENT = join(clone.folder, '.ci/consumer/Slide.jsx');

/** The arguments of each subcommand that ends by itself. */
const USES: Record<string, string[]> = {
  demo: ['--scale', '0.3', '--fps', '10', '-o', 'demo.gif'],
  plot: ['bouncy', '-o', 'plot é.png'],
  replay: [TRACE],
  inspect: [TRACE, '-o', 'report.html'],
  bundle: [COMPONENT, '-o', 'slide.bundle'],
  render: [join(clone.folder, 'examples/react/three-views.jsx'), '--duration', '200ms', '-o', 'render.gif'],
};

test('the zip has a launcher for Windows, and native libraries for three systems on two processors', () => {
  run('unzip', ['-q', clone.zip, '-d', join(home, '..')]);
  symlinkSync(join(home, 'bin/tweenery'), launcher);
  assert.match(readFileSync(join(home, 'bin/tweenery.cmd'), 'utf8'), /^@echo off\r\n/);
  for (const system of ['linux', 'macos', 'windows'].flatMap((name) => [name, `${name}-arm64`])) {
    const natives = readdirSync(join(home, 'lib')).filter((jar) => jar.endsWith(`-natives-${system}.jar`));
    assert.equal(natives.length, 2, `LWJGL and Yoga for ${system}`);
  }
});

test('the zip has a notice for every jar, and for the packages in the scripts', () => {
  const noticed = readFileSync(join(home, 'NOTICE.txt'), 'utf8').match(/^\S.*/gm)?.join(', ').split(', ') ?? [];
  const unnoticed = readdirSync(join(home, 'lib'))
    .filter((file) => file.endsWith('.jar') && !file.startsWith('tweenery-'))
    .filter((jar) => !noticed.includes(jar.replace(/-\d.*/, '')));
  assert.deepEqual(unnoticed, []);
  assert.ok(existsSync(join(home, 'licenses/tweenery-inspector/dev/tweenery/inspector/report/uplot/LICENSE')));
  const scripts = readFileSync(join(home, 'licenses/tweenery-react/dev/tweenery/react/script/LICENSES.txt'), 'utf8');
  for (const name of ['react', 'react-native', 'scheduler', 'sucrase']) {
    assert.match(scripts, new RegExp(`^${name} \\d`, 'm'));
  }
});

test('the zip and the jar have the types for scripts', () => {
  const inJar = run('unzip', ['-p', clone.installed('react', '.jar'), 'tweenery.d.ts']).stdout;
  assert.match(inJar, /declare module 'tweenery'/);
  assert.equal(readFileSync(join(home, 'types/tweenery.d.ts'), 'utf8'), inJar);
});

for (const [version, JAVA_HOME] of JDKS) {
  const options = { cwd: scratch(`work on ${version}`), env: { PATH, JAVA_HOME } };

  test(`the zip tells its version and its subcommands on JDK ${version}`, () => {
    assert.equal(run(launcher, ['--version'], options).stdout, `tweenery ${clone.version}\n`);
    const commands = run(launcher, ['--help'], options).stdout.match(/^Commands:\n(?: .*\n)+/m)?.[0];
    assert.deepEqual(commands?.match(/(?<=^ {2})\w+/gm)?.sort(), [...Object.keys(USES), 'preview'].sort());
  });

  for (const [command, args] of Object.entries(USES)) {
    test(`the zip runs ${command} with no warning on JDK ${version}`, () => {
      const { stdout, stderr } = run(launcher, [command, ...args], options);
      assert.doesNotMatch(stdout + stderr, /warning/i);
      const size = args.includes('-o') ? statSync(join(options.cwd, `${args.at(-1)}`)).size : stdout.length;
      assert.ok(size > 500, `its output is ${size} bytes`);
    });
  }

  test(`the zip runs preview with no warning on JDK ${version}`, async () => {
    const env = { ...options.env, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY };
    const preview = spawn(launcher, ['preview', COMPONENT], { ...options, env, timeout: 120_000 });
    const { value: firstLine } = await createInterface(preview.stderr)[Symbol.asyncIterator]().next();
    preview.kill();
    assert.equal(firstLine, '100');
  });
}

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { clone, LIBRARIES } from './install';
import { JDKS, run, scratch } from './machine';

const project = scratch('consumer');
cpSync(join(clone.folder, '.ci/consumer'), project, { recursive: true });
const PROGRAMS = [...readdirSync(project).filter((name) => LIBRARIES.includes(name)), 'kotlin'];
// GLFW complains if it has no folder in which to look for Wayland.
const env = { ...process.env, XDG_RUNTIME_DIR: scratch('runtime') };

const jarsOf = (program: string) => readFileSync(join(project, program, 'target/jars'), 'utf8').split(':');
const named = (pattern: RegExp) => (jar: string) => pattern.test(basename(jar));

/** The modules that load native code, by the jar that shows that a program has them. */
const NATIVE_MODULES: [RegExp, string][] = [
  [/^javafx-graphics/, 'javafx.graphics'],
  [/^gdx-\d/, 'gdx'],
  [/^gdx-freetype-\d/, 'gdx.freetype'],
  [/^lwjgl-\d/, 'org.lwjgl'],
  [/^lwjgl-opengl-\d/, 'org.lwjgl.opengl'],
  [/^lwjgl-stb-\d/, 'org.lwjgl.stb'],
  [/^lwjgl-yoga-\d/, 'org.lwjgl.yoga'],
  [/^quickjs-kt/, 'quickjs.kt.jvm'],
];

/** The command line that docs/install.md describes. */
function commandLine(program: string, modular: boolean, version: number): string[] {
  const jars = [join(project, program, 'target/classes'), ...jarsOf(program)];
  const partsOfGdx = modular ? jars.filter(named(/^gdx-(jnigen|.*platform)/)) : [];
  const onlyFiles = jars.filter(named(/^lwjgl.*-natives-|^flatlaf-fonts/));
  const modules = modular
    ? jars.filter((jar) => !partsOfGdx.includes(jar) && !onlyFiles.includes(jar))
    : jars.filter(named(/^javafx-/));
  const rest = jars.filter((jar) => !modules.includes(jar) && !partsOfGdx.includes(jar));
  const native = NATIVE_MODULES.filter(([jar]) => jars.some(named(jar))).map(([jar, module]) =>
    modules.some(named(jar)) ? module : 'ALL-UNNAMED',
  );
  const when = (condition: boolean, ...options: string[]) => (condition ? options : []);
  return [
    ...when(rest.length > 0, '--class-path', rest.join(':')),
    ...when(modules.length > 0, '--module-path', modules.join(':')),
    ...when(!modular && modules.length > 0, '--add-modules=javafx.controls'),
    ...when(partsOfGdx.length > 0, `--patch-module=gdx=${partsOfGdx.join(':')}`),
    ...when(partsOfGdx.length > 0, '--add-modules=ALL-MODULE-PATH'),
    ...when(version >= 24 && native.length > 0, `--enable-native-access=${native}`),
    ...when(version >= 24 && native.length > 0, '--sun-misc-unsafe-memory-access=allow'),
    ...(modular ? ['--module', 'app/app.Main'] : ['app.Main']),
  ];
}

test('an outside project compiles against every installed library', () => {
  clone.maven(['compile', `-Dtweenery.version=${clone.version}`], project);
  const used = PROGRAMS.flatMap(jarsOf);
  const unused = LIBRARIES.filter((library) => !used.includes(clone.installed(library, '.jar')));
  assert.deepEqual(unused, [], `add a program to .ci/consumer for ${unused}`);
});

test('a Gradle project in Kotlin bundles a component, plays it, and moves a Swing card', () => {
  const options = ['--no-daemon', '--quiet', '--warning-mode=fail', '-Pkotlin.compiler.execution.strategy=in-process'];
  const tweenery = [`-Dmaven.repo.local=${clone.repository}`, `-PtweeneryVersion=${clone.version}`];
  const { stdout } = run('gradle', [...options, ...tweenery, 'run'], {
    cwd: join(project, 'gradle'),
    timeout: 900_000,
  });
  assert.match(stdout, /^100(\.0)?\n100\.0\n$/m);
});

test('a Swing user gets two jars', () => {
  assert.deepEqual(jarsOf('swing'), [clone.installed('swing', '.jar'), clone.installed('core', '.jar')]);
});

test('a game is shaded into one jar, with its component as a bundle', () => {
  clone.maven(['package', '-pl', 'shaded', `-Dtweenery.version=${clone.version}`], project);
  cpSync(join(project, 'shaded/target/game.jar'), join(scratch('player'), 'game.jar'));
});

for (const [version, home] of JDKS) {
  test(`the shaded game runs by itself with no warning on JDK ${version}`, () => {
    const options = version >= 24 ? ['--sun-misc-unsafe-memory-access=allow'] : [];
    const { stdout, stderr } = run(`${home}/bin/java`, [...options, '-jar', 'game.jar'], {
      cwd: scratch('player'),
      env,
    });
    assert.equal(stderr, '');
    assert.equal(stdout, '100.0\n');
  });

  for (const program of PROGRAMS) {
    for (const path of ['class', 'module']) {
      test(`${program} runs with no warning on the ${path} path of JDK ${version}`, () => {
        const args = ['-XX:TieredStopAtLevel=1', ...commandLine(program, path === 'module', version)];
        const { stdout, stderr } = run(`${home}/bin/java`, args, { cwd: project, env });
        assert.equal(stderr, '');
        assert.match(stdout, /^100(\.0)?\n$/);
      });
    }
  }
}

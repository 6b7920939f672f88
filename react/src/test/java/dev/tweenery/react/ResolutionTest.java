package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The expected files follow from Node's documentation of packages, and Metro's of module resolution. */
class ResolutionTest extends RootFixture {
    /** Installs a package whose files each export their own name. */
    private void install(String name, String manifest, String... files) {
        write("node_modules/" + name + "/package.json", manifest.replace('\'', '"'));
        for (String file : files) {
            write("node_modules/" + name + "/" + file, "module.exports = '" + file + "';");
        }
    }

    private void runScript(String script) {
        run(script + "\nexport default () => null;");
    }

    @Test
    void importAndRequireEachGetTheirOwnFile() {
        install("a", "{'exports': {'import': './i.js', 'require': './r.js'}}", "i.js", "r.js");
        install("b", "{'exports': {'require': './r.js', 'import': './i.js'}}", "i.js", "r.js");
        install(
                "c",
                "{'exports': {'browser': './b.js', 'react-native': {'import': './n.js'}, 'default': './d.js'}}",
                "b.js",
                "n.js",
                "d.js");
        install("d", "{'exports': {'import': './i.js'}}", "i.js");
        runScript("""
                import a from 'a'; import b from 'b'; import c from 'c';
                console.log(a, require('a'), b, require('b'), c, require('c'), require('d'));
                import('a').then(late => console.log(late.default));
                """);
        assertThat(logged).containsExactly("i.js r.js i.js r.js n.js d.js i.js", "i.js");
    }

    @Test
    void theMostSpecificPatternWins() {
        install(
                "a",
                "{'exports': {'./*': './any/*.js', './x/*': './x/*.js', './x/*.svg': './svg/*.js', './x/e': './e.js'}}",
                "any/x/y.js",
                "any/z.js",
                "x/y.js",
                "x/e.js",
                "svg/y.js",
                "e.js",
                "hidden.js");
        runScript("console.log(['z', 'x/y', 'x/y.svg', 'x/e', 'hidden'].map(name => require('a/' + name)).join());");
        assertThat(logged).containsExactly("any/z.js,x/y.js,svg/y.js,e.js,hidden.js");
    }

    @Test
    void aPackageHasNamesForItsOwnParts() {
        install("a", "{'main': 'a.js'}", "a.js");
        write("package.json", """
                {"name": "game", "exports": {"./two": "./src/two.js"},
                 "imports": {"#src/*": "./src/*.js", "#a": {"node": "fs", "default": "a"}, "#ui": "react-native"}}
                """);
        write("src/two.js", "module.exports = 2;");
        runScript(
                "console.log(require('#src/two'), require('game/two'), require('#a'), require('#ui').View === View);");
        assertThat(logged).containsExactly("2 2 a.js true");
    }

    @Test
    void theBrowserAndReactNativeMapsReplaceFilesAndPackages() {
        install("other", "{}", "index.js");
        install("a", """
                {'main': 'node.js',
                 'browser': {'./node.js': './main.js', './x.js': './x.web.js', './gone': false, 'fs': false, 'os': 'other', 'net': './y.js'},
                 'react-native': {'./x.js': './x.phone.js'}}
                """, "node.js", "x.js", "x.web.js", "x.phone.js", "y.js", "gone.js");
        write("node_modules/a/main.js", "module.exports = ['./x', './gone', 'fs', 'os', 'net'].map(require);");
        runScript("console.log(require('a'), require('a/x'));");
        assertThat(logged).containsExactly("[\"x.phone.js\",{},{},\"index.js\",\"y.js\"] x.phone.js");
    }

    @Test
    void thePlatformsFileComesFirstAndAFinalSlashMeansAFolder() {
        install("a", "{}", "x.android.js", "x.native.js", "x.js", "y.ios.js", "y.js", "y/index.native.js");
        runScript("console.log(require('a/x'), require('a/y'), require('./node_modules/a/y/'));");
        assertThat(logged).containsExactly("x.android.js y.js y/index.native.js");
    }

    @Test
    void whatAPurePackageOnlyPassesOnRunsOnceItIsUsed() {
        for (String name : new String[] {"pure", "impure"}) {
            install(name, "{'sideEffects': " + name.equals("impure") + "}", "used.js");
            write(
                    "node_modules/" + name + "/index.js",
                    "export {default as used} from './used'; export {unused} from './unused';");
            write("node_modules/" + name + "/unused.js", "console.log('" + name + " ran'); export const unused = 1;");
        }
        runScript("import {used, unused} from 'pure'; import 'impure'; console.log(used); console.log(unused);");
        assertThat(logged).containsExactly("impure ran", "used.js", "pure ran", "1");
    }

    @Test
    void aMissingModuleIsNamedWithThePackageThatNeedsIt() {
        write("node_modules/@ui/kit/index.js", "require('left-pad');");
        runScript("\nimport '@ui/kit';");
        ScriptError error = takeError();
        assertThat(error.message()).contains("'left-pad' in any node_modules folder, which @ui/kit needs");
        assertThat(error.line()).isEqualTo(2);
    }

    @Test
    void anErrorNamesThePackageThatLacksAGlobalOrAnExport() {
        write("node_modules/a/index.js", "\ndocument.title;");
        write("node_modules/@ui/b/b.js", "import {Nothing} from 'react-native';\nexport default () => <Nothing />;");
        runScript("import 'a';");
        assertThat(takeError().message()).contains("document").endsWith("(in the package a, at index.js:2)");
        run("import B from '@ui/b/b'; export default () => <B />;");
        assertThat(takeError().message()).endsWith("has no Nothing in Tweenery (in the package @ui/b, at b.js:2)");
    }

    @Test
    void aBrokenManifestIsNamed() {
        install("a", "{'main': }", "index.js");
        runScript("import 'a';");
        assertThat(takeError().message()).contains("a/package.json is not valid JSON");
    }
}

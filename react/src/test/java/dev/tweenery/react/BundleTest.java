package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;

class BundleTest extends RootFixture {
    private Path project(String name) throws IOException {
        write(name + "/package.json", "{}");
        write(name + "/words.json", "{\"hello\": \"grüß 😀\"}");
        write(name + "/node_modules/kit/package.json", """
                {"sideEffects": false, "exports": {"import": "./index.js", "require": "./old.js"}, "browser": {"fs": false}}
                """);
        write(
                name + "/node_modules/kit/index.js",
                "import 'fs'; export {default as twice} from './twice'; export {no} from './no';");
        write(name + "/node_modules/kit/twice.js", "export default (n: number) => 2 * n;");
        write(name + "/node_modules/kit/no.js", "throw new Error('unused');");
        write(name + "/node_modules/kit/old.js", "module.exports = 'old';");
        write(name + "/src/parts/late.ts", "export const late: string = 'late';\nsetTimeout(() => null.x, 100);");
        Files.write(folder.resolve(name + "/src/logo.png"), FakeLayer.image(10, 10));
        Files.write(folder.resolve(name + "/src/logo@2x.png"), FakeLayer.image(24, 24));
        return write(name + "/src/App.jsx", """
                import {Image, Text} from 'react-native';
                import {twice} from 'kit';
                import words from '../words.json';
                try { require('not-installed'); } catch (error) { console.log(error.code); }
                import('absent').catch(() => import(`./parts/late`)).then(({late}) => console.log(late));
                export default () => (
                  <Text>{words.hello} {twice(2)} {require('kit')} {Image.resolveAssetSource(require('./logo.png')).width}</Text>
                );
                """);
    }

    private byte[] bundle(Path component) throws Exception {
        Path output = folder.resolve("out/app.bundle");
        assertThat(Bundler.bundle(component, output)).isEmpty();
        return Files.readAllBytes(output);
    }

    private void assertThatTheProjectRuns(ScriptSource source, int scale, int logoWidth) {
        logged.clear();
        run(builder(source).size(400, 400, scale));
        advance(200);
        assertThat(texts()).containsExactly("grüß 😀 4 old " + logoWidth);
        assertThat(logged).containsExactly("MODULE_NOT_FOUND", "late");
        assertThat(takeError().toString()).startsWith("parts/late.ts:2: TypeError");
    }

    @Test
    void aBundleRunsFromAJarWithNoneOfItsSources() throws Exception {
        byte[] bundle = bundle(project("game"));
        Files.move(folder.resolve("game"), folder.resolve("gone"));
        Path jar = folder.resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("ui/app.bundle"));
            out.write(bundle);
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThatTheProjectRuns(ScriptSource.resource(loader, "ui/app.bundle"), 1, 10);
        }
        assertThatTheProjectRuns(ScriptSource.file(folder.resolve("out/app.bundle")), 2, 12);
        assertThat(root.files()).contains(folder.resolve("out/app.bundle"));
    }

    /** It was made from the project above by the first release that had bundles, and must never be made again. */
    @Test
    void aBundleOfVersionOneOpens() {
        assertThatTheProjectRuns(ScriptSource.resource(getClass().getClassLoader(), "version-1.bundle"), 2, 12);
    }

    @Test
    void theSameSourcesGiveTheSameBytesWhereverAndHoweverTheyAreSaved() throws Exception {
        Path other = project("mes jeux/été");
        Files.writeString(other, "\uFEFF" + Files.readString(other).replace("\n", "\r\n"));
        assertThat(bundle(other)).isEqualTo(bundle(project("game")));
    }

    @Test
    void everyFaultIsListedWithItsLineAndTheOldBundleStays() throws IOException {
        Path output = write("app.bundle", "old");
        write("twice.js", "\nlet a;\nlet a;");
        write("broken.json", "{");
        write("broken.ttf", "<html>");
        write("node_modules/kit/index.js", "var peer = require('peer');");
        Path app = write("App.jsx", """
                import './twice'; import './broken.json'; import './broken.ttf'; import 'kit';
                const open = () => require('./nowhere');
                const level = n => import('./levels/' + n);
                const shadowed = require => require('ignored'), text = "require('ignored')";
                """);
        List<ScriptError> faults = catchThrowableOfType(BundleException.class, () -> Bundler.bundle(app, output))
                .errors();
        assertThat(faults)
                .map(fault -> Path.of(fault.file()).getFileName() + ":" + fault.line() + ": " + fault.message())
                .satisfiesExactly(
                        fault -> assertThat(fault).isEqualTo("App.jsx:2: cannot find the module './nowhere'"),
                        fault -> assertThat(fault).startsWith("App.jsx:3: ").contains("plain string"),
                        fault -> assertThat(fault).startsWith("twice.js:3: SyntaxError"),
                        fault -> assertThat(fault).contains("broken.json is not valid JSON"),
                        fault -> assertThat(fault).contains("not a TrueType or OpenType font"),
                        fault -> assertThat(fault).startsWith("index.js:1: ").contains("'peer'", "which kit needs"));
        assertThat(output).hasContent("old");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @Test
    void whatMayNeverBeAskedForDoesNotStopTheBuild() throws Exception {
        write("node_modules/kit/index.js", "exports.a = 1;\nif (typeof Deno === 'object') require('os');");
        write("node_modules/optional/index.js", "import 'its-peer'; import './broken';");
        write("node_modules/optional/broken.js", "(");
        Path app = write(
                "App.jsx",
                "import 'kit'; try { require('optional'); } catch { console.log('none'); } export default () => null;");
        Path output = folder.resolve("app.bundle");
        assertThat(Bundler.bundle(app, output)).singleElement().asString().contains("index.js:2: ", "'os'");
        run(builder(ScriptSource.file(output)));
        assertThat(logged).containsExactly("none");
    }

    @Test
    void noInputIsReplaced() throws IOException {
        Path app = project("game");
        Path old = write("app.bundle", "old");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bundler.bundle(app, app))
                .withMessageContaining(".bundle");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bundler.bundle(old, old))
                .withMessageContaining("already");
    }

    @Test
    void aFileThatIsDamagedLaterOrForeignIsRefusedByName() throws Exception {
        byte[] good = bundle(project("game"));
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;
        String text = new String(good, StandardCharsets.ISO_8859_1);
        for (Map.Entry<byte[], String> bad : List.of(
                Map.entry(flipped, "damaged"),
                Map.entry(Arrays.copyOf(good, good.length - 1), "damaged"),
                Map.entry(Arrays.copyOf(good, 19), "damaged"),
                Map.entry(latin(text.replace("\n", "\r\n")), "damaged"),
                Map.entry(latin(text.replaceFirst("1", "12")), "of version 12"),
                Map.entry(latin("var __BUNDLE_START_TIME__ = 0;"), "not a bundle"),
                Map.entry(new byte[0], "not a bundle"))) {
            Path file = Files.write(folder.resolve("bad.bundle"), bad.getKey());
            run(builder(ScriptSource.file(file)));
            assertThat(takeError().toString()).startsWith(file + ": ").contains(bad.getValue());
        }
    }

    private static byte[] latin(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}

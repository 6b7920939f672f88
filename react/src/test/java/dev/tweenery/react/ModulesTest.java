package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

class ModulesTest extends RootFixture {
    @Test
    void importsAreFoundAsReactNativeFindsThem() {
        write("a.ts", "export enum A { One = 1 }");
        write("b/index.tsx", "export const b = <T,>(value: T): T => value;");
        write("c.native.js", "export default 'native';");
        write("c.js", "export default 'web';");
        write("d.json", "{\"d\": 4}");
        write(
                "node_modules/@scope/e/package.json",
                "{\"exports\": {\".\": {\"types\": \"./no\", \"require\": \"./e.cjs\"}, \"./x/*\": \"./lib/*.js\"}}");
        write("node_modules/@scope/e/e.cjs", "module.exports = 5;");
        write("node_modules/@scope/e/lib/six.js", "export const six: number = 6;");
        write("node_modules/f/package.json", "{\"main\": \"web.js\", \"react-native\": \"src\"}");
        write("node_modules/f/src/index.js", "exports.f = require('@scope/e') + 2;");
        run("""
                import {A} from './a'; import {b} from './b'; import c from './c'; import d from './d.json';
                import e from '@scope/e'; import {six} from '@scope/e/x/six'; import {f} from 'f';
                console.log(A.One, b(2), c, d.d, e, six, f);
                import('./a.js').then(late => console.log(late.A === A));
                export default () => null;
                """);
        assertThat(logged).containsExactly("1 2 native 4 5 6 7", "true");
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSameResult() {
        String source = """
                import {Text} from 'react-native';
                import words from './wörter.json';

                export default () => <Text>
                  café {words.a} {`x
                y`.length}
                </Text>;
                setTimeout(() => null.x);
                """;
        write("mes écrans/wörter.json", "\uFEFF{\"a\":\r\n\"über\"}\r\n");
        Path file = write("mes écrans/Mon App.jsx", "\uFEFF" + source.replace("\n", "\r\n"));
        run(builder(ScriptSource.file(file)));
        assertThat(texts()).containsExactly("café über 3");
        assertThat(takeError().toString()).startsWith(file + ":8: ");
    }

    @Test
    void theDefaultLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            run(
                    "export default () => <Text style={{textTransform: 'uppercase'}} ellipsizeMode='middle'>i {(1234.5).toLocaleString()}</Text>;");
            assertThat(texts()).containsExactly("I 1,234.5");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aComponentCanBeAResource() throws IOException {
        write(
                "ui/Hud.jsx",
                "import {Text} from 'react-native'; import name from '../shared/name';\nexport default () => <Text>{name}</Text>; setTimeout(() => null.x);");
        write("shared/name.js", "export default 'hud';");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            run(builder(ScriptSource.resource(loader, "ui/Hud.jsx")));
        }
        assertThat(texts()).containsExactly("hud");
        assertThat(takeError().toString()).startsWith("ui/Hud.jsx:2: ");
    }

    @Test
    void aScriptHasNoWayToJavaFilesOrTheNetwork() {
        run("""
                const names = ['Java', 'Packages', 'java', 'std', 'os', 'load', 'read', 'bundle', 'callJava', 'exported',
                  'quit', 'exit', 'print', 'Worker', 'compile'];
                console.log(names.filter(name => name in globalThis), Object.keys(process.env));
                try { require('fs'); } catch (error) { console.log(error instanceof Error, error.code); }
                eval('import("./App.jsx")').then(() => console.log('loaded'), () => console.log('refused'));
                export default () => null;
                """);
        assertThat(logged).containsExactly("[] [\"NODE_ENV\"]", "true MODULE_NOT_FOUND", "refused");
    }

    @Test
    void onlyModulesImagesAndTheProjectsOwnJsonCanBeImported() throws IOException {
        write("private.json", "{\"key\": \"secret\"}");
        write("app/notes.txt", "secret");
        write("app/package.json", "{}");
        write("app/data.json", "1");
        Path app = write("app/src/App.jsx", """
                export default ({absolute}) => {
                  for (const name of ['../data.json', '../notes.txt', '../../private.json', absolute]) {
                    try { console.log(require(name)); } catch (error) { console.log(error.message); }
                  }
                };
                """);
        run(builder(ScriptSource.file(app))
                .props(Map.of("absolute", folder.resolve("private.json").toString())));
        assertThat(logged).hasSize(4).startsWith("1").noneMatch(line -> line.contains("secret"));
        assertThat(logged.get(2)).contains("JSON must be within");
    }

    @Test
    void aLinkCannotPassAnotherFileOffAsAModule() throws IOException {
        Path notes = write("app/notes.txt", "secret");
        try {
            Files.createSymbolicLink(folder.resolve("app/link.js"), notes);
        } catch (FileSystemException refused) {
            assumeFalse(OS.WINDOWS.isCurrentOs(), "Windows makes links only in Developer Mode or for an administrator");
            throw refused;
        }
        Path app = write("app/src/App.jsx", """
                export default () => {
                  for (const name of ['../link.js']) {
                    try { console.log(require(name)); } catch (error) { console.log(error.message); }
                  }
                };
                """);
        run(builder(ScriptSource.file(app)));
        assertThat(logged).hasSize(1).noneMatch(line -> line.contains("secret"));
    }

    @Test
    void aReloadReadsTheFilesAgainAndKnowsWhichToWatch() throws IOException {
        run("import word from './word'; export default () => <Text>{word}</Text>;");
        takeError();
        Path word = folder.toRealPath().resolve("word.js");
        assertThat(root.files()).contains(word, folder.toRealPath().resolve("App.jsx"));

        for (String text : List.of("one", "two")) {
            write("word.js", "export default '" + text + "';");
            root.reload();
            assertThat(root.isLoaded()).isFalse();
            advance(20);
            assertThat(texts()).containsExactly(text);
        }
    }
}

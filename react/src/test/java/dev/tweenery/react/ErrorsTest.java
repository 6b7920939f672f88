package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest extends RootFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    const a = <View>1 </Text> +;                      | true  | SyntaxError
                    let a; let a;                                     | true  | SyntaxError: invalid redefinition
                    throw new Error('early');                         | true  | Error: early
                    import './nowhere';                               | true  | cannot find the module './nowhere'
                    require('left-pad');                              | true  | cannot find the module 'left-pad'
                    require('react-native').Share.share();            | true  | 'react-native' has no Share
                    const {DrawerLayoutAndroid: Drawer} = require('react-native'); body = () => <Drawer />; | true | 'react-native' has no DrawerLayoutAndroid
                    body = () => null.x;                              | true  | TypeError
                    body = () => body();                              | true  | RangeError
                    const Lost = undefined; body = () => <Lost />;    | true  | the type of this element is undefined
                    body = () => <div />;                             | true  | there is no component named div
                    body = () => <View>loose</View>;                  | false | the string "loose" must be inside a <Text>
                    body = () => { useEffect(() => { throw new Error('effect'); }); }; | true | Error: effect
                    setTimeout(() => { throw 'text'; }, 10);          | false | uncaught text
                    setTimeout(function down() { down(); });          | false | RangeError
                    requestAnimationFrame(() => missing());           | false | ReferenceError: 'missing' is not defined
                    (async () => { await 0; throw new Error('later'); })(); | false | Error: later
                    Promise.reject('no');                             | false | uncaught no
                    body = () => <View onLayout={() => null.x} />;    | false | TypeError
                    Animated.spring(new Animated.Value(0), {toValue: NaN, useNativeDriver: true}).start(); | false | toValue
                    """)
    void anErrorHasTheUsersFileAndLine(String line, boolean fatal, String message) {
        run("let body = () => null;\n\n" + line + "\n\nexport default () => body();");
        advance(20);
        ScriptError error = takeError();
        assertThat(error.message()).contains(message);
        assertThat(error.toString()).startsWith(folder.resolve("App.jsx") + ":3: ");
        assertThat(error.fatal()).isEqualTo(fatal);
    }

    @Test
    void anErrorInAPackageIsPlacedAtTheUsersCall() {
        write("node_modules/fussy/index.js", "exports.check = () => { throw new Error('fussy'); };");
        write(
                "parts (old)/use.ts",
                "import {check} from 'fussy';\ninterface A { a: 1 }\nexport const use = (): void => check();");
        run("import {use} from './parts (old)/use'; use();");
        assertThat(takeError())
                .isEqualTo(new ScriptError(
                        "Error: fussy (in the package fussy, at index.js:1)",
                        folder.resolve("parts (old)/use.ts").toString(),
                        3,
                        true));
    }

    @Test
    void reactsOwnErrorsAreSpeltOut() {
        run("""
                function Restless() {
                  const [n, setN] = useState(0); setN(n + 1);
                }
                export default () => <Restless />;
                """);
        assertThat(takeError().toString()).endsWith("App.jsx:2: a component sets its state on every render");
    }

    @Test
    void aRejectionThatIsHandledAndAnImportThatIsNotUsedAreNoErrors() {
        run("""
                const {Share, DrawerLayoutAndroid, ViewPropTypes} = require('react-native');
                Animated.createAnimatedComponent(DrawerLayoutAndroid);
                (async () => { try { await Promise.reject(new Error('x')); } catch { console.log(typeof ViewPropTypes); } })();
                export default () => null;
                """);
        assertThat(logged).containsExactly("undefined");
    }

    @Test
    void aFileThatIsMissingOrHasNoComponentIsNamed() {
        run(builder(ScriptSource.file(folder.resolve("Lost.jsx"))));
        assertThat(takeError()).hasToString(folder.resolve("Lost.jsx") + ": there is no such file");
        assertThat(root.isLoaded() && root.isIdle()).isTrue();
        run("export const a = 1;");
        assertThat(takeError().message()).contains("default export");
    }

    @Test
    void aStyleThatIsIgnoredIsNamedOnce() {
        run("""
                export default () => [1, 2].map(i =>
                  <View key={i} testID="a" style={{mixBlendMode: 'screen', width: 'wide' + i, backgroundColor: 'bleu', height: 7}} />);
                """);
        assertThat(takeWarnings())
                .containsExactly(
                        "App.jsx:2: the style mixBlendMode is ignored: it is not supported",
                        "App.jsx:2: the style width is ignored: it must be a number or a percentage, but was \"wide1\"",
                        "App.jsx:2: the style backgroundColor is ignored: it must be a colour, but was \"bleu\"");
        assertThat(view("a").height()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for (;;) try { while (true); } catch {}| true",
                "for (;;) {}| true",
                "outer: do { continue outer; } while (true);| true",
                "while (Date.now()) console.log('again');| true",
                "(function again() { Promise.resolve().then(again); })();| false",
                "(function again() { setImmediate(again); })();| false",
                "for (;;) try { new Promise(() => { for (;;); }); } catch {}| false",
                "/(a*)*b/.test('a'.repeat(99));| true",
                "const two = () => { Array(1e4).fill(0); setTimeout(two); setTimeout(two); }; two();| false"
            })
    @Tag("slow")
    void anEndlessLoopIsStopped(String loop, boolean hasLine) {
        warmUp();
        List<Thread> others = ScriptThreads.all();
        run(app("export default () => <View testID='a' />;\nsetTimeout(() => {\n" + loop + "\n}, 10);")
                .timeLimit(Duration.ofSeconds(1)));
        advance(40);
        ScriptError error = takeError();
        assertThat(error.message()).startsWith("the script ran for 1 s without a break, which is its time limit");
        assertThat(error.fatal()).isTrue();
        assertThat(hasLine ? error.line() : 3).isEqualTo(3);
        assertThat(view("a")).isNotNull();
        assertThat(logged).hasSizeLessThanOrEqualTo(10_000);
        takeWarnings();
        await(() -> others.containsAll(ScriptThreads.all()));
    }

    @Test
    void aScriptsGlobalHandlerHearsOfErrorsAndHidesNone() {
        run("""
                const previous = ErrorUtils.getGlobalHandler();
                ErrorUtils.setGlobalHandler((error, isFatal) => {
                  console.log(error.message, isFatal);
                  previous(error, isFatal);
                  throw new Error('second');
                });
                setTimeout(() => { throw new Error('first'); }, 10);
                export default () => null;
                """);
        advance(20);
        assertThat(logged).containsExactly("first false");
        assertThat(errors).extracting(ScriptError::message).containsExactly("Error: first", "Error: second");
        errors.clear();
    }

    @Test
    void requiringABrokenModuleForEverIsStopped(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("broken.js"), "throw new Error('broken');");
        Path app = Files.writeString(folder.resolve("App.js"), """
                export default () => null;
                setTimeout(() => { for (;;) try { require('./broken'); } catch {} }, 10);
                """);
        warmUp();
        run(builder(ScriptSource.file(app)).timeLimit(Duration.ofSeconds(1)));
        advance(20);
        assertThat(takeError().message()).startsWith("the script ran for 1 s without a break");
    }

    /** In a cold JVM, loading React alone may take longer than a short time limit. */
    private void warmUp() {
        run("export default () => <View />;");
        root.close();
    }

    @Test
    void aScriptThatKeepsAnsweringItselfDoesNotHoldUpAVirtualFrame() {
        run("""
                export default function App() {
                  const [width, setWidth] = useState(1);
                  useEffect(() => { (function again() { setTimeout(again, 0); })(); }, []);
                  return <View testID="a" style={{width}} onLayout={() => setWidth(width + 1)} />;
                }
                """);
        double first = view("a").width();
        advance(20);
        assertThat(view("a").width()).isGreaterThan(first);
    }
}

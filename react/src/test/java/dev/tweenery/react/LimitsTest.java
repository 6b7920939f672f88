package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.lang.management.ManagementFactory;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LimitsTest extends RootFixture {
    private static String later(String code) {
        return "export default () => <View testID='a' />;\nsetTimeout(() => {\n" + code + "\n}, 10);";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (const all = []; ; ) all.push(new Array(5000).fill(1.5));",
                "for (let all; ; ) all = {all};",
                "try { for (const all = []; ; ) all.push(new Array(5000).fill(1.5)); } catch {}",
                "for (;;) try { for (let all; ; ) all = {all}; } catch {}",
                "try { new ArrayBuffer(1e9); } catch {}",
                "(async () => { for (let text = 'x'; ; ) text = (text + text).toUpperCase(); })().catch(() => {});",
                "const two = () => { Promise.resolve().then(two); Promise.resolve().then(two); }; two();",
                "for (;;) setImmediate(() => {});"
            })
    void aScriptThatFillsItsHeapIsStoppedWhateverItCatches(String code) {
        run(app(later(code)).heapLimit(24).timeLimit(Duration.ofMinutes(1)));
        advance(20);
        ScriptError error = takeError();
        assertThat(error.message()).startsWith("the script passed its heap limit of 24 MB");
        assertThat(error.fatal()).isTrue();
        assertThat(view("a")).isNotNull();
    }

    @Test
    void garbageDoesNotCountForLong() {
        run(app(later(
                        "for (let i = 0; i < 3000; i++) { const ring = Array(5000).fill(0); ring[0] = ring; } console.log('done');"))
                .heapLimit(24));
        advance(20);
        assertThat(logged).containsExactly("done");
    }

    @Test
    void aRootGoesOnAfterAReloadAndALimitMustBeUsable() {
        run(app(later("new ArrayBuffer(1e9);")).heapLimit(24));
        advance(20);
        assertThat(takeError().fatal()).isTrue();
        write("App.jsx", "console.log('again'); export default () => null;");
        root.reload();
        advance(0);
        assertThat(logged).containsExactly("again");
        assertThatIllegalArgumentException().isThrownBy(() -> app("").heapLimit(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "new ArrayBuffer(1e9);", "Promise.reject(new Error()); require('./broken');"})
    void aRootThatHasEndedGivesBackItsHeap(String ending) throws JMException {
        Set<Thread> others = scriptThreads();
        write("broken.js", "let let;");
        run(later("globalThis.kept = new ArrayBuffer(1e8);" + ending));
        advance(20);
        long before = addressSpace();
        for (int i = 0; i < 10; i++) {
            root.reload();
            advance(0);
            advance(20);
        }
        root.close();
        await(() -> others.containsAll(scriptThreads()));
        assertThat(addressSpace() - before).isLessThan(500_000_000);
        errors.clear();
    }

    @Test
    void timersThatMultiplyAreStopped() {
        run(app(later("for (;;) setTimeout(Object, 1000);")).timeLimit(Duration.ofMinutes(1)));
        advance(20);
        assertThat(takeError().message()).contains("limit of 100000 waiting timers");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export default ({onSave}) => { for (;;) onSave(text); };",
                "export default () => { for (;;) console.log(text); };",
                "export default () => Array.from({length: 500}, (_, i) => <Text key={i}>{text}</Text>);"
            })
    void aScriptCannotFillJavasHeap(String code) {
        run(app("const text = 'x'.repeat(1e6);" + code)
                .event("onSave", arguments -> {})
                .timeLimit(Duration.ofMinutes(1)));
        assertThat(takeError().message()).contains("a quarter of Java's heap");
    }

    @Test
    void whatHasBeenRemovedOrReplacedIsNotHeldAgainstAScript() {
        run("""
                export default function App() {
                  const [turn, setTurn] = useState(0);
                  useEffect(() => void (turn < 25 ? setTimeout(setTurn, 1, turn + 1) : console.log('done')));
                  const id = String(turn % 10).repeat(5e5);
                  return <View testID={id}><View key={turn}><View testID={id} /></View></View>;
                }
                """);
        for (int turn = 0; turn < 30; turn++) {
            advance(1);
        }
        assertThat(logged).containsExactly("done");
    }

    @Test
    void oneHugeTextIsNotCopied() {
        run("console.log('x'.repeat(2e7));");
        assertThat(takeError().message()).contains("the limit is 8000000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(function down() { down(); })();",
                "(function down() { performance.now(); [1].map(down); })();",
                "(async function down() { down(); })();",
                "(async function down() { await down(); })();",
                "(async function down() { return down(); })();",
                "JSON.parse('['.repeat(1e6));",
                "eval('('.repeat(1e6));",
                "let deep = []; for (let i = 0; i < 2e5; i++) deep = [deep]; String(deep);"
            })
    void deepRecursionIsAnErrorThatTheScriptSurvives(String code) {
        run(later("setTimeout(() => console.log('alive'), 1);" + code));
        advance(20);
        assertThat(takeError().fatal()).isFalse();
        assertThat(logged).containsExactly("alive");
    }

    @Test
    void deepAsyncRecursionThatIsCaughtIsNoError() {
        run(later("(async function down() { await down(); })().catch(error => console.log('caught'));"));
        advance(20);
        assertThat(logged).containsExactly("caught");
    }

    @Test
    void aRejectedValueIsNeverTakenIntoJava() {
        run("""
                const ring = []; ring.push(ring);
                Promise.reject(ring).catch(() => {});
                Promise.reject(new Array(2 ** 31)).catch(() => {});
                Promise.reject(Object.assign(new Error('first'), {name: 'java.lang.IllegalStateException'}));
                Promise.reject(new Error('second'));
                export default () => null;
                """);
        assertThat(errors)
                .extracting(ScriptError::message)
                .containsExactly("java.lang.IllegalStateException: first", "Error: second");
        errors.clear();
    }

    @Test
    void closingStopsAScriptThatLoops() {
        Set<Thread> before = scriptThreads();
        root = app("export default () => { useEffect(() => void setTimeout(() => { for (;;); })); };")
                .timeLimit(Duration.ofHours(1))
                .start(layer);
        List<Thread> own = scriptThreads().stream()
                .filter(thread -> !before.contains(thread))
                .toList();
        await(() -> root.isLoaded() && own.get(0).getState() == Thread.State.RUNNABLE);
        root.close();
        await(() -> !own.get(0).isAlive());
    }

    @Test
    void aRootDoesNotWaitForAScriptThatCannotBeInterrupted() {
        Path file = write("App.js", "require('./stuck');");
        CompletableFuture<URL> never = new CompletableFuture<>();
        ClassLoader slow = new ClassLoader() {
            @Override
            public URL getResource(String name) {
                try {
                    return name.equals("App.js")
                            ? file.toUri().toURL()
                            : name.startsWith("stuck") ? never.join() : null;
                } catch (MalformedURLException impossible) {
                    throw new AssertionError(impossible);
                }
            }
        };
        run(builder(ScriptSource.resource(slow, "App.js")).timeLimit(Duration.ofMillis(300)));
        assertThat(takeError().message()).contains("time limit");
        never.complete(null);
    }

    private static long addressSpace() throws JMException {
        ObjectName system = new ObjectName(ManagementFactory.OPERATING_SYSTEM_MXBEAN_NAME);
        return (Long) ManagementFactory.getPlatformMBeanServer().getAttribute(system, "CommittedVirtualMemorySize");
    }

    private static Set<Thread> scriptThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("tweenery-script"))
                .collect(Collectors.toSet());
    }
}

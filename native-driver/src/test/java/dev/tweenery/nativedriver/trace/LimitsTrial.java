package dev.tweenery.nativedriver.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Replays traces at a tenth of each limit, at the limit and past it, in the 256 MB heap of this module's tests. It
 * prints the processor times, and asserts only what is refused. {@code .ci/long limits} runs it.
 */
class LimitsTrial {
    private static final String VALUE = "{'type':'value','value':1}";
    private static final String FRAMES = "{'type':'frames','frames':[0,1],'toValue':1}";

    /** The refusal is part of the fault that one more than the limit brings. */
    private record Shape(String name, int limit, String refusal, IntFunction<Stream<String>> trace) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("Values", 250_000, "250000 nodes", n -> each(n, i -> create(i, VALUE))),
            new Shape(
                    "A chain of interpolations",
                    250_000,
                    "250000 nodes",
                    n -> each(
                            n,
                            i -> i == 0
                                    ? create(0, VALUE)
                                    : create(i, "{'type':'interpolation','inputRange':[0,1],'outputRange':[1,0]}")
                                            + connect(i - 1, i))),
            new Shape(
                    "Views of one value",
                    100_000,
                    "100000 connections",
                    n -> afterValue(each(
                            n,
                            i -> create(i + 1, "{'type':'props','props':{'x':0}}")
                                    + connect(0, i + 1)
                                    + call("connectAnimatedNodeToView", (i + 1) + "," + i)))),
            new Shape(
                    "Edges of a ladder",
                    500_000,
                    "500000 edges",
                    n -> Stream.concat(
                            each(n / 5 + 6, i -> create(i, VALUE)), each(n, i -> connect(i / 5, i / 5 + 1 + i % 5)))),
            new Shape(
                    "Animations of as many values",
                    100_000,
                    "100000 animations",
                    n -> each(n, i -> create(i, VALUE) + call("startAnimatingNode", i + "," + i + "," + FRAMES))),
            new Shape(
                    "Animations of one value",
                    10_000,
                    "10000 animations",
                    n -> afterValue(each(n, i -> call("startAnimatingNode", i + ",0," + FRAMES)))),
            new Shape(
                    "Event mappings",
                    100_000,
                    "100000 event mappings",
                    n -> afterValue(Stream.concat(
                            each(
                                    n,
                                    i -> call(
                                            "addAnimatedEventToView",
                                            (i / 1000) + ",'on" + i
                                                    + "',{'nativeEventPath':['x'],'animatedValueTag':0}")),
                            each(
                                    n,
                                    i -> call(
                                            "removeAnimatedEventFromView",
                                            ((n - 1 - i) / 1000) + ",'on" + (n - 1 - i) + "',0"))))),
            new Shape(
                    "Entries of a table",
                    100_000,
                    "100000 entries",
                    n -> afterValue(each(
                            10,
                            i -> call(
                                    "startAnimatingNode",
                                    i + ",0,{'type':'frames','toValue':1,'frames':[" + "0.5,".repeat(n - 1) + i
                                            + "]}")))),
            new Shape(
                    "Operations in a batch",
                    500_000,
                    "500000 operations",
                    n -> afterValue(Stream.of(
                            call("queueAndExecuteBatchedOperations", "[" + "10,0,1,".repeat(n - 1) + "10,0,1]")))),
            new Shape(
                    "Tokens in a line",
                    3_000_000,
                    "Token count",
                    n -> Stream.of(call("addListener", "'" + "abcdefgh','".repeat(n - 8) + "'"))),
            new Shape("Bytes in a line", 32 << 20, "32 MiB", n -> Stream.of(" ".repeat(n), "\n")));

    @Test
    void eachLimitFitsInTheHeapAndOneMoreIsRefused() throws IOException {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256 << 20);
        System.out.println("| Input | Count | A tenth, ms | All, ms | Ratio |");
        for (Shape shape : SHAPES) {
            if (!shape.name.contains(System.getProperty("only", ""))) {
                continue;
            }
            assertThat(faultsOf(write(shape, shape.limit + 1)))
                    .as(shape.name)
                    .first()
                    .asString()
                    .contains(shape.refusal);
            double tenth = leastMillis(write(shape, shape.limit / 10));
            double all = leastMillis(write(shape, shape.limit));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %.0f | %.0f | %.0f |%n",
                    shape.name,
                    shape.limit,
                    tenth,
                    all,
                    all / tenth);
        }
    }

    /** The time of this thread alone, which other programs and the collector do not add to. */
    private static double leastMillis(Path trace) throws IOException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 2; i++) {
            long start = threads.getCurrentThreadCpuTime();
            assertThat(faultsOf(trace)).isEmpty();
            least = Math.min(least, threads.getCurrentThreadCpuTime() - start);
        }
        return (double) least / 1e6;
    }

    private static Path write(Shape shape, int count) throws IOException {
        Path file = Path.of("target", "limit.jsonl");
        Stream<String> lines =
                Stream.concat(shape.trace.apply(count), each(3, i -> call("frame", (i + 1) + "0000000")));
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Iterator<String> parts = lines.iterator(); parts.hasNext(); ) {
                out.write(parts.next());
            }
        }
        return file;
    }

    private static List<String> faultsOf(Path trace) throws IOException {
        List<String> faults = new ArrayList<>();
        try (InputStream in = Files.newInputStream(trace)) {
            TracePlayer.play(in, Writer.nullWriter(), (line, message) -> faults.add(message));
        }
        return faults;
    }

    private static Stream<String> each(int count, IntFunction<String> lines) {
        return IntStream.range(0, count).mapToObj(lines);
    }

    private static Stream<String> afterValue(Stream<String> lines) {
        return Stream.concat(Stream.of(create(0, VALUE)), lines);
    }

    private static String create(int tag, String config) {
        return call("createAnimatedNode", tag + "," + config);
    }

    private static String connect(int parent, int child) {
        return call("connectAnimatedNodes", parent + "," + child);
    }

    private static String call(String op, String arguments) {
        return ("{'op':'" + op + "','args':[" + arguments + "]}\n").replace('\'', '"');
    }
}

package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tag;

@Tag("slow")
class LottieFuzzTest {
    private static final String SAMPLE = sample();
    private static final String MANIFEST = """
            {"version": "2", "activeAnimationId": "a", "initial": {"animation": "a"},
             "animations": [{"id": "a"}, {"id": "b"}], "themes": [{"id": "dark"}]}""";

    /** Numbers at the edges of each type, limit and enumeration. */
    private static final String[] NUMBERS =
            "0 -0.0 -1 1 2 3 4 5 7 0.5 1e-4 1e-9 1e-320 99 -100 999 1e4 1e6 -1e6 2147483648 1e30 -1e999".split(" ");

    private static final String[] OTHERS = """
            null true [] {} [[]] [{}] [0] [1e9,-1e9] [0,0,0] "" "inner" "leaf" "dot" "#" "gr" "rp" "tm" "st" \
            "data:," "data:image/png;base64,iVBORw0KGgo=" "\\ud83d" "\\r\\r" {"a":1,"k":[]} {"k":[{"t":0}]}""".split(" ");

    private static final LottieHost HOST = new LottieHost() {
        @Override
        public Surface decodeImage(byte[] bytes) {
            return Surface.fromArgb(2, 1, new int[] {0xFFFF0000, 0x8000FF00});
        }

        @Override
        public Glyph glyph(String family, String style, String character) {
            return new Glyph(Shape.circle(30, -30, 30), 60);
        }
    };

    /** Replaces one value: a number by another, any by an odd one, or any by a copy of another from the same text. */
    record Damage(int at, int kind, int choice) {
        String applyTo(String json) throws IOException {
            List<int[]> values = valuesOf(json);
            List<int[]> targets = new ArrayList<>(values);
            if (kind > 1 && values.stream().anyMatch(value -> value[2] == 1)) {
                targets.removeIf(value -> value[2] == 0);
            }
            int[] target = targets.get(at % targets.size());
            int[] other = values.get(choice % values.size());
            String text = kind == 0
                    ? json.substring(other[0], other[1])
                    : kind == 1 ? OTHERS[choice % OTHERS.length] : NUMBERS[choice % NUMBERS.length];
            return json.substring(0, target[0]) + text + json.substring(target[1]);
        }
    }

    @Provide
    Arbitrary<List<Damage>> damage() {
        Arbitrary<Integer> any =
                Arbitraries.integers().between(0, 99_999).withDistribution(RandomDistribution.uniform());
        return Combinators.combine(any, Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7), any)
                .as(Damage::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Example
    void theSampleItselfIsDrawn() {
        Surface surface = new Surface(48, 48);
        Lottie.read(SAMPLE.getBytes(UTF_8)).renderer(HOST).draw(surface);

        assertThat(Arrays.stream(surface.pixels()).distinct().count()).isGreaterThan(100);
    }

    @Property(seed = "15")
    void damagedJsonIsRefusedWithItsPlaceOrElseDrawn(@ForAll("damage") List<Damage> damage) throws IOException {
        check(damaged(SAMPLE, damage).getBytes(UTF_8), "(?s)(\\$|line \\d).*");
    }

    @Property(seed = "15")
    void aDamagedManifestIsRefusedOrElseFollowed(@ForAll("damage") List<Damage> damage) throws IOException {
        String manifest = damaged(MANIFEST, damage.subList(0, 1));

        check(Archives.of("manifest.json", manifest, "a/a.json", SAMPLE), "(?s)(manifest.json, |the archive ).*");
    }

    @Property(seed = "15")
    void damagedBytesAreRefusedOrElseDrawn(@ForAll("damage") List<Damage> damage, @ForAll boolean packed) {
        byte[] file = packed ? Archives.of("manifest.json", MANIFEST, "a/a.json", SAMPLE) : SAMPLE.getBytes(UTF_8);
        for (Damage one : damage.subList(0, Math.min(3, damage.size()))) {
            // Half of it falls on the headers at the start.
            int at = one.at % (one.kind % 2 == 0 ? file.length : Math.min(200, file.length));
            file[at] = (byte) one.choice;
            file = one.kind == 0 ? Arrays.copyOf(file, at + 1) : file;
        }
        check(file, "(?s)(\\$|line \\d|manifest.json, |the archive |\"a/a.json\", ).*");
    }

    private static void check(byte[] file, String refusal) {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            Lottie lottie;
            try {
                lottie = Lottie.read(file);
            } catch (LottieException e) {
                assertThat(e).hasMessageMatching(refusal);
                return;
            }
            assertThat(lottie.duration().isNegative()).isFalse();
            assertThat(lottie.markers()).allMatch(marker -> marker.start() >= 0 && marker.end() <= 1);
            LottieRenderer renderer = lottie.renderer(HOST);
            for (double progress : new double[] {0, 0.4, 1}) {
                renderer.setProgress(progress);
                renderer.draw(new Surface(48, 48));
            }
        });
    }

    private static String damaged(String json, List<Damage> damage) throws IOException {
        String result = json;
        for (Damage one : damage) {
            result = one.applyTo(result);
        }
        return result;
    }

    /** Where each value starts and ends, and 1 if it is a number. */
    private static List<int[]> valuesOf(String json) throws IOException {
        List<int[]> values = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        try (JsonParser parser = new JsonFactory().createParser(json.toCharArray())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                int start = (int) parser.currentTokenLocation().getCharOffset();
                if (token.isStructStart()) {
                    open.push(start);
                } else if (token.isStructEnd()) {
                    values.add(new int[] {open.pop(), start + 1, 0});
                } else if (token == JsonToken.VALUE_STRING) {
                    parser.finishToken();
                    values.add(new int[] {start, (int) parser.currentLocation().getCharOffset(), 0});
                } else if (token.isScalarValue()) {
                    values.add(new int[] {start, start + parser.getTextLength(), token.isNumeric() ? 1 : 0});
                }
            }
        }
        return values;
    }

    private static String sample() {
        try (InputStream in = LottieFuzzTest.class.getResourceAsStream("fuzz-sample.json")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

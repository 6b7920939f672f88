package dev.tweenery.cli.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

@Tag("slow")
class InputFuzzTest {
    private static final String SCRIPT = """
            tweenery-input 1
            0s tap 10 20 hold 5ms
            1s drag 0 0 to 100 -50 over 100ms hold 30ms
            2s scroll 5 6 by 0 40 over 40ms # note
            3s type "A # \\"b" over 1s
            4s key Shift+Tab
            """;
    private static final List<String> WORDS =
            List.of(SCRIPT.replace("\n", " \n ").split(" "));

    /** Replaces one word. */
    record Damage(int at, String word) {}

    @Provide
    Arbitrary<List<Damage>> damage() {
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.of(WORDS),
                Arbitraries.of(
                        "",
                        "#",
                        "\"",
                        "\\",
                        "\"\"",
                        "+",
                        "Shift+",
                        "\uD83D",
                        "\u2028",
                        "\r",
                        "-0",
                        "9999999",
                        "1e9",
                        "NaN",
                        "1,5",
                        "٣",
                        "86400s",
                        "86401s",
                        "-1s",
                        ".0000000001s",
                        "9".repeat(500)),
                Arbitraries.strings().ofMaxLength(4));
        return Combinators.combine(Arbitraries.integers().between(0, WORDS.size() - 1), words)
                .as(Damage::new)
                .list()
                .ofMaxSize(4);
    }

    @Property(seed = "5")
    void eachLineIsRefusedInOurOwnWordsOrElseIsAGestureThatCanBePlayed(@ForAll("damage") List<Damage> damage) {
        List<String> words = new ArrayList<>(WORDS);
        damage.forEach(one -> words.set(one.at, one.word));
        List<String> faults = new ArrayList<>();

        List<Action> actions = assertTimeoutPreemptively(
                Duration.ofMinutes(1),
                () -> new InputParser(400, 300).parse(String.join(" ", words), (line, fault) -> faults.add(fault)));

        assertThat(faults)
                .allMatch(fault ->
                        fault.matches("(expected|the gesture|the file|an input script|this command) \\P{Cc}{10,200}"));
        long busyUntil = 0;
        for (Action action : actions) {
            long first = action.next(Action.UNPLAYED);
            assertThat(List.of(busyUntil, action.start(), first, action.next(first), action.end()))
                    .isSorted();
            if (action instanceof Gesture gesture) {
                assertThat(gesture.x() + gesture.y() + gesture.dx() + gesture.dy())
                        .isFinite();
            }
            busyUntil = action.end();
        }
    }
}

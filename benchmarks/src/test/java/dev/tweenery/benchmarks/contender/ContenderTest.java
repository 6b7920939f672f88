package dev.tweenery.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.tweenery.benchmarks.workload.Scene;
import dev.tweenery.benchmarks.workload.Scenes;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Trial;
import dev.tweenery.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContenderTest {
    private static final int SIZE = 210;

    /** Long enough for every track to go there and back. */
    private static final int FRAMES = 300;

    static Stream<Arguments> cells() {
        return Arrays.stream(Contender.values())
                .filter(contender -> contender != Contender.REACT_NATIVE || Boolean.getBoolean("benchmarks.android"))
                .flatMap(contender -> Arrays.stream(Workload.values())
                        .filter(workload -> contender.plays(workload, SIZE))
                        .map(workload -> Arguments.of(contender, workload)));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void everyContenderShowsTheRightValuesAndKeepsGoing(Contender contender, Workload workload) {
        assertThatNoException().isThrownBy(() -> {
            Trial trial = contender.start(workload, SIZE);
            run(trial);
            trial.checkAfterwards();
        });
    }

    @ParameterizedTest
    @EnumSource
    void oneValueThatIsSlightlyWrongFailsTheCheck(Workload workload) {
        Scenes wrong = (same, tracks) -> {
            Scene right = LimitScenes.create(same, tracks);
            Track track = tracks.get(SIZE - 1);
            return clock -> {
                right.frame(clock);
                track.field().set(track.sprite(), track.field().get(track.sprite()) + 0.05f);
                track.sprite().color ^= 4;
            };
        };
        assertThatIllegalStateException()
                .isThrownBy(() -> new Trial(workload, SIZE, wrong, false))
                .withMessageContaining("track 209 shows");
    }

    @ParameterizedTest
    @EnumSource
    void aSceneThatStopsWhileItIsMeasuredFailsTheCheck(Workload workload) {
        Scenes stopping = (same, tracks) -> {
            Scene right = LimitScenes.create(same, tracks);
            return clock -> {
                if (clock.frame() < FRAMES / 2) {
                    right.frame(clock);
                }
            };
        };
        for (boolean exact : List.of(true, false)) {
            Trial trial = new Trial(workload, SIZE, stopping, exact);
            run(trial);
            assertThatIllegalStateException().isThrownBy(trial::checkAfterwards);
        }
    }

    private static void run(Trial trial) {
        for (int frame = 0; frame < FRAMES; frame++) {
            trial.frame();
        }
    }
}

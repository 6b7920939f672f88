package dev.tweenery.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.frame.ManualFrameSource;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemReducedMotionTest {
    private final Queue<Runnable> events = new ArrayDeque<>();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Engine engine = new Engine(() -> true, events::add, target -> null);
    private final Clock window = engine.windowClock(new ManualFrameSource(), null);
    private final Animator animator = new HostAnimator(window.scope());

    private Optional<Boolean> answer = Optional.of(true);
    private final SystemReducedMotion system =
            new SystemReducedMotion(engine, events::add, background::add, () -> answer);

    @ParameterizedTest
    @CsvSource({
        "9E1E078012000000, false",
        "9012078010000000, true",
        "9012038012010000, false",
        "9E3E0780, false",
        "'', false"
    })
    void windowsKeepsTheSettingInTheFifthByteOfAMask(String mask, boolean reduced) {
        String output = "\r\nHKEY_CURRENT_USER\\Control Panel\\Desktop\r\n    UserPreferencesMask    REG_BINARY    "
                + mask + "\r\n";
        assertThat(ReducedMotionQuery.WINDOWS.saysReduced(output)).isEqualTo(reduced);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "0, false", "'', false"})
    void macOsPrintsOneOrZeroOrNothing(String output, boolean reduced) {
        assertThat(ReducedMotionQuery.MACOS.saysReduced(output + "\n")).isEqualTo(reduced);
    }

    @Test
    void aProgramThatIsMissingGivesNoAnswer() {
        OperatingSystem here = OperatingSystem.current();
        assertThat(ReducedMotionQuery.WINDOWS.ask().isPresent()).isEqualTo(here == OperatingSystem.WINDOWS);
        assertThat(ReducedMotionQuery.MACOS.ask().isPresent()).isEqualTo(here == OperatingSystem.MACOS);
    }

    @Test
    void theSystemIsAskedInTheBackgroundAndItsAnswerAppliedOnTheEnginesThread() {
        system.refresh();
        assertThat(events).isEmpty();
        background.remove().run();
        assertThat(animator.isReducedMotion()).isFalse();
        events.remove().run();
        assertThat(animator.isReducedMotion()).isTrue();
        assertThat(background).isEmpty();
    }

    @Test
    void manyRefreshesDuringAReadingLeadToOneMore() {
        for (int i = 0; i < 50; i++) {
            system.refresh();
        }
        finishReading();
        answer = Optional.of(false);
        finishReading();
        assertThat(animator.isReducedMotion()).isFalse();
        assertThat(background).isEmpty();
    }

    @Test
    void withNoAnswerTheLastOneStands() {
        system.refresh();
        finishReading();
        answer = Optional.empty();
        system.refresh();
        finishReading();
        assertThat(animator.isReducedMotion()).isTrue();
    }

    @Test
    void aWindowThatIsGivenAManualClockHeedsOnlyTheProgram() {
        engine.setSystemReducedMotion(true);
        window.drive(new ManualFrameSource());
        assertThat(animator.isReducedMotion()).isFalse();
        engine.setReducedMotion(true);
        assertThat(animator.isReducedMotion()).isTrue();
    }

    private void finishReading() {
        assertThat(background).hasSize(1);
        background.remove().run();
        events.remove().run();
    }
}

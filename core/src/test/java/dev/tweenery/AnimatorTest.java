package dev.tweenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tweenery.frame.FramePhase;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AnimatorTest {
    private final Rig rig = new Rig();
    private final Animator animator = rig.animator;
    private final AnimatedDouble x = animator.value(0);

    @Test
    void closingFromAWorkerThreadIsRefusedAndClosesNothing() {
        assertThatThrownBy(() -> CompletableFuture.runAsync(animator::close, task -> new Thread(task).start())
                        .join())
                .hasMessageContaining("post()");

        Playback run = x.animateTo(1, Rig.linear(10));
        rig.settle();

        assertThat(run.endReason()).contains(EndReason.FINISHED);
    }

    @Test
    void aRunThatEndsAfterTheFramesEndCallbacksIsStillReported() {
        List<EndReason> heard = new ArrayList<>();
        Playback run = x.animateTo(1, Rig.linear(10)).onEnd(heard::add);
        run.pause();
        animator.scheduler().addPersistentFrameCallback(FramePhase.NOTIFY, now -> run.cancel());

        rig.settle();

        assertThat(heard).containsExactly(EndReason.CANCELLED);
    }

    @Test
    void aRunSaysWhatItMovesInTheUsersTerms() {
        Box box = new Box();
        Timeline both = Timeline.parallel(
                Timeline.animate(box, Box.Y).to(1, Rig.linear(10)),
                Timeline.animate(animator.value(0)).to(1, Rig.linear(10)));

        assertThat(x.animateTo(1, Rig.linear(10))).hasToString("AnimatedDouble[0]");
        assertThat(animator.animate(box, Box.X).to(1, Rig.linear(10)).toString())
                .matches("x of Box@\\w+");
        assertThat(animator.play(both).toString()).matches("timeline of y of Box@\\w+ and 1 more");
        assertThat(animator.play(Timeline.pause(Duration.ofMillis(1)))).hasToString("timeline");
    }
}

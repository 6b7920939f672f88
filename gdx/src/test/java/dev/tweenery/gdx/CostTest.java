package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.X;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CostTest extends StubStageFixture {
    private int looks;

    /** Counts how often anything asks where it is. */
    private final class Counted extends Actor {
        @Override
        public Stage getStage() {
            looks++;
            return super.getStage();
        }
    }

    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private int looksInFrames(int count) {
        looks = 0;
        for (int i = 0; i < count; i++) {
            stage.act(0.001f);
        }
        return looks;
    }

    private List<Counted> start(int count, boolean addFirst) {
        stage = newStage();
        List<Counted> actors = Stream.generate(Counted::new).limit(count).toList();
        if (addFirst) {
            actors.forEach(stage::addActor);
        }
        actors.forEach(each -> GdxAnimator.animate(each, X).to(100, SECOND));
        actors.forEach(stage::addActor);
        looksInFrames(2);
        return actors;
    }

    @Test
    void animatingActorsBeforeTheyAreAddedCostsNoMoreInAFrame() {
        start(4000, true);
        int addedFirst = looksInFrames(10);
        List<Counted> early = start(4000, false);
        assertThat(looksInFrames(10)).isEqualTo(addedFirst);
        stage.act(1);
        assertThat(early).allMatch(each -> each.getX() == 100);
    }

    @Test
    void startingEarlyActorsIsLinear() {
        long few = allocatedBy(() -> start(400, false));
        assertThat(allocatedBy(() -> start(4000, false))).isLessThan(15 * few);
    }

    @Test
    void actorsWhoseRunsAreOverAreNoLongerLookedAt() {
        start(100, true);
        assertThat(looksInFrames(1)).isPositive();
        stage.act(1);
        looksInFrames(100);
        assertThat(looksInFrames(20)).isZero();
    }
}

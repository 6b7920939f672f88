package dev.tweenery.shape;

import static dev.tweenery.shape.MorphTest.ICONS;
import static dev.tweenery.shape.MorphTest.difference;
import static dev.tweenery.shape.ShapeTest.assertBounds;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.shape.raster.Stroke;
import dev.tweenery.shape.raster.Surface;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FigureTest {
    private static final Motion SPRING = Motion.spring(ofMillis(400), 0.3);
    private static final Motion STEADY = Motion.timed(ofSeconds(1), Curves.LINEAR);

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final Figure figure = new Figure(24, 24, bar(4));

    @Test
    void eachPointMovesAsASprungNumberWouldThroughEveryChangeOfTarget() {
        AnimatedDouble width = animator.value(4);
        Shape last = Shape.EMPTY;
        for (double target : new double[] {20, 9, 16, 4, 12}) {
            last = bar(target);
            animator.animate(figure, Figure.SHAPE).to(last, SPRING);
            width.animateTo(target, SPRING);
            for (int i = 0; i < 5; i++) {
                frames.step(ofMillis(16));
                assertBounds(figure.shape(), 0, 0, width.get(), 10);
            }
        }
        frames.step(Duration.ofSeconds(5));

        assertThat(figure.shape()).isSameAs(last);
    }

    @Test
    void turningToAThirdShapeKeepsTheOutlineAndItsSpeed() {
        for (Shape third : ICONS) {
            Figure turned = new Figure(24, 24, ICONS.get(1));
            Figure straight = new Figure(24, 24, ICONS.get(1));
            animator.animate(turned, Figure.SHAPE).to(ICONS.get(3), SPRING);
            animator.animate(straight, Figure.SHAPE).to(ICONS.get(3), SPRING);
            frames.step(Duration.ZERO);
            frames.step(ofMillis(80));
            double before = turned.shape().bounds().right();

            animator.animate(turned, Figure.SHAPE).to(third, SPRING);
            frames.step(ofNanos(20_000));

            double step = straight.shape().bounds().right() - before;
            assertThat(difference(turned.shape(), straight.shape()))
                    .as("to %s", third)
                    .isLessThan(0.5);
            assertThat(turned.shape().bounds().right() - before).isCloseTo(step, within(Math.abs(step) / 100));
        }
    }

    @Test
    void aNewTargetInEveryFrameNeitherJumpsNorGrowsWithoutEnd() {
        figure.setShape(Shape.circle(12, 12, 8));
        for (int i = 0; i < 300; i++) {
            double before = figure.shape().bounds().right();
            double[] xy = new double[2 * (5 + i % 7)];
            for (int k = 0; k < xy.length; k += 2) {
                xy[k] = 12 + 8 * Math.cos(i + 2 * Math.PI * k / xy.length);
                xy[k + 1] = 12 + 8 * Math.sin(i + 2 * Math.PI * k / xy.length);
            }
            animator.animate(figure, Figure.SHAPE).to(Shape.polygon(xy), SPRING);
            frames.step(ofMillis(16));

            assertThat(figure.shape().bounds().right()).isCloseTo(before, within(0.2));
        }
        assertThat(Contour.allOf(figure.shape()).get(0).curves()).isLessThan(400);
    }

    @Test
    void passesThroughKeyframesThatNothingElseKeeps() {
        animator.animate(figure, Figure.SHAPE)
                .through(Keyframes.at(0.5, bar(20)).then(1, bar(10)), STEADY);
        System.gc();
        frames.step(Duration.ZERO);

        frames.step(ofMillis(250));
        assertBounds(figure.shape(), 0, 0, 12, 10);
        frames.step(ofMillis(500));
        assertBounds(figure.shape(), 0, 0, 15, 10);
    }

    @Test
    void aTimelineOfMorphsCanBeSoughtInAnyOrder() {
        TimelinePlayer player = animator.player(Timeline.sequence(
                Timeline.animate(figure, Figure.SHAPE).to(bar(20), STEADY),
                Timeline.animate(figure, Figure.SHAPE).to(bar(10), STEADY)));

        player.seek(ofMillis(1500));
        assertBounds(figure.shape(), 0, 0, 15, 10);
        System.gc();
        player.seek(ofMillis(250));
        assertBounds(figure.shape(), 0, 0, 8, 10);
        player.seek(ofSeconds(2));
        assertThat(figure.shape()).isEqualTo(bar(10));
    }

    @Test
    void aSteadyFrameOfAMorphAllocatesNothing() {
        figure.setStroke(0xFFFF0000);
        figure.setTrimEnd(0.6);
        animator.animate(figure, Figure.SHAPE).to(ICONS.get(5), STEADY);
        Surface surface = new Surface(48, 48);
        Duration frame = ofMillis(16);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        frames.step(frame);
        for (int i = 0; i < 20; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frames.step(frame);
            figure.draw(surface);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void aCancelledMorphStaysWhereItIsAndCanGoOnFromThere() {
        animator.animate(figure, Figure.SHAPE).to(bar(20), STEADY);
        frames.step(Duration.ZERO);
        frames.step(ofMillis(500));
        animator.cancel(figure, Figure.SHAPE);

        animator.animate(figure, Figure.SHAPE).to(bar(2), STEADY);
        System.gc();
        frames.step(Duration.ZERO);
        frames.step(ofMillis(500));

        assertBounds(figure.shape(), 0, 0, 7, 10);
    }

    @Test
    void underReducedMotionItJumpsToItsTarget() {
        animator.setReducedMotion(true);
        animator.animate(figure, Figure.SHAPE).to(ICONS.get(3), SPRING);
        frames.step(Duration.ZERO);

        assertThat(figure.shape()).isSameAs(ICONS.get(3));
    }

    @Test
    void aStrokeIsDrawnByLengthOverAllContoursInTurn() {
        figure.setShape(Shape.parse("M0 4h10M0 12h10"));
        figure.setStroke(0xFFFF0000);
        figure.setStrokeWidth(2);
        figure.setStrokeCap(Stroke.Cap.BUTT);
        figure.setTrimStart(0.1);
        figure.setTrimEnd(0.75);
        Surface surface = new Surface(48, 24);

        figure.draw(surface);

        assertThat(List.of(surface.argb(14, 4), surface.argb(21, 4), surface.argb(16, 12)))
                .containsOnly(0xFFFF0000);
        assertThat(List.of(surface.argb(13, 4), surface.argb(17, 12))).containsOnly(0);
    }

    @Test
    void aTrimmedStrokeDoesNotShiftAsAMorphBeginsTurnsOrEnds() {
        List<Shape> shapes = List.of(
                Shape.parse("M4 4h16v16H4z"),
                Shape.parse("M20 20V6H6v14z"),
                Shape.circle(12, 12, 9),
                Shape.parse("M20 6L9 17l-5-5"),
                Shape.parse("M4 12h16"),
                Shape.parse("M14 5h4v14h-4zM6 19h4V5H6z"),
                Shape.parse("M8 8h8v8H8zM2 2v20h20V2z"));
        for (double offset : new double[] {0, 0.83}) {
            for (Shape from : shapes) {
                for (Shape to : shapes) {
                    Figure line = new Figure(24, 24, from);
                    line.setFill(0);
                    line.setStroke(0xFF000000);
                    line.setTrimEnd(0.4);
                    line.setTrimOffset(offset);
                    String name = from + " to " + to + " at " + offset;
                    animator.animate(line, Figure.SHAPE).to(to, STEADY);
                    frames.step(Duration.ZERO);
                    assertBarelyChanges(line, "the start of " + name);
                    frames.step(ofMillis(400));
                    animator.animate(line, Figure.SHAPE).to(shapes.get(2), STEADY);
                    assertBarelyChanges(line, "the turn of " + name);
                    for (Shape next : List.of(from, shapes.get(1))) {
                        frames.step(ofMillis(400));
                        animator.cancel(line, Figure.SHAPE);
                        animator.animate(line, Figure.SHAPE).to(next, STEADY);
                        assertBarelyChanges(line, "the start after a cancelled " + name);
                    }
                    frames.step(ofMillis(400));
                    animator.cancel(line, Figure.SHAPE);
                    Shape stopped = line.shape();
                    animator.animate(line, Figure.SHAPE).to(to, STEADY.repeat(2).alternate());
                    frames.step(Duration.ZERO);
                    frames.step(ofSeconds(2).minusNanos(50_000));
                    assertBarelyChanges(line, "the return to a cancelled " + name);
                    assertThat(line.shape()).isEqualTo(stopped);

                    line.setShape(from);
                    animator.animate(line, Figure.SHAPE).from(from).to(to, STEADY);
                    frames.step(Duration.ZERO);
                    frames.step(ofSeconds(1).minusNanos(50_000));
                    assertBarelyChanges(line, "the end of " + name);
                    assertThat(line.shape()).isEqualTo(to);
                }
            }
        }
    }

    @Test
    void aTrimmedStrokeSlidesTheShortWayOntoAReversedOutline() {
        figure.setShape(Shape.parse("M4 4h16v16H4z"));
        figure.setFill(0);
        figure.setStroke(0xFFFF0000);
        figure.setStrokeWidth(2);
        figure.setTrimEnd(0.4);
        animator.animate(figure, Figure.SHAPE).to(Shape.parse("M20 20V4H4v16z"), STEADY);
        frames.step(Duration.ZERO);
        frames.step(ofMillis(500));
        Surface surface = new Surface(24, 24);

        figure.draw(surface);

        assertThat(List.of(surface.argb(12, 4), surface.argb(20, 12))).containsOnly(0xFFFF0000);
        assertThat(List.of(surface.argb(12, 20), surface.argb(4, 12))).containsOnly(0);
    }

    /** Allows for the dot of a contour that grows from a point. */
    private void assertBarelyChanges(Figure line, String moment) {
        int[] before = MorphTest.pixels(line);
        frames.step(ofNanos(50_000));
        frames.step(ofNanos(50_000));
        int[] after = MorphTest.pixels(line);
        int changed = 0;
        for (int i = 0; i < before.length; i++) {
            changed += Math.abs((before[i] >>> 24) - (after[i] >>> 24)) > 127 ? 1 : 0;
        }
        assertThat(changed).as(moment).isLessThan(200);
    }

    @Test
    void tellsAListenerOfChangesUntilItIsRemoved() {
        List<Double> seen = new ArrayList<>();
        Runnable listener = () -> seen.add(figure.trimEnd());
        figure.addListener(listener);
        figure.setTrimEnd(0.5);
        figure.removeListener(listener);
        figure.setTrimEnd(0.25);

        assertThat(seen).containsExactly(0.5);
    }

    private static Shape bar(double width) {
        return Shape.rectangle(0, 0, width, 10);
    }
}

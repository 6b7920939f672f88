package dev.tweenery.benchmarks;

import dev.tweenery.Animator;
import dev.tweenery.benchmarks.report.Footprint;
import dev.tweenery.benchmarks.report.Targets;
import dev.tweenery.benchmarks.workload.Sprite;
import dev.tweenery.benchmarks.workload.Track;
import dev.tweenery.benchmarks.workload.Tracks;
import dev.tweenery.benchmarks.workload.Workload;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;

/** Weighs Tweenery's runs, as the growth of the heap between full collections. */
final class Footprints {
    private static final int RUNS = Targets.SIZE;
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final int FRAMES_TO_REST = 300;
    private static final DoubleProperty<Sprite> X = DoubleProperty.ofFloat("x", s -> s.x, (s, v) -> s.x = v);

    private Footprints() {}

    static List<Footprint> measure() {
        Motion timed = Motion.timed(Duration.ofMillis(300), Curves.EASE);
        Motion spring = Motion.spring(Spring.SNAPPY);
        // Loads the classes and fills the shared tables, which are no part of any one run.
        measure("timed", timed);
        measure("spring", spring);
        return List.of(measure("timed", timed), measure("spring", spring));
    }

    private static Footprint measure(String name, Motion motion) {
        List<Track> tracks = Tracks.of(Workload.POLYNOMIAL, RUNS);
        ManualFrameSource frames = new ManualFrameSource();
        try (Animator animator = new Animator(frames)) {
            // One run outlasts the burst, as a spinner would, so that the engine never gets to tidy up while idle.
            animator.value(0).animateTo(1, motion.repeatForever());
            frames.step(FRAME);
            long before = liveBytes();

            tracks.forEach(track -> animator.animate(track.sprite(), X).to(track.to(), motion));
            frames.step(FRAME);
            long running = liveBytes();

            for (int frame = 0; frame < FRAMES_TO_REST; frame++) {
                frames.step(FRAME);
            }
            long after = liveBytes();
            if (tracks.stream().anyMatch(track -> track.sprite().x != track.to())) {
                throw new IllegalStateException("a " + name + " run of the burst did not come to rest on its target");
            }
            return new Footprint(name, (double) (running - before) / RUNS, (double) (after - before) / RUNS);
        }
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

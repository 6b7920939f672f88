package dev.tweenery.benchmarks.swing;

import dev.tweenery.benchmarks.report.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** What is measured. A scene's first contender is judged against the best of the others. */
enum Scene {
    MOVING(
            1,
            Cost.PROCESSOR,
            new Contender("Tweenery", MovingLabels::animated),
            new Contender("One `javax.swing.Timer`", MovingLabels::onTimer)),
    FORMS(
            1.2,
            Cost.EVENT_THREAD,
            new Contender("`MotionPanel`s", TurningForms::animated),
            new Contender("Cached `BufferedImage`s", (stage, count) -> TurningForms.byHand(stage, count, false)),
            new Contender("Cached `VolatileImage`s", (stage, count) -> TurningForms.byHand(stage, count, true))),
    SCROLLING(
            1.5,
            Cost.EVENT_THREAD,
            new Contender("Rounded corners", (stage, count) -> ScrollingTable.animated(stage, 16)),
            new Contender("Square corners", (stage, count) -> ScrollingTable.animated(stage, 0)));

    /** One way to show a scene, given how many components it has. */
    record Contender(String label, ObjIntConsumer<Stage> show) {}

    enum Cost {
        PROCESSOR,
        /** On X11 another process draws, and only the wait for it shows what a frame has cost there. */
        EVENT_THREAD;

        double perFrame(Pacing turn) {
            return this == PROCESSOR
                    ? turn.perFrame().threads()
                    : turn.perFrame().busy();
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
    final List<Contender> contenders;

    private final double target;
    private final Cost cost;

    Scene(double target, Cost cost, Contender... contenders) {
        this.target = target;
        this.cost = cost;
        this.contenders = List.of(contenders);
    }

    /** Judges the turns of each contender, by the median ratio of turns from the same round. */
    Verdict judge(List<List<Pacing>> turns) {
        List<Pacing> ours = turns.get(0);
        double worst = 0;
        for (List<Pacing> theirs : turns.subList(1, turns.size())) {
            double[] ratios = IntStream.range(0, ours.size())
                    .mapToDouble(round -> cost.perFrame(ours.get(round)) / cost.perFrame(theirs.get(round)))
                    .sorted()
                    .toArray();
            worst = Math.max(worst, (ratios[(ratios.length - 1) / 2] + ratios[ratios.length / 2]) / 2);
        }
        String measure = (cost == Cost.PROCESSOR ? "processor" : "event thread's") + " time a frame, times the other's";
        return new Verdict("swing-" + this, measure, worst, false, target);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

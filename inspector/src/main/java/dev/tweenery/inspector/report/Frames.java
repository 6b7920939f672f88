package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The frames of all animators in one sequence, with their times, and which of them were late. */
final class Frames {
    static final int MAX_FRAMES = 500_000;
    static final long SECOND = 1_000_000_000;

    private static final List<String> PHASES =
            List.of("commands", "advance", "propagate", "write", "notify", "paint", "post_frame");

    private static final double SLOWEST_DISPLAY_MILLIS = 1000.0 / 60;
    private static final double MISSED_REFRESH = 1.5;
    private static final int MAX_ANIMATORS = 100_000;
    private static final int MAX_WINDOWS_IN_TURN = 64;

    final Stalls stalls = new Stalls();

    private final Map<Integer, Long> offsets = new HashMap<>();
    private final Map<Integer, Progress> progress = new HashMap<>();
    private final Column seconds = new Column();
    private final Column intervals = new Column();

    /** How much of each interval the recorder itself took. */
    private final Column overheads = new Column();

    private final List<Column> phases =
            PHASES.stream().map(phase -> new Column()).toList();
    private final Column animators = new Column();

    /** The times of a replay say nothing of the application that made the trace. */
    private final boolean measured;

    private long firstWall = -1;
    private long now;
    private long wall;

    Frames(boolean measured) {
        this.measured = measured;
    }

    int count() {
        return seconds.size();
    }

    /** Nanoseconds from the first frame to the latest. */
    long now() {
        return now;
    }

    Progress progressOf(int animator) {
        return progress.getOrDefault(animator, new Progress(0, 0));
    }

    /** The latest real time that any line has given. */
    long wall() {
        return wall;
    }

    void seeWall(long nanos) {
        wall = Math.max(wall, nanos);
    }

    /** When a frame is. Each animator's own clock counts, from the real time of its first frame. */
    long timeOf(Fields frame) {
        long time = frame.nanos("time");
        long began = frame.nanos("wall");
        if (offsets.size() > MAX_ANIMATORS) {
            offsets.clear();
            progress.clear();
        }
        firstWall = firstWall < 0 ? began : firstWall;
        return Math.max(
                now,
                time + offsets.computeIfAbsent(frame.id("animator"), id -> Math.max(now, began - firstWall) - time));
    }

    void skip(long time) {
        now = time;
        stalls.nextFrame();
    }

    void add(long time, Fields frame) {
        Fields spent = new Fields(frame.get("phases").map());
        double[] millis = PHASES.stream()
                .mapToDouble(phase -> spent.has(phase) ? millis(spent.nanos(phase)) : 0)
                .toArray();
        overheads.add(frame.has("overhead") ? millis(frame.nanos("overhead")) : 0);
        intervals.add(frame.has("interval") ? millis(frame.nanos("interval")) : 0);
        progress.put(frame.id("animator"), new Progress(progressOf(frame.id("animator")).count + 1, time));
        seconds.add(time / 1e9);
        animators.add(frame.id("animator"));
        for (int i = 0; i < millis.length; i++) {
            phases.get(i).add(millis[i]);
        }
        stalls.keep(count() - 1, PHASES.get(longestPhase(count() - 1)));
        skip(time);
    }

    List<Finding> findings() {
        int[] late = late();
        double budget = budget();
        int[] slow = Arrays.stream(late).filter(frame -> overran(frame, budget)).toArray();
        List<Finding> findings = new ArrayList<>();
        if (slow.length > 0) {
            findings.add(slowFinding(slow, budget));
        }
        int[] waited = Arrays.stream(late)
                .filter(frame -> !overran(frame, budget) && !followsSlowFrame(frame, budget))
                .toArray();
        if (waited.length > 0) {
            int worst = worst(waited, intervals::get);
            String detail = String.format(
                    Locale.ROOT,
                    "%d of %d frames came late, the worst %.0f ms after the one before, where %.1f ms is usual.%s",
                    waited.length,
                    count(),
                    intervals.get(worst),
                    period(),
                    measured ? " The time went by between frames, in painting or other work on their thread." : "");
            findings.add(new Finding("Late frames", detail, List.of(), worst, -1, 0));
        }
        return findings;
    }

    Map<String, Object> toJson() {
        Stream<Object> named = IntStream.range(0, PHASES.size())
                .mapToObj(i -> Json.object(
                        "name",
                        PHASES.get(i).replace('_', '-'),
                        "millis",
                        phases.get(i).shortened()));
        Map<String, Object> json = Json.object("seconds", seconds.stream(), "intervals", intervals.shortened());
        json.putAll(Json.object("phases", named, "late", Arrays.stream(late()), "budget", budget()));
        json.put("overheads", overheads.shortened());
        json.putAll(Json.object("animators", animators.stream(), "stalls", stalls.byFrame()));
        return json;
    }

    private Finding slowFinding(int[] slow, double budget) {
        int worst = worst(slow, this::work);
        int phase = longestPhase(worst);
        String detail = String.format(
                Locale.ROOT,
                "%d of %d frames took longer than %.1f ms. The worst, frame %d, took %.1f ms, %.1f of them in the %s phase.",
                slow.length,
                count(),
                budget,
                worst,
                work(worst),
                phases.get(phase).get(worst),
                PHASES.get(phase).replace('_', '-'));
        return new Finding("Slow frames", detail, stalls.byFrame().getOrDefault(worst, List.of()), worst, -1, 0);
    }

    private int longestPhase(int frame) {
        return worst(
                IntStream.range(0, PHASES.size()).toArray(), i -> phases.get(i).get(frame));
    }

    private int[] late() {
        double period = period();
        double budget = budget();
        return IntStream.range(0, count())
                .filter(frame ->
                        overran(frame, budget) || intervals.get(frame) - overheads.get(frame) > MISSED_REFRESH * period)
                .toArray();
    }

    /** Then it is late through no fault of its own, whichever window's frame has held the thread up. */
    private boolean followsSlowFrame(int frame, double budget) {
        for (int before = frame - 1; before >= Math.max(0, frame - MAX_WINDOWS_IN_TURN); before--) {
            if (overran(before, budget)) {
                return true;
            }
            if (animators.get(before) == animators.get(frame)) {
                break;
            }
        }
        return false;
    }

    private boolean overran(int frame, double budget) {
        return measured && work(frame) > budget;
    }

    private double work(int frame) {
        return phases.stream().mapToDouble(phase -> phase.get(frame)).sum();
    }

    /** The median interval, which is the display's unless most frames are late. */
    private double period() {
        double[] sorted =
                intervals.stream().filter(interval -> interval > 0).sorted().toArray();
        return sorted.length == 0 ? SLOWEST_DISPLAY_MILLIS : sorted[sorted.length / 2];
    }

    private double budget() {
        return Math.min(period(), SLOWEST_DISPLAY_MILLIS);
    }

    private static int worst(int[] among, IntToDoubleFunction measure) {
        return Arrays.stream(among)
                .boxed()
                .max(Comparator.comparingDouble(measure::applyAsDouble))
                .orElseThrow();
    }

    /** To a microsecond. */
    private static double millis(long nanos) {
        return Math.round(nanos / 1e3) / 1e3;
    }

    /** How many frames one animator has had, and the time of the latest. */
    record Progress(int count, long time) {}
}

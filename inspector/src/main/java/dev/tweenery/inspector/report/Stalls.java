package dev.tweenery.inspector.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The code in which each long frame was most often found, during its longest phase. */
final class Stalls {
    private static final int MAX_A_FRAME = 1000;
    private static final int MAX_FRAMES = 50_000;

    private final List<Stall> pending = new ArrayList<>();
    private final Map<Integer, List<String>> byFrame = new LinkedHashMap<>();

    void add(Fields line) {
        Stall stall = new Stall(line.site(), line.has("phase") ? line.text("phase") : "");
        if (pending.size() < MAX_A_FRAME) {
            pending.add(stall);
        }
    }

    void keep(int frame, String longestPhase) {
        if (!pending.isEmpty() && byFrame.size() < MAX_FRAMES) {
            pending.stream()
                    .filter(stall -> stall.phase.isEmpty() || stall.phase.equals(longestPhase))
                    .map(Stall::at)
                    .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(most -> byFrame.put(frame, most.getKey()));
        }
    }

    void nextFrame() {
        pending.clear();
    }

    Map<Integer, List<String>> byFrame() {
        return byFrame;
    }

    /** Version 1 does not say the phase. */
    private record Stall(List<String> at, String phase) {}
}

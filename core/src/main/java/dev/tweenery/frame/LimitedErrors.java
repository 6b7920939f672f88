package dev.tweenery.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts errors by class and call stack, and passes on only the first few of each. */
final class LimitedErrors implements ErrorHandler {
    private static final int REPORTS_PER_PLACE = 5;
    private static final int PLACES = 256;
    private static final int FRAMES_COMPARED = 8;

    private final ErrorHandler handler;
    private final Map<List<Object>, Integer> counts = new HashMap<>();

    LimitedErrors(ErrorHandler handler) {
        this.handler = handler;
    }

    @Override
    public void handle(Throwable error) {
        List<Object> place = new ArrayList<>();
        place.add(error.getClass());
        Arrays.stream(error.getStackTrace()).limit(FRAMES_COMPARED).forEach(place::add);
        if (counts.size() == PLACES && !counts.containsKey(place)) {
            counts.clear();
        }
        int seen = counts.getOrDefault(place, 0);
        if (seen < REPORTS_PER_PLACE) {
            counts.put(place, seen + 1);
            handler.handle(error);
        }
    }
}

package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All the series of a report, within one budget. When that is spent the stride doubles, and each series keeps only its
 * last point up to each multiple of the stride, so that the values at those frames stay exact.
 */
final class Samples {
    private static final int MAX_POINTS = 2_000_000;

    private final List<Series> all = new ArrayList<>();
    private int stride = 1;
    private int points;

    int stride() {
        return stride;
    }

    Series series() {
        Series series = new Series();
        all.add(series);
        return series;
    }

    private void thin() {
        stride *= 2;
        all.forEach(Series::thin);
        points = all.stream().mapToInt(series -> series.frames.size()).sum();
    }

    private int bucket(double frame) {
        return ((int) frame + stride - 1) / stride;
    }

    /** A number at the frames in which it changed. */
    final class Series {
        private final Column frames = new Column();
        private final Column values = new Column();

        void put(int frame, double value) {
            int last = frames.size() - 1;
            if (last >= 0 && Double.compare(values.get(last), value) == 0) {
                return;
            }
            if (last >= 0 && bucket(frames.get(last)) == bucket(frame)) {
                values.set(last, value);
                return;
            }
            frames.add(frame);
            values.add(value);
            if (++points > MAX_POINTS) {
                Samples.this.thin();
            }
        }

        Map<String, Object> toJson() {
            return Json.object("frames", frames.stream(), "values", values.shortened());
        }

        private void thin() {
            int kept = 0;
            for (int i = 0; i < frames.size(); i++) {
                if (i + 1 == frames.size() || bucket(frames.get(i + 1)) != bucket(frames.get(i))) {
                    frames.set(kept, frames.get(i));
                    values.set(kept++, values.get(i));
                }
            }
            frames.truncate(kept);
            values.truncate(kept);
        }
    }
}

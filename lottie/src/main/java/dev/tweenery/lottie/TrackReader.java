package dev.tweenery.lottie;

import dev.tweenery.curve.Cubic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads properties. A keyframe's end value is the next one's {@code s}, or, in files before 5.5, its own {@code e}.
 */
final class TrackReader {
    private static final Cubic[] LINEAR = {};
    private static final double[] ORIGIN = {0, 0};
    private static final int MOST_EASINGS = 4;
    private static final int MOST_KEYFRAMES = 150_000;
    private static final Pattern BEFORE_4_1_9 = Pattern.compile("[0-3]\\..*|4\\.0\\..*|4\\.1\\.[0-8]");

    private final Reading reading;
    private final Map<String, Json> slots;

    /** A slot is read again at each use, so its values count each time. */
    private long slotValues;

    private int keyframes;

    /** Before 4.1.9 a colour's channels ran to 255. */
    private final boolean byteColors;

    TrackReader(Json root, Reading reading) {
        this.reading = reading;
        slots = root.has("slots") ? root.get("slots").members() : Map.of();
        byteColors = BEFORE_4_1_9.matcher(root.text("v", "")).matches();
    }

    Track number(Json owner, String name, Track otherwise) {
        return read(owner.find(name), otherwise, value -> exactly(1, value, 0));
    }

    /** A value of three numbers, of which those left out are the default's. */
    Track point(Json owner, String name, Track otherwise) {
        double missing = otherwise.at(0);
        return read(owner.find(name), otherwise, value -> exactly(3, value, missing));
    }

    Track color(Json owner, String name) {
        return read(owner.find(name), Track.ZERO, this::color);
    }

    double[] color(Json value) {
        double[] rgb = Arrays.copyOf(atLeast(3, value, 0), 3);
        if (byteColors && (rgb[0] > 1 || rgb[1] > 1 || rgb[2] > 1)) {
            Arrays.setAll(rgb, i -> rgb[i] / 255);
        }
        return rgb;
    }

    /** A gradient's stops, all of whose keyframes must be as long as each other. */
    Track stops(Json property, int colors) {
        int[] length = {-1};
        Track stops = read(property, Track.ZERO, value -> {
            double[] numbers = value.numbers();
            if (numbers.length < 4L * colors || (length[0] >= 0 && numbers.length != length[0])) {
                throw value.error("the gradient needs " + Math.max(4L * colors, length[0]) + " numbers, but has "
                        + numbers.length);
            }
            length[0] = numbers.length;
            return numbers;
        });
        if (length[0] < 0) {
            throw property.error("the gradient has no stops");
        }
        return stops;
    }

    /** @param closed what files before 4.4.18 say beside the path, and later ones in it */
    Track path(Json owner, String name, boolean closed) {
        return read(owner.find(name), Track.ZERO, value -> path(value, closed));
    }

    Transform transform(@Nullable Json json, boolean autoOrient, boolean deep) {
        if (json == null) {
            return Transform.NONE;
        }
        Json position = json.find("p");
        Json parts = position != null && isSplit(position) ? position : null;
        return new Transform(
                point(json, "a", Track.ZERO),
                parts != null ? number(parts, "x", Track.ZERO) : point(json, "p", Track.ZERO),
                parts != null ? number(parts, "y", Track.ZERO) : null,
                point(json, "s", Track.HUNDRED),
                number(json, json.has("rz") && (deep || !json.has("r")) ? "rz" : "r", Track.ZERO),
                number(json, "sk", Track.ZERO),
                number(json, "sa", Track.ZERO),
                number(json, "o", Track.HUNDRED),
                autoOrient,
                deep
                        ? new Transform.Depth(
                                parts != null ? number(parts, "z", Track.ZERO) : Track.ZERO,
                                number(json, "rx", Track.ZERO),
                                number(json, "ry", Track.ZERO),
                                point(json, "or", Track.ZERO))
                        : null);
    }

    private static boolean isSplit(Json position) {
        return position.isObject() && position.has("y") && (position.flag("s") || !position.has("k"));
    }

    /** What a slot puts in the place of a property or an asset, or else that itself. */
    Json resolve(Json json) {
        Json slot = json.has("sid") ? slots.get(json.get("sid").text()) : null;
        slotValues += slot == null ? 0 : slot.weight();
        if (slotValues > Json.MAX_VALUES) {
            throw json.error("with its slots, the file has more than the limit of " + Json.MAX_VALUES + " values");
        }
        Json resolved = slot == null ? json : slot.get("p");
        Json expression = resolved.find("x");
        if (expression != null && expression.isText()) {
            reading.ignore("expressions", expression);
        }
        return resolved;
    }

    private Track read(@Nullable Json property, Track otherwise, Function<Json, double[]> values) {
        if (property == null) {
            return otherwise;
        }
        Json value = property.isObject() ? resolve(property).find("k") : property;
        if (value == null) {
            if (property.has("sid")) {
                reading.ignore("the missing slot " + Reading.quote(property.text("sid", "")), property);
            }
            return otherwise;
        }
        if (!value.isList() || !value.list().get(0).has("t")) {
            return Track.of(values.apply(value));
        }
        List<Json> keys = value.list();
        keyframes += keys.size();
        if (keyframes > MOST_KEYFRAMES) {
            throw value.error("the file has more than the limit of " + MOST_KEYFRAMES + " keyframes");
        }
        List<Track.Span> spans = new ArrayList<>(keys.size());
        Json key = keys.get(0);
        if (keys.size() == 1 && !key.has("s")) {
            return otherwise;
        }
        double start = key.get("t").number();
        double[] from = values.apply(key.get("s"));
        boolean moves = false;
        for (int i = 1; i < keys.size(); i++) {
            Json next = keys.get(i);
            double end = Math.max(start, next.get("t").number());
            Json target = next.has("s") ? next.get("s") : key.find("e");
            double[] to = target == null ? from : values.apply(target);
            boolean same = Arrays.equals(from, to);
            moves |= !same;
            if (same || key.flag("h") || end == start) {
                spans.add(new Track.Span(start, end, from, from, LINEAR, null));
            } else {
                if (from.length != to.length) {
                    reading.ignore("the way between paths with different numbers of vertices, which jump", key);
                }
                spans.add(new Track.Span(start, end, from, to, easings(key), arc(key, from, to)));
            }
            key = next;
            start = end;
            from = to;
        }
        return moves ? new Track(spans.toArray(new Track.Span[0]), from) : Track.of(from);
    }

    private static Cubic[] easings(Json key) {
        Json out = key.find("o");
        Json in = key.find("i");
        if (out == null || in == null) {
            return LINEAR;
        }
        double[] a = atLeast(1, out.get("x"), 0);
        double[] b = atLeast(1, out.get("y"), 0);
        double[] c = atLeast(1, in.get("x"), 1);
        double[] d = atLeast(1, in.get("y"), 1);
        int count = Math.min(MOST_EASINGS, Math.min(Math.min(a.length, b.length), Math.min(c.length, d.length)));
        Cubic[] easings = new Cubic[count];
        boolean alike = true;
        for (int i = 0; i < count; i++) {
            easings[i] = new Cubic(Colors.unit(a[i]), b[i], Colors.unit(c[i]), d[i]);
            alike &= a[i] == a[0] && b[i] == b[0] && c[i] == c[0] && d[i] == d[0];
        }
        if (alike && a[0] == b[0] && c[0] == d[0]) {
            return LINEAR;
        }
        return alike && count > 1 ? new Cubic[] {easings[0]} : easings;
    }

    private static @Nullable Arc arc(Json key, double[] from, double[] to) {
        Json leaving = key.find("to");
        Json arriving = key.find("ti");
        if (leaving == null || arriving == null || from.length != 3 || to.length != 3) {
            return null;
        }
        double[] out = atLeast(2, leaving, 0);
        double[] in = atLeast(2, arriving, 0);
        double dx = to[0] - from[0];
        double dy = to[1] - from[1];
        return liesAlong(out, dx, dy) && liesAlong(in, dx, dy) ? null : new Arc(from, out, in, to);
    }

    /** Players go straight where the tangents lie along the way, even if one points backwards. */
    private static boolean liesAlong(double[] tangent, double dx, double dy) {
        double way = dx * dx + dy * dy;
        return tangent[0] * tangent[0] + tangent[1] * tangent[1] <= way
                && Math.abs(tangent[0] * dy - tangent[1] * dx) <= 1e-5 * way;
    }

    private static double[] path(Json value, boolean closed) {
        if (!value.isObject() && value.list().isEmpty()) {
            return new double[Outlines.HEADER];
        }
        Json path = value.isObject() ? value : value.list().get(0);
        List<Json> vertices = path.list("v");
        List<Json> ins = path.list("i");
        List<Json> outs = path.list("o");
        double[] numbers = new double[Outlines.HEADER + Outlines.STRIDE * vertices.size()];
        numbers[0] = vertices.size();
        numbers[1] = closed || path.flag("c") ? 1 : 0;
        for (int i = 0; i < vertices.size(); i++) {
            int at = Outlines.HEADER + Outlines.STRIDE * i;
            System.arraycopy(pair(vertices.get(i)), 0, numbers, at, 2);
            System.arraycopy(i < ins.size() ? pair(ins.get(i)) : ORIGIN, 0, numbers, at + 2, 2);
            System.arraycopy(i < outs.size() ? pair(outs.get(i)) : ORIGIN, 0, numbers, at + 4, 2);
        }
        return numbers;
    }

    private static double[] pair(Json value) {
        double[] numbers = value.numbers();
        if (numbers.length < 2) {
            throw value.error("a point needs 2 numbers, but has " + numbers.length);
        }
        return numbers;
    }

    private static double[] exactly(int size, Json value, double missing) {
        double[] numbers = atLeast(size, value, missing);
        return numbers.length == size ? numbers : Arrays.copyOf(numbers, size);
    }

    static double[] atLeast(int size, Json value, double missing) {
        double[] numbers = value.numbers();
        if (numbers.length >= size) {
            return numbers;
        }
        double[] padded = Arrays.copyOf(numbers, size);
        Arrays.fill(padded, numbers.length, size, missing);
        return padded;
    }
}

package dev.tweenery.curve;

import dev.tweenery.check.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The grammar of a CSS easing function. */
final class CssEasing {
    /** A spring written out as {@code linear()} takes a few thousand characters. */
    private static final int MAX_LENGTH = 100_000;

    /** A point of {@code linear()}, whose position may have been left out. */
    private record Stop(OptionalDouble position, double value) {}

    private CssEasing() {}

    static Curve parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw Require.refusal("the length of an easing", "at most " + MAX_LENGTH + " characters", text.length());
        }
        CssScanner in = new CssScanner(text);
        Curve curve = switch (in.word()) {
            case "linear" -> Curves.LINEAR;
            case "ease" -> Curves.EASE;
            case "ease-in" -> Curves.EASE_IN;
            case "ease-out" -> Curves.EASE_OUT;
            case "ease-in-out" -> Curves.EASE_IN_OUT;
            case "step-start" -> new Steps(1, Steps.Jump.START);
            case "step-end" -> new Steps(1, Steps.Jump.END);
            case "cubic-bezier(" -> cubic(in);
            case "steps(" -> steps(in);
            case "linear(" -> linear(in);
            default ->
                throw in.expected("linear, ease, ease-in, ease-out, ease-in-out, step-start, step-end,"
                        + " cubic-bezier(), steps() or linear()");
        };
        in.expectEnd();
        return curve;
    }

    private static Curve cubic(CssScanner in) {
        double[] numbers = new double[4];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.number();
            if (i % 2 == 0 && (numbers[i] < 0 || numbers[i] > 1)) {
                throw in.expected("an x between 0 and 1");
            }
            in.expect(i < 3 ? ',' : ')');
        }
        return new Cubic(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static Curve steps(CssScanner in) {
        int count = in.integer(1);
        Steps.Jump jump = in.accept(',') ? jump(in) : Steps.Jump.END;
        if (jump == Steps.Jump.NONE && count == 1) {
            throw in.expected("two or more steps for jump-none");
        }
        in.expect(')');
        return new Steps(count, jump);
    }

    private static Steps.Jump jump(CssScanner in) {
        return switch (in.word()) {
            case "start", "jump-start" -> Steps.Jump.START;
            case "end", "jump-end" -> Steps.Jump.END;
            case "jump-both" -> Steps.Jump.BOTH;
            case "jump-none" -> Steps.Jump.NONE;
            default -> throw in.expected("start, end, jump-start, jump-end, jump-both or jump-none");
        };
    }

    private static Curve linear(CssScanner in) {
        List<Stop> stops = new ArrayList<>();
        readStop(in, stops);
        in.expect(',');
        do {
            readStop(in, stops);
        } while (in.accept(','));
        in.expect(')');
        double[] values = stops.stream().mapToDouble(Stop::value).toArray();
        return stops.stream().anyMatch(stop -> stop.position.isPresent())
                ? PiecewiseLinear.of(positions(stops), values)
                : PiecewiseLinear.evenly(values);
    }

    /** A value with up to two percentages, either all before it or all after it. */
    private static void readStop(CssScanner in, List<Stop> stops) {
        OptionalDouble first = in.percentage();
        OptionalDouble second = in.percentage();
        double value = in.number();
        if (!first.isPresent()) {
            first = in.percentage();
            second = in.percentage();
        }
        stops.add(new Stop(first, value));
        if (second.isPresent()) {
            stops.add(new Stop(second, value));
        }
    }

    /** The ends default to 0 and 1, no position falls below an earlier one, and the missing ones are spread evenly. */
    private static double[] positions(List<Stop> stops) {
        double[] positions = new double[stops.size()];
        positions[0] = stops.get(0).position.orElse(0);
        int known = 0;
        for (int i = 1; i < positions.length; i++) {
            OptionalDouble given = stops.get(i).position;
            if (given.isPresent() || i == positions.length - 1) {
                positions[i] = Math.max(given.orElse(1), positions[known]);
                double gap = (positions[i] - positions[known]) / (i - known);
                for (int between = known + 1; between < i; between++) {
                    positions[between] = positions[known] + gap * (between - known);
                }
                known = i;
            }
        }
        return positions;
    }
}

package dev.tweenery.react.svg;

import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Matrix;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Reads the texts of attributes. A wrong one is an {@link IllegalArgumentException} that says what it must be. */
final class Values {
    /** A number with a unit that is known only when it is drawn: a share of the viewport, or else of the font's size. */
    record Relative(double share, boolean ofFont) {}

    /** Where a view box goes in the room that is left over, from 0 to 1, unless it is stretched. */
    record Alignment(double x, double y, boolean slices, boolean stretches) {
        static final Alignment CENTRED = new Alignment(0.5, 0.5, false, false);
    }

    /** The paints that are words. */
    enum Paint {
        NONE,
        CURRENT_COLOR
    }

    private static final String NUMBER = "[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?";
    private static final Pattern LENGTH = Pattern.compile("(" + NUMBER + ")([a-z%]*)");
    private static final Pattern LISTED = Pattern.compile("\\G[\\s,]*+(" + NUMBER + ")(?:px|deg)?[\\s,]*+");
    private static final Pattern STEP = Pattern.compile("\\G[\\s,]*+([a-zA-Z]++)\\s*+\\(([^)]*+)\\)[\\s,]*+");
    private static final Pattern REFERENCE = Pattern.compile("#(.+)|url\\(\\s*+['\"]?#([^'\")]++)['\"]?\\s*+\\).*");
    private static final Pattern ALIGNMENT =
            Pattern.compile("(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\\s+(meet|slice))?");
    private static final Map<String, Double> SIDES = Map.of("Min", 0.0, "Mid", 0.5, "Max", 1.0);

    /** There are 90 units to the inch, as on a device. */
    private static final Map<String, Double> UNITS = Map.of(
            "", 1.0, "px", 1.0, "deg", 1.0, "pt", 1.25, "pc", 15.0, "mm", 90 / 25.4, "cm", 90 / 2.54, "in", 90.0);

    private Values() {}

    /** Gives a {@code Double} wherever a plain number says it all. */
    static Object parse(Attribute attribute, String written) {
        String text = written.strip();
        return switch (attribute.syntax) {
            case TEXT -> written;
            case LENGTH -> length(text);
            case NUMBERS -> text.equals("none") ? new double[0] : numbers(text);
            case COLOR, PAINT -> paint(attribute, text);
            case CHOICE -> choice(attribute, text);
            case WEIGHT -> weight(text);
            case BASELINE -> baseline(text);
            case REFERENCE -> text.equals("none") ? Paint.NONE : reference(text, "like url(#id)");
            case TRANSFORM -> transform(text);
            case PATH -> Shape.parse(text);
            case VIEW_BOX -> viewBox(text);
            case ALIGNMENT -> alignment(text);
        };
    }

    static IllegalArgumentException refusal(String rule, Object value) {
        String text = value.toString();
        return new IllegalArgumentException(
                "it must be " + rule + ", but was " + (text.length() > 60 ? text.substring(0, 60) + "..." : text));
    }

    private static Object length(String text) {
        Matcher length = LENGTH.matcher(text);
        double number = length.matches() ? Double.parseDouble(length.group(1)) : Double.NaN;
        if (Double.isFinite(number)) {
            String unit = length.group(2);
            if (unit.equals("%") || unit.equals("em")) {
                return unit.equals("%") ? new Relative(number / 100, false) : new Relative(number, true);
            }
            Double factor = UNITS.get(unit);
            if (factor != null) {
                return number * factor;
            }
        }
        throw refusal("one number, length or percentage", text);
    }

    private static double[] numbers(String text) {
        DoubleStream.Builder found = DoubleStream.builder();
        Matcher number = LISTED.matcher(text);
        int end = 0;
        while (number.find()) {
            found.add(Double.parseDouble(number.group(1)));
            end = number.end();
        }
        double[] numbers = found.build().toArray();
        if (end < text.length() || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw refusal("a list of numbers", text);
        }
        return numbers;
    }

    private static Object paint(Attribute attribute, String text) {
        if (text.equals("none") || text.equals("currentColor")) {
            return text.equals("none") ? Paint.NONE : Paint.CURRENT_COLOR;
        }
        if (attribute.syntax == Attribute.Syntax.COLOR) {
            throw refusal("a colour", text);
        }
        return reference(text, "a colour, none, currentColor or url(#id)");
    }

    private static double choice(Attribute attribute, String text) {
        int index = attribute.choices.indexOf(text);
        if (index < 0) {
            throw refusal("one of " + String.join(", ", attribute.choices), text);
        }
        return index;
    }

    private static Object weight(String text) {
        return switch (text) {
            case "normal" -> 400.0;
            case "bold", "bolder" -> 700.0;
            case "lighter" -> 300.0;
            default -> length(text);
        };
    }

    /** How far the alphabetic baseline is below the named one, in ems of a typical font. */
    private static double baseline(String text) {
        return switch (text) {
            case "auto", "baseline", "alphabetic" -> 0;
            case "middle" -> 0.26;
            case "central", "center" -> 0.35;
            case "mathematical" -> 0.46;
            case "hanging" -> 0.74;
            case "top", "text-top", "before-edge", "text-before-edge" -> 0.93;
            case "bottom", "text-bottom", "after-edge", "text-after-edge", "ideographic" -> -0.24;
            default -> throw refusal("a baseline such as middle or hanging", text);
        };
    }

    private static String reference(String text, String rule) {
        Matcher reference = REFERENCE.matcher(text);
        if (!reference.matches()) {
            throw refusal(rule, text);
        }
        return reference.group(reference.group(1) == null ? 2 : 1);
    }

    private static double[] viewBox(String text) {
        double[] box = numbers(text);
        if (box.length != 4 || box[2] < 0 || box[3] < 0) {
            throw refusal("x, y, width and height", text);
        }
        return box;
    }

    private static Alignment alignment(String text) {
        Matcher words = ALIGNMENT.matcher(text);
        if (!words.matches()) {
            throw refusal("none, or like xMidYMid meet", text);
        }
        return words.group(1) == null
                ? new Alignment(0, 0, false, true)
                : new Alignment(
                        SIDES.getOrDefault(words.group(1), 0.0),
                        SIDES.getOrDefault(words.group(2), 0.0),
                        "slice".equals(words.group(3)),
                        false);
    }

    private static Matrix transform(String text) {
        Matrix matrix = new Matrix();
        Matcher step = STEP.matcher(text);
        int end = 0;
        while (step.find()
                && append(matrix, step.group(1), numbers(step.group(2).strip()))) {
            end = step.end();
        }
        if (end < text.length() && !text.equals("none")) {
            throw refusal("a list of transforms such as rotate(45 10 10)", text);
        }
        return matrix;
    }

    private static boolean append(Matrix matrix, String name, double[] n) {
        switch (name + n.length) {
            case "matrix6" -> matrix.concat(n[0], n[1], n[2], n[3], n[4], n[5]);
            case "translate1" -> matrix.translate(n[0], 0);
            case "translate2" -> matrix.translate(n[0], n[1]);
            case "scale1" -> matrix.scale(n[0], n[0]);
            case "scale2" -> matrix.scale(n[0], n[1]);
            case "rotate1" -> matrix.rotate(Math.toRadians(n[0]));
            case "rotate3" ->
                matrix.translate(n[1], n[2]).rotate(Math.toRadians(n[0])).translate(-n[1], -n[2]);
            case "skewX1" -> matrix.concat(1, 0, Math.tan(Math.toRadians(n[0])), 1, 0, 0);
            case "skewY1" -> matrix.concat(1, Math.tan(Math.toRadians(n[0])), 0, 1, 0, 0);
            default -> {
                return false;
            }
        }
        return true;
    }
}

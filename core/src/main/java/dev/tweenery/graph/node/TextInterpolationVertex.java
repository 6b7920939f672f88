package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.InputRange;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Maps a number onto texts that differ only in their numbers, such as the frames of a path. */
public final class TextInterpolationVertex extends NodeVertex<String> {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");

    private final Segments segments;

    /** What stands before each number, and after the last. */
    private final String[] literals;

    private final double[][] outputs;
    private String text;

    /** Creates the vertex. */
    public TextInterpolationVertex(Plan plan, @Nullable Vertex input, InputRange range, String... texts) {
        super(plan, input);
        segments = new Segments(range, texts.length);
        text = texts[0];
        literals = NUMBER.split(text, -1);
        outputs = new double[texts.length][];
        for (int i = 0; i < texts.length; i++) {
            outputs[i] = numbersIn(texts[i], literals.length - 1);
        }
    }

    private static double[] numbersIn(String text, int expected) {
        double[] numbers = new double[expected];
        int count = 0;
        for (Matcher matcher = NUMBER.matcher(text); matcher.find(); count++) {
            if (count < expected) {
                numbers[count] = Require.finite("a number in an output", Double.parseDouble(matcher.group()));
            }
        }
        if (count != expected) {
            throw new IllegalArgumentException("every output must hold as many numbers as the first (" + expected
                    + "), but " + Require.quote(text) + " holds " + count);
        }
        return numbers;
    }

    @Override
    String latest() {
        return text;
    }

    @Override
    protected void update() {
        double input = read(0);
        boolean unchanged = segments.passesThrough(input);
        int segment = segments.find(input);
        double share = segments.share(segment, input);
        StringBuilder out = new StringBuilder(literals[0]);
        for (int i = 0; i < literals.length - 1; i++) {
            double number = unchanged ? input : Segments.mix(outputs[segment][i], outputs[segment + 1][i], share);
            // In a path such as "M10-5" only the sign keeps two numbers apart.
            boolean needsSign = i > 0 && literals[i].isEmpty() && number >= 0;
            out.append(needsSign ? "+" : "")
                    .append(Require.text(Require.finite("an interpolation's value", number)))
                    .append(literals[i + 1]);
        }
        text = out.toString();
    }
}

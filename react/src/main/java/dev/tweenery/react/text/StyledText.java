package dev.tweenery.react.text;

import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Characters, the run that each belongs to, and the room that any stretch of them takes. */
final class StyledText<G extends Glyphs> {
    /** Characters of one run, one direction and one font. */
    private record Span(int start, int end, byte level) {}

    private final String text;
    private final int[] runs;
    /** Of the bidirectional algorithm. A line keeps those of its paragraph, whatever it begins with. */
    private final byte[] levels;

    private final List<Typeface<G>> typefaces;

    /** The width of all that comes before each character, once it has been asked for. */
    private double @Nullable [] offsets;

    private StyledText(String text, int[] runs, byte[] levels, List<Typeface<G>> typefaces) {
        this.text = text;
        this.runs = runs;
        this.levels = levels;
        this.typefaces = typefaces;
    }

    static <G extends Glyphs> StyledText<G> of(Paragraph paragraph, Function<TextRun, Typeface<G>> typefaces) {
        StringBuilder text = new StringBuilder();
        IntStream.Builder runs = IntStream.builder();
        for (int run = 0; run < paragraph.runs().size(); run++) {
            String own = paragraph.runs().get(run).text().replace("\r", "").replace('\t', ' ');
            text.append(own);
            for (int i = 0; i < own.length(); i++) {
                runs.add(run);
            }
        }
        return new StyledText<>(
                text.toString(),
                runs.build().toArray(),
                levelsOf(text.toString(), paragraph.direction()),
                paragraph.runs().stream().map(typefaces).toList());
    }

    String text() {
        return text;
    }

    /** The typeface at a place, or that of the last character. */
    Typeface<G> typefaceAt(int index) {
        return typefaces.get(runAt(index));
    }

    StyledText<G> slice(int start, int end) {
        return new StyledText<>(
                text.substring(start, end),
                Arrays.copyOfRange(runs, start, end),
                Arrays.copyOfRange(levels, start, end),
                typefaces);
    }

    /** This text with a stretch replaced, in the style of that stretch's start and the direction of what it follows. */
    StyledText<G> replace(int start, int end, String other) {
        String replaced = text.substring(0, start) + other + text.substring(end);
        int[] newRuns = Arrays.copyOf(runs, replaced.length());
        Arrays.fill(newRuns, start, start + other.length(), runAt(start));
        System.arraycopy(runs, end, newRuns, start + other.length(), text.length() - end);
        byte[] newLevels = Arrays.copyOf(levels, replaced.length());
        byte level = levels.length == 0 ? 0 : levels[Math.max(0, Math.min(start, levels.length) - 1)];
        Arrays.fill(newLevels, start, start + other.length(), level);
        System.arraycopy(levels, end, newLevels, start + other.length(), text.length() - end);
        return new StyledText<>(replaced, newRuns, newLevels, typefaces);
    }

    double width() {
        return width(0, text.length());
    }

    double width(int start, int end) {
        if (offsets == null) {
            offsets = measure();
        }
        return offsets[end] - offsets[start];
    }

    /** Where a stretch ends once the spaces at its end are left out. */
    int trimmed(int start, int end) {
        int last = end;
        while (last > start && Character.isWhitespace(text.charAt(last - 1))) {
            last--;
        }
        return last;
    }

    /** The text as one line, from left to right. */
    List<TextLine.Piece<G>> pieces(double left, double wordSpacing) {
        List<TextLine.Piece<G>> pieces = new ArrayList<>();
        double x = left;
        for (Span span : spansFromLeft()) {
            G glyphs = shape(span, wordSpacing);
            pieces.add(new TextLine.Piece<>(runs[span.start], glyphs, x, glyphs.width()));
            x += glyphs.width();
        }
        return pieces;
    }

    /** Where each character is if the text is one line, as {@link LineEdges} keeps that. */
    double[] edges(double left, double wordSpacing) {
        double[] edges = new double[2 * text.length()];
        double x = left;
        for (Span span : spansFromLeft()) {
            G glyphs = shape(span, wordSpacing);
            double[] advances = new double[span.end - span.start];
            glyphs.addAdvances(advances, 0);
            shareLigatures(advances, span.start);
            boolean rightToLeft = span.level % 2 == 1;
            double pen = rightToLeft ? x + glyphs.width() : x;
            for (int i = span.start; i < span.end; i++) {
                edges[2 * i] = pen;
                pen += rightToLeft ? -advances[i - span.start] : advances[i - span.start];
                edges[2 * i + 1] = pen;
            }
            x += glyphs.width();
        }
        return edges;
    }

    /** The first letter of a ligature has all its room, but a caret can stand between the letters. */
    private void shareLigatures(double[] advances, int offset) {
        for (int start = 0, end = 1; start < advances.length; start = end++) {
            while (end < advances.length && advances[end] == 0 && Character.isLetter(text.charAt(offset + end))) {
                end++;
            }
            Arrays.fill(advances, start, end, advances[start] / (end - start));
        }
    }

    private Span[] spansFromLeft() {
        Span[] spans = spans().toArray(Span[]::new);
        byte[] order = new byte[spans.length];
        for (int i = 0; i < spans.length; i++) {
            order[i] = spans[i].level;
        }
        if (spans.length > 1) {
            Bidi.reorderVisually(order, 0, spans, 0, spans.length);
        }
        return spans;
    }

    private static byte[] levelsOf(String text, Paragraph.Direction direction) {
        int base = switch (direction) {
            case AUTO -> Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT;
            case LTR -> Bidi.DIRECTION_LEFT_TO_RIGHT;
            case RTL -> Bidi.DIRECTION_RIGHT_TO_LEFT;
        };
        byte[] levels = new byte[text.length()];
        int start = 0;
        for (String paragraph : text.split("\n", -1)) {
            if (direction == Paragraph.Direction.RTL
                    || Bidi.requiresBidi(paragraph.toCharArray(), 0, paragraph.length())) {
                Bidi bidi = new Bidi(paragraph, base);
                for (int i = 0; i < paragraph.length(); i++) {
                    levels[start + i] = (byte) bidi.getLevelAt(i);
                }
            }
            start += paragraph.length() + 1;
        }
        return levels;
    }

    private int runAt(int index) {
        return runs.length == 0 ? 0 : runs[Math.min(index, runs.length - 1)];
    }

    private G shape(Span span, double wordSpacing) {
        return typefaceAt(span.start)
                .shaper()
                .shape(text.substring(span.start, span.end), span.level % 2 == 1, wordSpacing);
    }

    private List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        for (int start = 0, end = 1; start < text.length(); start = end++) {
            while (end < text.length() && runs[end] == runs[start] && levels[end] == levels[start]) {
                end++;
            }
            for (int cut = start; start < end; start = cut) {
                cut = typefaceAt(start).shaper().endOfFont(text, start, end);
                spans.add(new Span(start, cut, levels[start]));
            }
        }
        return spans;
    }

    private double[] measure() {
        double[] sums = new double[text.length() + 1];
        for (Span span : spans()) {
            shape(span, 0).addAdvances(sums, span.start + 1);
        }
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        return sums;
    }
}

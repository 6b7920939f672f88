package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the outlines of a document's characters, in the file or else from the host, and breaks them into lines. */
final class Typesetter {
    /**
     * A character in its line.
     *
     * @param outline at a size of {@link LottieHost#FONT_SIZE}
     * @param advance at the document's size, without tracking
     * @param places its number in each of the units that a {@link TextSelector} counts
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
    record Letter(Path outline, double advance, boolean space, int[] places) {}

    /** @param counts how many there are of each unit */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
    record Page(Text.Document document, List<List<Letter>> lines, int[] counts) {}

    private record Form(Path outline, double advance) {}

    private final LottieHost host;
    private final ShapePainter shapes;
    private final Set<String> missing;
    private final IdentityHashMap<Text.Font, Map<String, Form>> forms = new IdentityHashMap<>();

    Typesetter(LottieHost host, ShapePainter shapes, Set<String> missing) {
        this.host = host;
        this.shapes = shapes;
        this.missing = missing;
    }

    Page set(Text.Document document) {
        Map<String, Form> known = forms.computeIfAbsent(document.font(), unused -> new HashMap<>());
        Text.Box box = document.box();
        List<List<Letter>> lines = new ArrayList<>();
        List<Letter> line = new ArrayList<>();
        double width = 0;
        for (String character : document.characters()) {
            if (character.equals("\n")) {
                lines.add(line);
                line = new ArrayList<>();
                width = 0;
                continue;
            }
            Form form = known.computeIfAbsent(character, unused -> form(document.font(), character));
            double advance = form.advance * document.size() / LottieHost.FONT_SIZE;
            boolean space = character.trim().isEmpty();
            if (box != null && !space && !line.isEmpty() && width + advance > box.width()) {
                lines.add(line);
                line = wrap(line);
                width = 0;
                for (Letter letter : line) {
                    width += letter.advance + document.tracking();
                }
            }
            line.add(new Letter(form.outline, advance, space, new int[TextSelector.UNITS]));
            width += advance + document.tracking();
        }
        lines.add(line);
        return new Page(document, lines, number(lines));
    }

    /** Takes the unfinished word, and the space before it, off a full line, and returns the word. */
    private static List<Letter> wrap(List<Letter> line) {
        int start = line.size();
        while (start > 0 && !line.get(start - 1).space) {
            start--;
        }
        if (start == 0) {
            return new ArrayList<>();
        }
        List<Letter> word = new ArrayList<>(line.subList(start, line.size()));
        line.subList(start - 1, line.size()).clear();
        return word;
    }

    private static int[] number(List<List<Letter>> lines) {
        int[] counts = new int[TextSelector.UNITS];
        for (List<Letter> line : lines) {
            boolean inWord = false;
            counts[3]++;
            for (Letter letter : line) {
                counts[0]++;
                counts[1] += letter.space ? 0 : 1;
                counts[2] += letter.space || inWord ? 0 : 1;
                inWord = !letter.space;
                for (int unit = 0; unit < counts.length; unit++) {
                    letter.places[unit] = Math.max(0, counts[unit] - 1);
                }
            }
        }
        return counts;
    }

    private Form form(Text.Font font, String character) {
        Text.Glyph embedded = font.glyphs().get(character);
        if (embedded != null) {
            return new Form(shapes.outline(embedded.outline()), embedded.advance());
        }
        Path path = new Path();
        LottieHost.Glyph glyph = host.glyph(font.family(), font.style(), character);
        if (glyph == null) {
            if (!character.trim().isEmpty()) {
                missing.add("characters of " + Reading.quote(font.family())
                        + " that neither the file nor this host has, at $.fonts");
            }
            return new Form(path, LottieHost.FONT_SIZE / 4.0);
        }
        glyph.outline().appendTo(path);
        return new Form(path, glyph.advance());
    }
}

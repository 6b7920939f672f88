package dev.tweenery.react.gdx.font;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.freetype.FreeType;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.tweenery.check.Require;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.Font;
import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.TextRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The fonts of one root: the script's, the game's own, and Inter for whatever those lack. */
public final class Fonts implements Disposable {
    private static final String INTER = "com/formdev/flatlaf/fonts/inter/Inter-";

    private final FreeType.Library library = FreeType.initFreeType();
    private final List<Face> added = new ArrayList<>();
    private final Map<FontFile, Face> imported = new HashMap<>();
    private final Map<String, Face> inter = new HashMap<>();

    /** Starts with none of the game's. */
    public Fonts() {}

    /** Reads a font of the game's. */
    public void add(String family, int weight, boolean italic, FileHandle file) {
        Objects.requireNonNull(family, "family");
        Require.between("weight", weight, 100, 900);
        try {
            added.add(open(family, weight, italic, file.readBytes()));
        } catch (GdxRuntimeException failure) {
            String reason = file.exists() ? "it is not a TrueType or OpenType font" : "there is no such file";
            throw new IllegalArgumentException("cannot read the font " + file + ": " + reason, failure);
        }
    }

    /** Tries a script's font. Any thread may, since it uses a FreeType of its own. */
    public static void check(FontFile file) throws IOException {
        Fonts trial = new Fonts();
        try {
            trial.imported(file);
        } catch (GdxRuntimeException refused) {
            throw new IOException("FreeType cannot read it: " + refused.getMessage(), refused);
        } finally {
            trial.dispose();
        }
    }

    /** What measures and shapes a run. */
    public Typeface<GlyphRun> typeface(TextRun run) {
        Font font = run.font();
        Face face = Optional.ofNullable(font.file())
                .map(this::imported)
                .or(() -> nearest(font, own -> own.family.equalsIgnoreCase(font.family())))
                .or(() -> nearest(font, own -> own.family.isEmpty()))
                .orElseGet(() -> inter(font));
        return Typeface.of(
                font,
                font.size() * face.ascent,
                font.size() * face.descent,
                (text, rightToLeft, wordSpacing) ->
                        new GlyphRun(text, rightToLeft, font, wordSpacing, codePoint -> having(codePoint, face, font)));
    }

    @Override
    public void dispose() {
        library.dispose();
    }

    private Face having(int codePoint, Face wanted, Font font) {
        if (wanted.glyph(codePoint) != 0 || Character.isISOControl(codePoint)) {
            return wanted;
        }
        return nearest(font, own -> own.glyph(codePoint) != 0).orElseGet(() -> inter(font));
    }

    private Optional<Face> nearest(Font font, Predicate<Face> suits) {
        return added.stream()
                .filter(suits)
                .min(Comparator.comparingInt(
                        face -> Math.abs(face.weight - font.weight()) + (face.italic == font.italic() ? 0 : 1000)));
    }

    private Face imported(FontFile file) {
        return imported.computeIfAbsent(file, absent -> open("", file.weight(), file.isItalic(), file.bytes()));
    }

    private Face inter(Font font) {
        int weight = font.weight();
        String style = (weight < 400 ? "Light" : weight < 600 ? "" : weight < 700 ? "SemiBold" : "Bold")
                + (font.italic() ? "Italic" : "");
        return inter.computeIfAbsent(style.isEmpty() ? "Regular" : style, name -> {
            try (InputStream file = Fonts.class.getClassLoader().getResourceAsStream(INTER + name + ".otf")) {
                Objects.requireNonNull(
                        file, "the default font needs com.formdev:flatlaf-fonts-inter on the class path");
                return open("", weight, font.italic(), file.readAllBytes());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private Face open(String family, int weight, boolean italic, byte[] bytes) {
        int number = added.size() + imported.size() + inter.size();
        return new Face(number, family, weight, italic, library.newMemoryFace(bytes, bytes.length, 0));
    }
}

package dev.tweenery.react;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Clipboard;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** A view layer with no toolkit. Each character is half an em wide, and a line is one em high. */
final class FakeLayer implements ViewLayer, Typefaces<FakeLayer.Boxes> {
    /** Marks, joiners and the second halves of pairs take no room. */
    record Boxes(String text, double each) implements Glyphs {
        @Override
        public double width() {
            return text.chars().mapToDouble(this::advance).sum();
        }

        @Override
        public void addAdvances(double[] advances, int first) {
            for (int i = 0; i < text.length(); i++) {
                advances[first + i] += advance(text.charAt(i));
            }
        }

        private double advance(int unit) {
            int type = Character.getType(unit);
            boolean unseen = type == Character.NON_SPACING_MARK || type == Character.FORMAT;
            return unseen || Character.isLowSurrogate((char) unit) ? 0 : each;
        }
    }

    final Clipboard clipboard = Clipboard.inMemory();
    /** How many runs a text input has had laid out. */
    int typefaces;

    int changes;
    int released;

    @Override
    public TextSize measure(Paragraph paragraph, double maxWidth) {
        double width = paragraph.runs().stream().mapToDouble(FakeLayer::width).sum();
        double em = paragraph.runs().get(0).font().size();
        double lines = Math.max(1, Math.ceil(width / Math.max(em / 2, maxWidth)));
        return new TextSize(
                Math.min(width, maxWidth),
                em * (paragraph.maxLines() > 0 ? Math.min(lines, paragraph.maxLines()) : lines),
                0.75 * em);
    }

    @Override
    public Typeface<Boxes> typeface(TextRun run) {
        typefaces++;
        double em = run.font().size();
        return new Typeface<>(0.75 * em, 0.25 * em, (text, rightToLeft, wordSpacing) -> new Boxes(text, em / 2));
    }

    @Override
    public Clipboard clipboard() {
        return clipboard;
    }

    /** An image here is only a width and a height. */
    static byte[] image(int width, int height) {
        return ByteBuffer.allocate(8).putInt(width).putInt(height).array();
    }

    @Override
    public Size imageSize(ImageSource image) throws IOException {
        try (InputStream in = image.open()) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
            if (bytes.remaining() != 8) {
                throw new IOException("it is not an image");
            }
            return new Size(bytes.getInt(), bytes.getInt());
        }
    }

    @Override
    public void changed() {
        changes++;
    }

    @Override
    public void released(View view) {
        released++;
    }

    @Override
    public int runAt(View text, double x, double y) {
        List<TextRun> runs = text.paragraph().runs();
        double end = 0;
        for (int i = 0; i < runs.size(); i++) {
            end += width(runs.get(i));
            if (x < end) {
                return i;
            }
        }
        return -1;
    }

    private static double width(TextRun run) {
        return run.text().length() * run.font().size() / 2;
    }
}

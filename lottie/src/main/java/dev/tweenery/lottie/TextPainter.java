package dev.tweenery.lottie;

import dev.tweenery.lottie.Typesetter.Letter;
import dev.tweenery.lottie.Typesetter.Page;
import dev.tweenery.shape.raster.Brush;
import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Matrix;
import dev.tweenery.shape.raster.Stroke;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws text layers a character at a time, each moved and coloured by the animators that cover it. */
final class TextPainter {
    private final List<List<Page>> pages = new ArrayList<>();
    private final Track.Buffer buffer = new Track.Buffer();
    private final Brush brush = new Brush();
    private final Stroke stroke = new Stroke();
    private final double[] fill = new double[3];
    private final double[] outline = new double[3];

    TextPainter(List<Text> texts, Typesetter typesetter) {
        for (Text text : texts) {
            List<Page> keyframes = new ArrayList<>();
            for (Text.Document document : text.documents()) {
                keyframes.add(typesetter.set(document));
            }
            pages.add(keyframes);
        }
    }

    void draw(Canvas canvas, Text text, double frame, double opacity, long color) {
        List<Page> keyframes = pages.get(text.id());
        int index = keyframes.size() - 1;
        while (index > 0 && keyframes.get(index).document().start() > frame) {
            index--;
        }
        Page page = keyframes.get(index);
        Text.Document document = page.document();
        Text.Box box = document.box();
        double y = (box == null ? 0 : box.top() + ascent(document)) - document.baselineShift();
        if (opacity < 1) {
            canvas.beginLayer();
        }
        for (int row = 0; row < page.lines().size(); row++) {
            List<Letter> line = page.lines().get(row);
            double width = 0;
            for (int i = 0; i < line.size(); i++) {
                width += line.get(i).advance() + (i + 1 < line.size() ? tracking(text, page, line.get(i), frame) : 0);
            }
            double x = (box == null ? 0 : box.left() + box.width() * document.justification())
                    - width * document.justification();
            for (int i = 0; i < line.size(); i++) {
                Letter letter = line.get(i);
                canvas.save();
                canvas.matrix().translate(x, y);
                move(canvas.matrix(), text, page, letter, frame);
                paint(canvas, text, page, letter, frame, color);
                canvas.restore();
                x += letter.advance() + tracking(text, page, letter, frame);
            }
            y += document.lineHeight();
        }
        if (opacity < 1) {
            canvas.endLayer(opacity);
        }
    }

    private static double ascent(Text.Document document) {
        return document.font().ascent() * document.size() / LottieHost.FONT_SIZE;
    }

    private static double coverage(Text.Animator animator, Page page, Letter letter, double frame) {
        int unit = animator.selector().unit();
        return animator.selector().coverage(letter.places()[unit], page.counts()[unit], frame);
    }

    private static double tracking(Text text, Page page, Letter letter, double frame) {
        double tracking = page.document().tracking();
        for (int i = 0; i < text.animators().size(); i++) {
            Text.Animator animator = text.animators().get(i);
            tracking += animator.tracking().at(frame) * coverage(animator, page, letter, frame);
        }
        return tracking;
    }

    private void move(Matrix matrix, Text text, Page page, Letter letter, double frame) {
        double[] alignment = text.alignment().at(frame, buffer);
        double pivotX = letter.advance() / 2 * (1 + alignment[0] / 100);
        double pivotY = ascent(page.document()) * alignment[1] / 100;
        matrix.translate(pivotX, pivotY);
        double angle = 0;
        double skew = 0;
        double skewAxis = 0;
        double scaleX = 1;
        double scaleY = 1;
        for (int i = 0; i < text.animators().size(); i++) {
            Text.Animator animator = text.animators().get(i);
            Transform change = animator.transform();
            double share = coverage(animator, page, letter, frame);
            double[] offset = change.position().at(frame, buffer);
            Track y = change.y();
            matrix.translate(share * offset[0], share * (y == null ? offset[1] : y.at(frame)));
            double[] anchor = change.anchor().at(frame, buffer);
            pivotX += share * anchor[0];
            pivotY += share * anchor[1];
            double[] scale = change.scale().at(frame, buffer);
            scaleX *= 1 + share * (scale[0] / 100 - 1);
            scaleY *= 1 + share * (scale[1] / 100 - 1);
            angle += share * change.angle(frame);
            skew += share * change.skew().at(frame);
            skewAxis += share * change.skewAxis().at(frame);
        }
        matrix.rotate(angle);
        Transform.skew(matrix, skew, skewAxis);
        double size = page.document().size() / LottieHost.FONT_SIZE;
        matrix.scale(scaleX, scaleY).translate(-pivotX, -pivotY).scale(size, size);
    }

    private void paint(Canvas canvas, Text text, Page page, Letter letter, double frame, long color) {
        Text.Document document = page.document();
        double opacity = 1;
        double width = document.strokeWidth();
        mix(fill, document.fill(), 1, frame);
        mix(outline, document.stroke(), 1, frame);
        for (int i = 0; i < text.animators().size(); i++) {
            Text.Animator animator = text.animators().get(i);
            double share = coverage(animator, page, letter, frame);
            opacity *= 1 + share * (animator.transform().opacityAt(frame) - 1);
            width += share * animator.strokeWidth().at(frame);
            mix(fill, animator.fill(), share, frame);
            mix(outline, animator.stroke(), share, frame);
        }
        brush.opacity(Colors.unit(opacity));
        for (int pass = 0; pass < 2; pass++) {
            boolean stroking = document.strokeOnTop() == (pass == 1);
            brush.color(color != Colors.OWN ? (int) color : Colors.opaque(stroking ? outline : fill));
            if (!stroking && document.fill() != null) {
                canvas.fill(letter.outline(), FillRule.NON_ZERO, brush);
            } else if (stroking && document.stroke() != null && width > 0 && document.size() > 1e-3) {
                canvas.stroke(letter.outline(), stroke.width(width * LottieHost.FONT_SIZE / document.size()), brush);
            }
        }
    }

    private void mix(double[] rgb, @Nullable Track towards, double share, double frame) {
        if (towards != null) {
            double[] target = towards.at(frame, buffer);
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] = rgb[i] * (1 - share) + target[i] * share;
            }
        }
    }
}

package dev.tweenery.react.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.gdx.font.Fonts;
import dev.tweenery.react.gdx.font.GlyphRun;
import dev.tweenery.react.gdx.paint.GdxCanvas;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Clipboard;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.NamedImage;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The view layer of one root. */
final class GdxLayer implements ViewLayer, Typefaces<GlyphRun>, Disposable {
    final Fonts fonts = new Fonts();
    final GdxCanvas canvas = new GdxCanvas(fonts, this::drawComponent);
    /** The script's thread reads this. */
    final Map<String, NamedImage> images = new ConcurrentHashMap<>();

    private final ImageFiles files = new ImageFiles();
    private final Group host;

    GdxLayer(Group host) {
        this.host = host;
    }

    @Override
    public TextSize measure(Paragraph paragraph, double maxWidth) {
        return canvas.painter().measure(paragraph, maxWidth);
    }

    @Override
    public Typeface<GlyphRun> typeface(TextRun run) {
        return fonts.typeface(run);
    }

    @Override
    public Clipboard clipboard() {
        return new GameClipboard();
    }

    @Override
    public Size imageSize(ImageSource image) throws IOException {
        return files.size(image);
    }

    @Override
    public DecodedImage decode(ImageSource image, int shrinking) throws IOException {
        return files.decode(image);
    }

    @Override
    public @Nullable NamedImage image(String name) {
        return images.get(name);
    }

    @Override
    public void checkFont(FontFile font) throws IOException {
        Fonts.check(font);
    }

    /** A game draws every frame anyway, and the animator asks for those in which something can change. */
    @Override
    public void changed() {}

    @Override
    public void released(View view) {
        if (view.attachment() instanceof Slot slot) {
            slot.clearChildren();
            slot.remove();
        }
    }

    @Override
    public int runAt(View text, double x, double y) {
        return canvas.painter().runAt(text, x, y);
    }

    @Override
    public void dispose() {
        canvas.dispose();
    }

    private void drawComponent(View view, Actor actor, Batch batch, float opacity) {
        Slot slot = view.attachment() instanceof Slot known ? known : new Slot(host, view, actor);
        view.attach(slot);
        slot.drawContent(batch, opacity);
    }
}

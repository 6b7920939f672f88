package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Canvas;
import dev.tweenery.shape.raster.Surface;
import java.util.ArrayList;
import java.util.List;

/** An image and its halvings. Drawn small from the nearest of them, it keeps its thin lines and does not shimmer. */
final class Mipmap {
    private final List<Surface> levels = new ArrayList<>();
    private final double width;
    private final double height;

    Mipmap(Surface pixels, Layer.Image image) {
        width = image.width() > 0 ? image.width() : pixels.width();
        height = image.height() > 0 ? image.height() : pixels.height();
        Surface level = pixels;
        levels.add(level);
        while (level.width() > 1 || level.height() > 1) {
            level = halve(level);
            levels.add(level);
        }
    }

    void draw(Canvas canvas, double opacity) {
        Surface full = levels.get(0);
        double scale = canvas.matrix().maxScale() * Math.max(width / full.width(), height / full.height());
        int level = Math.max(0, Math.min(levels.size() - 1, Math.getExponent(1 / scale)));
        canvas.drawImage(levels.get(level), 0, 0, width, height, opacity);
    }

    private static Surface halve(Surface image) {
        int width = (image.width() + 1) / 2;
        int height = (image.height() + 1) / 2;
        Surface half = new Surface(width, height);
        // Filtering between the four nearest pixels is their mean.
        Canvas canvas = new Canvas();
        canvas.begin(half);
        canvas.drawImage(image, 0, 0, width, height, 1);
        return half;
    }
}

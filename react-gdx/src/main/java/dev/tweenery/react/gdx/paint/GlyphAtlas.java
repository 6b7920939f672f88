package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.LongMap;
import dev.tweenery.react.gdx.font.GlyphRun;
import dev.tweenery.react.gdx.font.Mask;
import dev.tweenery.react.paint.Plane;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One texture that holds the glyphs in use, on shelves. When it is full it starts afresh, larger up to a limit. */
final class GlyphAtlas implements Disposable {
    private static final int FIRST_SIDE = 512;
    private static final int LAST_SIDE = 2048;

    /** Larger text is magnified. */
    private static final double LARGEST_EM = 256;

    /** A wider blur is made from a smaller glyph. */
    private static final double WIDEST_DEVIATION = 4;

    /** Below this size a glyph has two columns to a pixel, so that it stays sharp wherever it stands. */
    private static final double OVERSAMPLED_EM = 64;

    /** A glyph's place in the texture, with a clear pixel around it, and where that begins as seen from the pen. */
    private record Cell(int x, int y, int width, int height, int left, int top) {}

    private final Quads quads;
    private final LongMap<Cell> cells = new LongMap<>();
    private @Nullable Texture texture;
    private int side;
    private int shelfX;
    private int shelfY;
    private int shelfHeight;

    GlyphAtlas(Quads quads) {
        this.quads = quads;
    }

    /**
     * Adds a quad for each glyph of a run.
     *
     * @param size that of an em, in points
     * @param density how many pixels of the texture a point should have
     * @param deviation that of a blur, in points
     */
    void paint(
            GlyphRun run,
            Plane plane,
            double x,
            double y,
            double size,
            double density,
            double deviation,
            int color,
            double opacity) {
        double wanted = Math.min(size * density, deviation > 0 ? size * WIDEST_DEVIATION / deviation : LARGEST_EM);
        int quarters = (int) Math.round(4 * Math.max(1, Math.min(LARGEST_EM, wanted)));
        int columns = quarters < 4 * OVERSAMPLED_EM && deviation == 0 ? 2 : 1;
        double perRow = 4 * size / quarters;
        double perColumn = perRow / columns;
        int blurQuarters = deviation == 0 ? 0 : (int) Math.ceil(4 * Math.min(WIDEST_DEVIATION, deviation / perRow));
        for (int i = 0; i < run.size(); i++) {
            GlyphRun.Glyph glyph = run.get(i);
            long key = (long) glyph.face().identify(glyph.index()) << 32 | (long) quarters << 8 | blurQuarters;
            Cell cell = cells.get(key);
            if (cell == null) {
                cell = store(glyph.face()
                        .rasterise(glyph.index(), 16 * quarters * columns, 16 * quarters)
                        .blurred(blurQuarters / 4.0, 1, 0)
                        .blurred(blurQuarters / 4.0, 0, 1));
                cells.put(key, cell);
            }
            if (cell.width > 0) {
                double left = x + glyph.x() + cell.left * perColumn;
                double top = y + cell.top * perRow;
                quads.box(left, top, cell.width * perColumn, cell.height * perRow)
                        .detail((cell.x - left / perColumn) / side, (cell.y - top / perRow) / side, 0, 0)
                        .slope(1 / (perColumn * side), 0, 0, 1 / (perRow * side))
                        // Stops halfway through the clear pixels, beyond which a neighbour would show.
                        .add(plane, Quads.GLYPH, color, opacity, -perColumn / 2, -perRow / 2);
            }
        }
    }

    @Override
    public void dispose() {
        if (texture != null) {
            texture.dispose();
        }
    }

    private Cell store(Mask mask) {
        int width = mask.width + 2;
        int height = mask.height + 2;
        if (mask.isEmpty() || Math.max(width, height) > LAST_SIDE) {
            return new Cell(0, 0, 0, 0, 0, 0);
        }
        if (shelfX + width > side) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        while (texture == null || width > side || shelfY + height > side) {
            texture = restart();
        }
        Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        ByteBuffer pixels = pixmap.getPixels();
        for (int i = 0; i < width * height; i++) {
            pixels.put(4 * i + 3, (byte) Math.round(mask.at(i % width - 1, i / width - 1)));
        }
        texture.draw(pixmap, shelfX, shelfY);
        pixmap.dispose();
        Cell cell = new Cell(shelfX, shelfY, width, height, mask.left - 1, mask.top - 1);
        shelfX += width;
        shelfHeight = Math.max(shelfHeight, height);
        return cell;
    }

    private Texture restart() {
        quads.flush();
        dispose();
        cells.clear();
        side = Math.max(FIRST_SIDE, Math.min(LAST_SIDE, 2 * side));
        shelfX = 0;
        shelfY = 0;
        shelfHeight = 0;
        Texture fresh = new Texture(side, side, Pixmap.Format.RGBA8888);
        fresh.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        quads.useGlyphs(fresh);
        return fresh;
    }
}

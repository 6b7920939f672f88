package dev.tweenery.react.image;

import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.ViewLayer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The decoded images of one root. A <i>level</i> is a file's pixels with their sides halved some number of times. It is
 * decoded when it is first asked for, and freed when no view holds the file, or when it is out of sight and the room is
 * needed. Only decoding happens off the animator's thread.
 */
public final class BitmapCache {
    /** How many pixels, of 4 bytes each, are kept for images that are out of sight. */
    private static final long SPARE_PIXELS = 16 << 20;

    private static final long MOST_PIXELS = 128 << 20;

    /** Icons are decoded on the spot, up to this many pixels in a frame, so that they do not appear a frame late. */
    private static final long PIXELS_ON_THE_SPOT = 256 * 256;

    private final ViewLayer layer;
    private final boolean waits;
    private final Executor animatorThread;
    private final Runnable onChange;
    private final BiConsumer<Asset, String> onFailure;
    private final ThreadPoolExecutor decoder =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), BitmapCache::newThread);
    private final IdentityHashMap<Asset, Entry> entries = new IdentityHashMap<>();
    private final List<Level> levels = new ArrayList<>();
    private long pixels;
    private long onTheSpot;

    /** Counts the paints that have asked for something. The last of them says what is in sight. */
    private long paints;

    private boolean painting;

    private static final class Entry {
        final List<Level> levels = new ArrayList<>(1);
        int holders;

        @Nullable
        String failure;
    }

    private static final class Level {
        final Asset asset;
        final Entry entry;
        final int halvings;
        final int width;
        final int height;
        long lastPaint;
        boolean decoded;
        boolean awaited;
        volatile boolean dropped;

        @Nullable
        Bitmap bitmap;

        Level(Asset asset, Entry entry, int halvings) {
            this.asset = asset;
            this.entry = entry;
            this.halvings = halvings;
            width = ((asset.width() - 1) >> halvings) + 1;
            height = ((asset.height() - 1) >> halvings) + 1;
        }

        long pixels() {
            return (long) width * height;
        }
    }

    /**
     * Starts empty, and with no thread.
     *
     * @param waits whether every image is decoded on the spot, so that no picture depends on timing
     * @param onChange called when pixels have arrived that need painting
     * @param onFailure hears why an image cannot be shown
     */
    public BitmapCache(
            ViewLayer layer,
            boolean waits,
            Executor animatorThread,
            Runnable onChange,
            BiConsumer<Asset, String> onFailure) {
        this.layer = layer;
        this.waits = waits;
        this.animatorThread = animatorThread;
        this.onChange = onChange;
        this.onFailure = onFailure;
    }

    /** Says that one more view has an image. */
    public void hold(Asset asset) {
        entries.computeIfAbsent(asset, key -> new Entry()).holders++;
    }

    /** Says that a view no longer has an image. The last one frees its pixels. */
    public void release(Asset asset) {
        Entry entry = entries.get(asset);
        if (entry != null && --entry.holders == 0) {
            entries.remove(asset);
            List.copyOf(entry.levels).forEach(this::drop);
        }
    }

    /** The pixels to paint an image with now: those of a level, or while that is on its way the finest that there are. */
    public @Nullable Bitmap bitmap(Asset asset, int halvings) {
        Entry entry = entries.get(asset);
        if (entry == null || asset.given() != null) {
            return asset.given();
        }
        paints += painting ? 0 : 1;
        painting = true;
        Level wanted = level(asset, entry, halvings);
        wanted.lastPaint = paints;
        Level shown = wanted;
        for (int i = 0; wanted.bitmap == null && i < entry.levels.size(); i++) {
            Level other = entry.levels.get(i);
            if (other.bitmap != null && (shown.bitmap == null || other.halvings < shown.halvings)) {
                shown = other;
            }
        }
        shown.lastPaint = paints;
        return shown.bitmap;
    }

    /** Has a level decoded even if it is out of sight, and says whether that is over, for better or worse. */
    public boolean load(Asset asset, int halvings) {
        Entry entry = entries.get(asset);
        if (entry == null || asset.given() != null) {
            return true;
        }
        Level level = level(asset, entry, halvings);
        level.awaited = !level.decoded;
        return level.decoded;
    }

    /** Why an image that is held cannot be shown, or null. */
    public @Nullable String failure(Asset asset) {
        Entry entry = entries.get(asset);
        return entry == null ? null : entry.failure;
    }

    /** Whether an image is on its way. */
    public boolean isBusy() {
        return levels.stream().anyMatch(level -> !level.decoded);
    }

    /** Between paints, gives up decoding what has gone out of sight, and frees what has been out of sight longest. */
    public void trim() {
        onTheSpot = 0;
        painting = false;
        long spare = 0;
        for (int i = levels.size() - 1; i >= 0; i--) {
            Level level = levels.get(i);
            if (isSpare(level) && !level.decoded) {
                drop(level);
            } else if (isSpare(level)) {
                spare += level.pixels();
            }
        }
        if (spare > SPARE_PIXELS) {
            freeOldest(spare - SPARE_PIXELS);
        }
    }

    /** Frees everything. */
    public void close() {
        List.copyOf(levels).forEach(this::drop);
        entries.clear();
        decoder.shutdown();
    }

    private boolean isSpare(Level level) {
        return level.lastPaint < paints && !level.awaited;
    }

    private void freeOldest(long wanted) {
        long goal = pixels - wanted;
        List<Level> oldestFirst = levels.stream()
                .filter(this::isSpare)
                .sorted(Comparator.comparingLong(level -> level.lastPaint))
                .toList();
        for (int i = 0; i < oldestFirst.size() && pixels > goal; i++) {
            drop(oldestFirst.get(i));
        }
    }

    private Level level(Asset asset, Entry entry, int halvings) {
        for (int i = 0; i < entry.levels.size(); i++) {
            if (entry.levels.get(i).halvings == halvings) {
                return entry.levels.get(i);
            }
        }
        Level level = new Level(asset, entry, halvings);
        level.lastPaint = paints - 1;
        entry.levels.add(level);
        levels.add(level);
        pixels += level.pixels();
        long cost = (long) asset.width() * asset.height();
        if (pixels > MOST_PIXELS) {
            finish(level, null, "the images of a root may take at most " + ((4 * MOST_PIXELS) >> 20) + " MB at once");
        } else if (entry.failure != null) {
            level.decoded = true;
        } else if (waits || onTheSpot + cost <= PIXELS_ON_THE_SPOT) {
            onTheSpot += cost;
            decode(level, Runnable::run);
        } else {
            decoder.execute(() -> decode(level, this::later));
        }
        return level;
    }

    private void later(Runnable finish) {
        animatorThread.execute(() -> {
            finish.run();
            onChange.run();
        });
    }

    /** Runs on either thread, and hands its result to the animator's. */
    private void decode(Level level, Executor home) {
        if (level.dropped) {
            return;
        }
        try (DecodedImage image = layer.decode(level.asset.source(), 1 << level.halvings)) {
            Bitmap bitmap = image == null ? null : Shrinker.shrink(image, level.width, level.height);
            home.execute(() -> finish(level, bitmap, null));
        } catch (IOException failure) {
            home.execute(() -> finish(level, null, String.valueOf(failure.getMessage())));
        } catch (RuntimeException failure) {
            home.execute(() -> finish(level, null, "it is damaged: " + failure));
        } catch (OutOfMemoryError failure) {
            home.execute(() -> finish(level, null, "there is not enough memory to decode it"));
        }
    }

    private void finish(Level level, @Nullable Bitmap bitmap, @Nullable String failure) {
        if (!level.dropped) {
            level.decoded = true;
            level.awaited = false;
            level.bitmap = bitmap;
            if (failure != null) {
                level.entry.failure = failure;
                onFailure.accept(level.asset, failure);
            }
        }
    }

    private void drop(Level level) {
        level.dropped = true;
        level.entry.levels.remove(level);
        levels.remove(level);
        pixels -= level.pixels();
        if (level.bitmap != null) {
            level.bitmap.free();
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "tweenery-images");
        thread.setDaemon(true);
        return thread;
    }
}

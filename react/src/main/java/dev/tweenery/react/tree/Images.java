package dev.tweenery.react.tree;

import dev.tweenery.react.image.Asset;
import dev.tweenery.react.image.BitmapCache;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.view.ViewLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The images of one tree: which view has which, and which views wait to hear that theirs has loaded. */
final class Images {
    final BitmapCache cache;
    double pixelRatio = 1;

    private final TreeListener listener;
    private final Map<Integer, Asset> assets = new HashMap<>();
    private final Map<ViewNode, Asset> held = new HashMap<>();
    private final Map<ViewNode, Asset> announced = new HashMap<>();
    private final Set<ViewNode> changed = new LinkedHashSet<>();
    private final Set<ViewNode> waiting = new LinkedHashSet<>();
    private final List<Asset> released = new ArrayList<>();
    private boolean arrived;

    /**
     * Starts with none.
     *
     * @param waits whether decoding holds up the animator's thread, as it does on a virtual clock
     */
    Images(ViewLayer layer, boolean waits, Executor animatorThread, TreeListener listener) {
        this.listener = listener;
        cache = new BitmapCache(layer, waits, animatorThread, () -> arrived = true, (asset, reason) -> {
            listener.warn(problem(asset, reason), Place.NOWHERE);
            // It may have failed in a paint, and a warning is only delivered in a frame.
            animatorThread.execute(() -> {});
        });
    }

    void define(int id, @Nullable Asset asset) {
        assets.compute(id, (key, old) -> asset);
    }

    @Nullable
    ImageContent pictureOf(ViewNode view) {
        Asset asset = assetOf(view);
        return asset == null ? null : new ImageContent(view, asset, this);
    }

    /** A view's image or size has changed. */
    void changed(ViewNode view) {
        changed.add(view);
    }

    /** A view has gone, and has finished any animation of its leaving. */
    void released(ViewNode view) {
        changed.remove(view);
        waiting.remove(view);
        announced.remove(view);
        Asset asset = held.remove(view);
        if (asset != null) {
            released.add(asset);
        }
    }

    /** Catches up with views that have been laid out, and says whether pixels have arrived that need painting. */
    boolean update() {
        boolean repaint = arrived;
        arrived = false;
        if (repaint || !changed.isEmpty() || !released.isEmpty()) {
            takeChanges();
            waiting.removeIf(this::announce);
        }
        cache.trim();
        return repaint;
    }

    void clear() {
        assets.clear();
    }

    /** All are held before any is released, so an image that only moves to another view is not decoded again. */
    private void takeChanges() {
        for (ViewNode view : changed) {
            Asset asset = assetOf(view);
            Asset before = asset == null ? held.remove(view) : held.put(view, asset);
            if (asset != null) {
                cache.hold(asset);
            }
            if (before != null) {
                released.add(before);
            }
            announced.computeIfPresent(view, (key, last) -> last.equals(asset) ? last : null);
            if (asset != null
                    && view.isMounted()
                    && view.styles().flag(Key.ON_DECODED, false)
                    && !announced.containsKey(view)) {
                waiting.add(view);
            } else {
                waiting.remove(view);
            }
        }
        changed.clear();
        released.forEach(cache::release);
        released.clear();
    }

    private boolean announce(ViewNode view) {
        Asset asset = held.get(view);
        if (asset == null
                || !(view.picture() instanceof ImageContent picture)
                || !cache.load(asset, picture.halvings(pixelRatio))) {
            return false;
        }
        announced.put(view, asset);
        String reason = cache.failure(asset);
        double id = view.styles().number(Key.ASSET, 0);
        listener.event(
                view,
                "onDecoded",
                reason == null ? Map.of("asset", id) : Map.of("asset", id, "error", problem(asset, reason)));
        return true;
    }

    private @Nullable Asset assetOf(ViewNode view) {
        return assets.get((int) view.styles().number(Key.ASSET, 0));
    }

    private static String problem(Asset asset, String reason) {
        return "cannot show " + asset.source().name() + ": " + reason;
    }
}

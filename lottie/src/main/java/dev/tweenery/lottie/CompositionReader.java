package dev.tweenery.lottie;

import dev.tweenery.shape.raster.Matte;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a file's layers and precomps, and refuses cycles and too much work. */
final class CompositionReader {
    private static final Matte[] MATTES = {Matte.ALPHA, Matte.ALPHA_INVERTED, Matte.LUMA, Matte.LUMA_INVERTED};
    private static final int EFFECT_WORK = 50;

    private final Json root;
    private final Reading reading = new Reading();
    private final TrackReader tracks;
    private final ShapeReader shapes;
    private final EffectReader effects;
    private final TextReader texts;
    private final ImageReader images;
    private final Map<String, Json> assets = new HashMap<>();
    private final Map<String, Stack> precomps = new HashMap<>();
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private int layerCount;

    CompositionReader(Json root, LottieAssets files) {
        this.root = root;
        tracks = new TrackReader(root, reading);
        shapes = new ShapeReader(reading, tracks);
        effects = new EffectReader(reading, tracks);
        texts = new TextReader(root, reading, tracks, shapes);
        images = new ImageReader(reading, files);
    }

    Composition read() {
        List<Json> layers = root.get("layers").list();
        double width = positive("w", "the width");
        double height = positive("h", "the height");
        double rate = positive("fr", "the frame rate");
        double first = root.number("ip", 0);
        double last = root.get("op").number();
        if (last < first) {
            throw root.get("op").error("the last frame, " + last + ", is before the first, " + first);
        }
        for (Json asset : root.list("assets")) {
            assets.putIfAbsent(asset.text("id", ""), asset);
        }
        List<Lottie.Marker> markers = new ArrayList<>();
        for (Json marker : root.list("markers")) {
            double start = marker.number("tm", 0);
            markers.add(new Lottie.Marker(
                    marker.text("cm", ""),
                    Composition.progress(start, first, last),
                    Composition.progress(start + Math.max(0, marker.number("dr", 0)), first, last)));
        }
        Stack stack = new Stack(layers);
        stack.read(0);
        return new Composition(
                width,
                height,
                rate,
                first,
                last,
                List.copyOf(markers),
                List.copyOf(names.keySet()),
                reading.ignored(),
                List.copyOf(stack.shown),
                layerCount,
                images.all(),
                texts.all(),
                reading.blends());
    }

    private double positive(String name, String what) {
        Json json = root.get(name);
        if (json.number() < 1e-3) {
            throw json.error(what + " must be positive, but was " + json.number());
        }
        return json.number();
    }

    /**
     * A layer that has been read.
     *
     * @param height how deep precomps and mattes nest inside it
     */
    private record Entry(Layer layer, Work work, int height) {}

    /** The layers of the file or of one precomp. Each is read once, after its matte. */
    private final class Stack {
        private final List<Json> list;
        private final Map<Integer, Integer> indices = new HashMap<>();
        private final @Nullable Entry[] entries;
        private final boolean[] begun;
        private final Layer.@Nullable Place[] places;
        private final boolean[] placing;
        private final List<Layer> shown = new ArrayList<>();
        private final Work total = new Work();
        private int height;
        private boolean done;

        Stack(List<Json> list) {
            this.list = list;
            entries = new Entry[list.size()];
            begun = new boolean[list.size()];
            places = new Layer.Place[list.size()];
            placing = new boolean[list.size()];
        }

        void read(int depth) {
            for (int i = 0; i < list.size(); i++) {
                Json json = list.get(i);
                total.add(1, 0, json);
                name(json);
                if (json.has("ind")) {
                    indices.putIfAbsent(json.integer("ind", 0), i);
                }
            }
            List<Layer> topFirst = new ArrayList<>();
            for (int i = 0; i < list.size(); i++) {
                Json json = list.get(i);
                if (!json.flag("hd") && !json.flag("td") && !isMatteOfNext(i)) {
                    Entry entry = entry(i, json, depth);
                    total.add(entry.work, json);
                    height = Math.max(height, entry.height);
                    topFirst.add(entry.layer);
                }
            }
            for (int i = topFirst.size() - 1; i >= 0; i--) {
                shown.add(topFirst.get(i));
            }
            done = true;
        }

        private boolean isMatteOfNext(int i) {
            return i + 1 < list.size()
                    && list.get(i + 1).flag("tt")
                    && !list.get(i + 1).has("tp");
        }

        /** @param depth how many precomps and mattes it is inside */
        private Entry entry(int index, Json asker, int depth) {
            Entry known = entries[index];
            if (known != null) {
                return known;
            }
            if (begun[index]) {
                throw asker.error(
                        "the layer is its own matte, through " + list.get(index).path());
            }
            Reading.checkDepth(depth, "precomps and mattes", asker);
            begun[index] = true;
            Entry entry = layer(index, depth);
            entries[index] = entry;
            return entry;
        }

        /** @param chain how many descendants are waiting for it */
        private Layer.Place place(int index, int chain) {
            Layer.Place known = places[index];
            if (known != null) {
                return known;
            }
            Json json = list.get(index);
            if (placing[index]) {
                throw json.error("the layer is its own parent, or its parent's");
            }
            Reading.checkDepth(chain, "parents", json);
            placing[index] = true;
            int link = linked(json, "parent");
            Layer.Place parent = link < 0 ? null : place(link, chain + 1);
            int ancestors = parent == null ? 0 : parent.ancestors() + 1;
            Reading.checkDepth(ancestors, "parents", json);
            Layer.Place place = new Layer.Place(layerCount++, transform(json), parent, ancestors);
            places[index] = place;
            return place;
        }

        /** The index of the layer that a member names, or -1. */
        private int linked(Json json, String link) {
            Json target = json.find(link);
            if (target == null) {
                return -1;
            }
            int index = indices.getOrDefault((int) target.number(), -1);
            if (index < 0) {
                reading.ignore("a parent or matte that is not in the file", target);
            }
            return index;
        }

        private Entry layer(int index, int depth) {
            Json json = list.get(index);
            Work work = new Work();
            int mode = json.integer("tt", 0);
            Entry matte = null;
            int inside = 0;
            if (mode < 0 || mode > MATTES.length || (mode > 0 && index == 0 && !json.has("tp"))) {
                reading.ignore("a matte of an unknown kind, or with no layer", json);
            } else if (mode > 0) {
                int link = json.has("tp") ? linked(json, "tp") : index - 1;
                matte = link < 0 ? null : entry(link, json, depth + 1);
            }
            if (matte != null) {
                work.add(matte.work, json);
                work.add(1, 0, json);
                inside = matte.height + 1;
            }

            Layer.Content content;
            if (json.get("ty").number() == 0) {
                Stack precomp = precomp(json, depth + 1);
                content = precomp == null ? null : use(precomp, json);
                if (precomp != null) {
                    work.add(precomp.total, json);
                    inside = Math.max(inside, precomp.height + 1);
                }
            } else {
                content = content(json, work);
            }
            Reading.checkDepth(inside, "precomps and mattes", json);

            List<Layer.Effect> filters = effects.effects(json);
            work.add((long) EFFECT_WORK * filters.size(), 0, json);
            Layer layer = new Layer(
                    name(json),
                    json.number("ip", -Double.MAX_VALUE),
                    json.number("op", Double.MAX_VALUE),
                    place(index, 0),
                    content,
                    json.integer("ty", 0) <= 2,
                    effects.masks(json, work),
                    filters,
                    matte == null ? null : matte.layer,
                    MATTES[matte == null ? 0 : mode - 1],
                    reading.blend(json));
            return new Entry(layer, work, inside);
        }
    }

    private int name(Json layer) {
        String name = layer.text("nm", "");
        return name.isEmpty() ? -1 : names.computeIfAbsent(name, unused -> names.size());
    }

    private Transform transform(Json layer) {
        Transform transform = tracks.transform(layer.find("ks"), layer.flag("ao"), layer.flag("ddd"));
        Transform.Depth depth = transform.depth();
        if (depth != null
                && (depth.rotationX().uses(0)
                        || depth.rotationY().uses(0)
                        || depth.orientation().uses(0)
                        || depth.orientation().uses(1)
                        || (transform.y() == null
                                ? transform.position().uses(2)
                                : depth.z().uses(0)))) {
            reading.ignore("perspective: 3D layers are seen from straight ahead, in the file's order", layer);
        }
        return transform;
    }

    private @Nullable Json asset(Json layer) {
        String id = layer.text("refId", "");
        Json asset = assets.get(id);
        if (asset == null) {
            reading.ignore("the missing asset " + Reading.quote(id), layer);
        }
        return asset;
    }

    private @Nullable Stack precomp(Json layer, int depth) {
        // The earliest files keep a precomp's layers in the layer itself.
        boolean inline = layer.has("layers");
        Json asset = inline ? layer : asset(layer);
        if (asset == null) {
            return null;
        }
        String id = layer.text("refId", "");
        Stack stack = inline ? null : precomps.get(id);
        if (stack == null) {
            Reading.checkDepth(depth, "precomps", layer);
            stack = new Stack(asset.get("layers").list());
            if (!inline) {
                precomps.put(id, stack);
            }
            stack.read(depth);
        } else if (!stack.done) {
            throw layer.error("the precomp " + Reading.quote(id) + " contains itself");
        }
        return stack;
    }

    private Layer.Precomp use(Stack precomp, Json layer) {
        double stretch = layer.number("sr", 1);
        return new Layer.Precomp(
                precomp.shown,
                layer.number("w", -1),
                layer.number("h", -1),
                layer.number("st", 0),
                Math.abs(stretch) < 1e-9 ? 1 : stretch,
                layer.has("tm") ? tracks.number(layer, "tm", Track.ZERO) : null);
    }

    private Layer.@Nullable Content content(Json layer, Work work) {
        int type = layer.integer("ty", 0);
        switch (type) {
            case 1 -> {
                return shapes.solid(layer);
            }
            case 2 -> {
                Json asset = asset(layer);
                return asset == null ? null : images.read(layer.text("refId", ""), tracks.resolve(asset));
            }
            case 3 -> {}
            case 4 -> {
                return shapes.read(layer.list("shapes"), false, work);
            }
            case 5 -> {
                return texts.read(layer.get("t"), work);
            }
            case 6 -> reading.ignore("sound", layer);
            case 13 -> reading.ignore("cameras", layer);
            default -> reading.ignore("layers of type " + type, layer);
        }
        return null;
    }
}

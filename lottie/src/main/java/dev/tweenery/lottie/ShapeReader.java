package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Stroke;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the items of shape layers and of embedded glyphs. */
final class ShapeReader {
    private static final int REVERSED = 3;
    private static final int MOST_STOPS = 256;
    private static final int MOST_DASHES = 64;

    private final Reading reading;
    private final TrackReader tracks;

    ShapeReader(Reading reading, TrackReader tracks) {
        this.reading = reading;
        this.tracks = tracks;
    }

    /** @param closed whether all paths are closed whatever they say, as those of glyphs are */
    Item.Group read(List<Json> list, boolean closed, Work work) {
        Item.Group group = group(list, BlendMode.NORMAL, closed, work, 0);
        if (!list.isEmpty()) {
            work.checkLayer(list.get(list.size() - 1));
        }
        return group;
    }

    Item.Group solid(Json layer) {
        Json color = layer.get("sc");
        String hex = color.text();
        if (!hex.matches("#?\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw color.error("expected a colour such as #ff8800, but found " + Reading.quote(hex));
        }
        int rgb = Integer.parseInt(hex.replace("#", "").substring(0, 6), 16);
        double width = layer.number("sw", 0);
        double height = layer.number("sh", 0);
        Track channels = Track.of((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
        return Item.Group.of(
                List.of(
                        new Item.Rectangle(Track.of(width / 2, height / 2), Track.of(width, height), Track.ZERO, false),
                        new Item.Paint(channels, null, Track.HUNDRED, FillRule.NON_ZERO, null, BlendMode.NORMAL)),
                Transform.NONE,
                BlendMode.NORMAL);
    }

    private Item.Group group(List<Json> list, BlendMode blend, boolean closed, Work work, int depth) {
        List<Item> items = new ArrayList<>();
        Transform transform = Transform.NONE;
        for (Json json : list) {
            String type = json.get("ty").text();
            if (json.flag("hd") && !type.equals("tr")) {
                continue;
            }
            switch (type) {
                case "gr" -> {
                    Reading.checkDepth(depth + 1, "groups and repeaters", json);
                    Work inner = new Work();
                    inner.add(1, 0, json);
                    items.add(group(json.list("it"), reading.blend(json), closed, inner, depth + 1));
                    inner.nest(json);
                    work.add(inner, json);
                }
                case "tr" -> transform = tracks.transform(json, false, false);
                case "sh", "rc", "el", "sr" -> items.add(outline(type, json, closed, work));
                case "fl", "st", "gf", "gs" -> {
                    // Files before 4.5 keep a paint that is switched off.
                    if (json.number("fillEnabled", 1) != 0) {
                        items.add(paint(type, json));
                        work.addPass(json);
                    }
                }
                case "tm" -> {
                    items.add(new Item.Trim(
                            number(json, "s"),
                            tracks.number(json, "e", Track.HUNDRED),
                            number(json, "o"),
                            json.integer("m", 1) == 2));
                    work.addPass(json);
                }
                case "rd" -> {
                    items.add(new Item.RoundCorners(number(json, "r")));
                    work.addPass(json);
                }
                case "rp" -> {
                    Item repeater = repeater(json, Item.Group.of(items, Transform.NONE, BlendMode.NORMAL), work);
                    items.clear();
                    items.add(repeater);
                }
                case "mm" -> {
                    // A paint draws all its outlines as one path, which is all that a plain merge asks for.
                    if (json.integer("mm", 1) != 1) {
                        reading.ignore("boolean merges of paths, which are drawn as plain merges", json);
                    }
                }
                case "no" -> {}
                case "op" -> reading.ignore("offset paths", json);
                case "pb" -> reading.ignore("pucker and bloat", json);
                case "tw" -> reading.ignore("twists", json);
                case "zz" -> reading.ignore("zig zags", json);
                default -> reading.ignore("shapes of type " + Reading.quote(type), json);
            }
        }
        return Item.Group.of(items, transform, blend);
    }

    private Item outline(String type, Json json, boolean closed, Work work) {
        if (type.equals("sh")) {
            Track path = tracks.path(json, "ks", closed || json.flag("closed"));
            work.addOutline(1 + path.size() / Outlines.STRIDE, json);
            return new Item.Bezier(path);
        }
        boolean reversed = json.integer("d", 1) == REVERSED;
        Track center = point(json, "p");
        if (!type.equals("sr")) {
            work.addOutline(8, json);
            return type.equals("el")
                    ? new Item.Ellipse(center, point(json, "s"), reversed)
                    : new Item.Rectangle(center, point(json, "s"), number(json, "r"), reversed);
        }
        Track points = number(json, "pt");
        int most = most(points, Lottie.MAX_STAR_POINTS, "points", json);
        work.addOutline(1 + 2L * most, json);
        return new Item.Star(
                center,
                points,
                most,
                number(json, "r"),
                number(json, "or"),
                number(json, "os"),
                json.integer("sy", 1) == 1 ? number(json, "ir") : null,
                number(json, "is"),
                reversed);
    }

    private Item repeater(Json json, Item.Group content, Work work) {
        Track copies = number(json, "c");
        int most = most(copies, Lottie.MAX_COPIES, "copies", json);
        work.repeat(most, json);
        Json step = json.get("tr");
        return new Item.Repeater(
                content,
                copies,
                most,
                number(json, "o"),
                tracks.transform(step, false, false),
                tracks.number(step, "so", Track.HUNDRED),
                tracks.number(step, "eo", Track.HUNDRED),
                json.integer("m", 1) == 1);
    }

    private static int most(Track count, int limit, String what, Json place) {
        return checked((int) Math.max(0, Math.ceil(count.max())), limit, what, place);
    }

    private static int checked(int count, int limit, String what, Json place) {
        if (count > limit) {
            throw place.error(count + " " + what + " are more than the limit of " + limit);
        }
        return count;
    }

    private Item paint(String type, Json json) {
        Item.Gradient gradient = null;
        Track color;
        if (type.charAt(0) == 'g') {
            Json stops = json.get("g");
            int colors = checked(stops.integer("p", 0), MOST_STOPS, "colours", stops);
            if (colors < 1) {
                throw stops.error("a gradient needs a colour, but \"p\" is " + colors);
            }
            color = tracks.stops(stops.get("k"), colors);
            checked((color.size() - 4 * colors) / 2, MOST_STOPS, "opacity stops", stops);
            int kind = json.integer("t", 1);
            if (kind != 1 && kind != 2) {
                reading.ignore("gradients of type " + kind + ", which are drawn as linear ones", json);
            }
            gradient = new Item.Gradient(
                    kind == 2, colors, point(json, "s"), point(json, "e"), number(json, "h"), number(json, "a"));
        } else {
            color = tracks.color(json, "c");
        }
        Item.@Nullable Pen pen = type.equals("st") || type.equals("gs") ? pen(json) : null;
        Json rule = json.find("r");
        return new Item.Paint(
                color,
                gradient,
                tracks.number(json, "o", Track.HUNDRED),
                rule != null && rule.isNumber() && rule.number() == 2 ? FillRule.EVEN_ODD : FillRule.NON_ZERO,
                pen,
                reading.blend(json));
    }

    private Item.Pen pen(Json json) {
        List<Track> dashes = new ArrayList<>();
        Track offset = Track.ZERO;
        List<Json> entries = json.list("d");
        checked(entries.size(), MOST_DASHES, "dashes and gaps", json);
        for (Json entry : entries) {
            if (entry.text("n", "").equals("o")) {
                offset = number(entry, "v");
            } else {
                dashes.add(number(entry, "v"));
            }
        }
        if (dashes.size() % 2 == 1) {
            dashes.addAll(List.copyOf(dashes));
        }
        int cap = json.integer("lc", 1);
        int join = json.integer("lj", 1);
        return new Item.Pen(
                number(json, "w"),
                cap == 2 ? Stroke.Cap.ROUND : cap == 3 ? Stroke.Cap.SQUARE : Stroke.Cap.BUTT,
                join == 2 ? Stroke.Join.ROUND : join == 3 ? Stroke.Join.BEVEL : Stroke.Join.MITER,
                tracks.number(json, json.has("ml2") ? "ml2" : "ml", Track.of(4)),
                List.copyOf(dashes),
                offset);
    }

    private Track number(Json owner, String name) {
        return tracks.number(owner, name, Track.ZERO);
    }

    private Track point(Json owner, String name) {
        return tracks.point(owner, name, Track.ZERO);
    }
}

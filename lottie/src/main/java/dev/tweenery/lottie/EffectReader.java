package dev.tweenery.lottie;

import dev.tweenery.shape.raster.MaskMode;
import java.util.ArrayList;
import java.util.List;

/** Reads a layer's masks and effects, and notes the rest of what would change its pixels. */
final class EffectReader {
    private static final int TINT = 20;
    private static final int FILL = 21;
    private static final int SHADOW = 25;
    private static final int BLUR = 29;

    private final Reading reading;
    private final TrackReader tracks;

    EffectReader(Reading reading, TrackReader tracks) {
        this.reading = reading;
        this.tracks = tracks;
    }

    List<Layer.Mask> masks(Json layer, Work work) {
        List<Layer.Mask> masks = new ArrayList<>();
        for (Json json : layer.list("masksProperties")) {
            String letter = json.text("mode", "a");
            if (letter.equals("n")) {
                continue;
            }
            MaskMode mode = switch (letter) {
                case "a" -> MaskMode.ADD;
                case "s" -> MaskMode.SUBTRACT;
                case "i" -> MaskMode.INTERSECT;
                case "f" -> MaskMode.DIFFERENCE;
                case "l" -> MaskMode.LIGHTEN;
                case "d" -> MaskMode.DARKEN;
                default -> null;
            };
            if (mode == null) {
                reading.ignore("masks of mode " + Reading.quote(letter), json);
                continue;
            }

            Track feather = tracks.point(json, "f", Track.ZERO);
            if (feather.differs(0, 1)) {
                reading.ignore("a mask's two widths of feather, for which their mean is used", json);
            }
            if (tracks.number(json, "x", Track.ZERO).uses(0)) {
                reading.ignore("the expansion of masks", json);
            }
            Track path = tracks.path(json, "pt", true);
            work.add(1, path.size() / Outlines.STRIDE, json);
            masks.add(new Layer.Mask(path, mode, json.flag("inv"), tracks.number(json, "o", Track.HUNDRED), feather));
        }
        return List.copyOf(masks);
    }

    List<Layer.Effect> effects(Json layer) {
        if (!layer.list("sy").isEmpty()) {
            reading.ignore("layer styles", layer.get("sy"));
        }
        if (layer.flag("mb")) {
            reading.ignore("motion blur", layer);
        }
        List<Layer.Effect> effects = new ArrayList<>();
        for (Json json : layer.list("ef")) {
            if (json.number("en", 1) == 0) {
                continue;
            }
            switch (json.integer("ty", -1)) {
                case TINT -> effects.add(new Layer.Tint(color(json, 0), color(json, 1), number(json, 2)));
                case FILL -> {
                    if (number(json, 0).uses(0) || number(json, 1).uses(0)) {
                        reading.ignore("the mask of a fill effect, which fills the whole layer", json);
                    }
                    effects.add(new Layer.Fill(color(json, 2), number(json, 6)));
                }
                case SHADOW ->
                    effects.add(new Layer.Shadow(
                            color(json, 0),
                            number(json, 1),
                            number(json, 2),
                            number(json, 3),
                            number(json, 4),
                            number(json, 5)));
                case BLUR -> {
                    if (number(json, 2).uses(0)) {
                        reading.ignore("the repeating of a blur's edge pixels", json);
                    }
                    effects.add(new Layer.Blur(number(json, 0), number(json, 1)));
                }
                default -> {
                    // Controls draw nothing: they only hold values for expressions.
                    String kind = json.text("mn", "");
                    if (!kind.endsWith(" Control") && !kind.startsWith("Pseudo/")) {
                        reading.ignore(
                                "the effect " + Reading.quote(kind.isEmpty() ? json.text("nm", "") : kind), json);
                    }
                }
            }
        }
        return List.copyOf(effects);
    }

    private Track color(Json effect, int index) {
        List<Json> values = effect.list("ef");
        return index < values.size() ? tracks.color(values.get(index), "v") : Track.ZERO;
    }

    private Track number(Json effect, int index) {
        List<Json> values = effect.list("ef");
        return index < values.size() ? tracks.number(values.get(index), "v", Track.ZERO) : Track.ZERO;
    }
}

package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the readers of one file find out between them. */
final class Reading {
    private static final BlendMode[] BLEND_MODES = BlendMode.values();
    private static final int MOST_IGNORED = 200;

    private final Map<String, String> ignored = new LinkedHashMap<>();
    private boolean blends;

    /** Notes something that will not be drawn. Only its first place is kept. */
    void ignore(String what, Json place) {
        if (ignored.size() <= MOST_IGNORED && !ignored.containsKey(what)) {
            ignored.put(ignored.size() < MOST_IGNORED ? what : "more than can be listed", place.path());
        }
    }

    List<String> ignored() {
        List<String> lines = new ArrayList<>();
        ignored.forEach((what, place) -> lines.add(what + ", at " + place));
        return List.copyOf(lines);
    }

    BlendMode blend(Json owner) {
        int mode = owner.integer("bm", 0);
        if (mode < 0 || mode >= BLEND_MODES.length) {
            ignore("blend mode " + mode, owner);
            return BlendMode.NORMAL;
        }
        blends |= mode != 0;
        return BLEND_MODES[mode];
    }

    boolean blends() {
        return blends;
    }

    /** Quotes a stranger's text for a message, without letting it run on or break the line. */
    static String quote(String text) {
        String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
    }

    static void checkDepth(int depth, String what, Json place) {
        if (depth > Lottie.MAX_DEPTH) {
            throw place.error(what + " nest deeper than the limit of " + Lottie.MAX_DEPTH);
        }
    }
}

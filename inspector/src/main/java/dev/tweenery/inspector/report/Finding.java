package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Something that looks wrong.
 *
 * @param kind which of the few kinds it is
 * @param detail what was seen, in a sentence or two
 * @param at the calls that are to blame, innermost first
 * @param frame the frame to look at
 * @param lane the lane to look at, or -1
 * @param node the node to look at, or 0
 */
public record Finding(String kind, String detail, List<String> at, int frame, int lane, int node) {
    static String seconds(long nanos) {
        return String.format(Locale.ROOT, "%.1f s", nanos / 1e9);
    }

    Map<String, Object> toJson() {
        return Json.object("kind", kind, "detail", detail, "at", at, "frame", frame, "lane", lane, "node", node);
    }

    /** One line, without the control characters that a name in a recording may hold. */
    @Override
    public String toString() {
        return (kind + ": " + detail + (at.isEmpty() ? "" : " At " + at.get(0))).replaceAll("\\p{Cc}", "?");
    }
}

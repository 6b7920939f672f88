package dev.tweenery.react.text;

import dev.tweenery.react.view.Paragraph;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts a text into lines that fit a width. */
final class LineBreaker<G extends Glyphs> {
    private static final String ELLIPSIS = "…";

    /**
     * The content of one line.
     *
     * @param start where it begins in the whole text
     * @param typeface what gives the line its height if it is empty
     * @param wrapped whether it ends for want of room
     */
    record Row<G extends Glyphs>(StyledText<G> text, int start, double width, Typeface<G> typeface, boolean wrapped) {}

    private final StyledText<G> styled;
    private final String text;
    private final double room;

    LineBreaker(StyledText<G> styled, double room) {
        this.styled = styled;
        this.room = room;
        text = styled.text();
    }

    List<Row<G>> rows(int maxLines, Paragraph.Ellipsis ellipsis) {
        List<Row<G>> rows = new ArrayList<>();
        for (int start = 0, limit = -1; start <= text.length(); ) {
            if (start > limit) {
                int feed = text.indexOf('\n', start);
                limit = feed < 0 ? text.length() : feed;
            }
            int end = lineEnd(start, limit);
            if (rows.size() + 1 == maxLines && end < text.length()) {
                StyledText<G> last = shortened(start, limit, ellipsis);
                rows.add(new Row<>(last, start, last.width(), styled.typefaceAt(start), false));
                break;
            }
            // Spaces before a break hang past the edge, but those before a neighbouring view keep it at a distance.
            int shown = end < limit || styled.width(start, end) > room ? styled.trimmed(start, end) : end;
            rows.add(new Row<>(
                    styled.slice(start, shown),
                    start,
                    styled.width(start, shown),
                    styled.typefaceAt(start),
                    end < limit));
            start = end < limit ? end : limit + 1;
        }
        return rows;
    }

    private int lineEnd(int start, int limit) {
        if (styled.width(start, styled.trimmed(start, limit)) <= room) {
            return limit;
        }
        int fitting = fitting(start, limit, room);
        while (fitting < limit && text.charAt(fitting) == ' ') {
            fitting++;
        }
        if (fitting < limit) {
            BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
            words.setText(text.substring(start, Math.min(limit, fitting + 2)));
            int word = start + words.preceding(fitting + 1 - start);
            if (word > start) {
                return word;
            }
        }
        return fitting > start ? fitting : nextCharacter(start, limit);
    }

    /** The end of as many whole characters as fit. */
    private int fitting(int start, int limit, double width) {
        int end = start;
        while (end < limit && styled.width(start, nextCharacter(end, limit)) <= width) {
            end = nextCharacter(end, limit);
        }
        return end;
    }

    /** Marks, joiners and the second halves of pairs take no room, and stay with what comes before them. */
    private int nextCharacter(int index, int limit) {
        int next = index + 1;
        while (next < limit && (Character.isLowSurrogate(text.charAt(next)) || styled.width(next, next + 1) == 0)) {
            next++;
        }
        return next;
    }

    /** The last line that may be shown, when more text follows. */
    private StyledText<G> shortened(int start, int limit, Paragraph.Ellipsis ellipsis) {
        if (ellipsis == Paragraph.Ellipsis.CLIP) {
            return styled.slice(start, fitting(start, limit, room));
        }
        double left = room
                - styled.replace(start, text.length(), ELLIPSIS)
                        .slice(start, start + 1)
                        .width();
        double headShare = switch (ellipsis) {
            case HEAD -> 0;
            case MIDDLE -> 0.5;
            case TAIL, CLIP -> 1;
        };
        int head = styled.trimmed(start, fitting(start, limit, headShare * left));
        int tail = headShare == 1 ? limit : head;
        while (tail < limit && styled.width(start, head) + styled.width(tail, limit) > left) {
            tail = nextCharacter(tail, limit);
        }
        return styled.slice(start, Math.min(limit + 1, text.length()))
                .replace(head - start, tail - start, ELLIPSIS)
                .slice(0, head - start + 1 + limit - tail);
    }
}

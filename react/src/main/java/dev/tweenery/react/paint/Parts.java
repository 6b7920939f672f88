package dev.tweenery.react.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;

/** What there is to draw of a view. */
final class Parts {
    private static final Side[] SIDES = Side.values();

    private Parts() {}

    /** Whether it draws anything besides its children. */
    static boolean hasAny(View view) {
        Box box = view.box();
        return isSeen(box.backgroundColor()) || box.hasBorder() || box.shadowCount() > 0 || contents(view) > 0;
    }

    /** Whether any two of its parts may cover one pixel. If not, it can fade part by part, with no layer. */
    static boolean overlap(View view) {
        Box box = view.box();
        int contents = contents(view) + view.childCount();
        if (contents == 0) {
            return box.shadowCount() > 1 || hasInsetShadow(box) || !bordersAreAlike(box);
        }
        Paragraph paragraph = view.paragraph();
        return contents > 1
                || box.hasBorder()
                || box.shadowCount() > 0
                || isSeen(box.backgroundColor())
                || view.component() != null
                || (paragraph != null && !isPlain(paragraph));
    }

    static boolean hasInsetShadow(Box box) {
        for (int i = 0, count = box.shadowCount(); i < count; i++) {
            if (box.shadow(i).isInset()) {
                return true;
            }
        }
        return false;
    }

    static boolean isSeen(int color) {
        return color >>> 24 != 0;
    }

    private static int contents(View view) {
        return view.box().gradients().size()
                + (view.paragraph() == null ? 0 : 1)
                + (view.picture() == null ? 0 : 1)
                + (view.component() == null ? 0 : 1);
    }

    private static boolean bordersAreAlike(Box box) {
        Side last = null;
        for (Side side : SIDES) {
            if (box.borderWidth(side) > 0) {
                if (last != null && box.borderColor(side) != box.borderColor(last)) {
                    return false;
                }
                last = side;
            }
        }
        return true;
    }

    /** Whether it has nothing but glyphs, which barely overlap. */
    private static boolean isPlain(Paragraph paragraph) {
        for (int i = 0; i < paragraph.runs().size(); i++) {
            TextRun run = paragraph.runs().get(i);
            if (run.shadow() != null || isSeen(run.backgroundColor()) || run.isStruckThrough() || run.isUnderlined()) {
                return false;
            }
        }
        return true;
    }
}

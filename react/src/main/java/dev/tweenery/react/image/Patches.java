package dev.tweenery.react.image;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.Patch;
import dev.tweenery.react.view.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts an image into the patches that a canvas draws. Each axis is cut on its own, and a patch is one part of each. */
public final class Patches {
    /** Copies of a trimmed image are separate patches, since there are gaps between them. */
    private static final int MOST_COPIES = 256;

    private record Range(double from, double to) {
        static Range across(Rect rect) {
            return new Range(rect.left(), rect.right());
        }

        static Range down(Rect rect) {
            return new Range(rect.top(), rect.bottom());
        }

        double length() {
            return to - from;
        }

        Range within(Range other) {
            return new Range(Math.max(from, other.from), Math.min(to, other.to));
        }

        Rect by(Range down) {
            return new Rect(from, down.from, to, down.to);
        }
    }

    /** A part of the image along one axis, where one copy of it goes, and what its copies cover. */
    private record Part(Range image, Range copy, Range area) {
        Part(Range image, Range copy) {
            this(image, copy, copy);
        }

        /** What is left once the margins that a packer has trimmed off are taken away. */
        Stream<Part> trimmed(Range content) {
            Range kept = image.within(content);
            if (!(copy.length() > 0 && area.length() > 0) || kept.length() < 0) {
                return Stream.empty();
            }
            if (kept.equals(image)) {
                return Stream.of(this);
            }
            double scale = copy.length() / image.length();
            return IntStream.range(0, (int) Math.min(MOST_COPIES, Math.ceil((area.to - copy.from) / copy.length())))
                    .mapToObj(i -> {
                        double from = copy.from + i * copy.length() + (kept.from - image.from) * scale;
                        Range place = new Range(from, from + kept.length() * scale);
                        return new Part(kept, place, place.within(area));
                    })
                    .filter(part -> part.area.length() > 0);
        }
    }

    private Patches() {}

    /**
     * The patches of an image, which is the whole of an asset or a region of it.
     *
     * @param bounds where the whole image goes
     * @param tiled what its copies cover, if it or the middle of a nine-patch repeats
     */
    public static List<Patch> of(Asset asset, Sprite sprite, Rect bounds, @Nullable Rect tiled) {
        Rect middle = sprite.middle();
        List<Part> columns = cut(
                sprite.size().width(),
                Range.across(sprite.content()),
                middle == null ? null : Range.across(middle),
                Range.across(bounds),
                tiled == null ? null : Range.across(tiled));
        List<Part> rows = cut(
                sprite.size().height(),
                Range.down(sprite.content()),
                middle == null ? null : Range.down(middle),
                Range.down(bounds),
                tiled == null ? null : Range.down(tiled));
        List<Patch> patches = new ArrayList<>();
        for (Part row : rows) {
            for (Part column : columns) {
                Rect source = sprite.sourceOf(column.image.by(row.image));
                Rect whole = onPixels(Range.across(source), Range.across(sprite.source()), asset.width())
                        .by(onPixels(Range.down(source), Range.down(sprite.source()), asset.height()));
                patches.add(new Patch(whole, sprite.orientation(), column.copy.by(row.copy), column.area.by(row.area)));
            }
        }
        return List.copyOf(patches);
    }

    private static List<Part> cut(
            double size, Range content, @Nullable Range middle, Range bounds, @Nullable Range tiled) {
        Stream<Part> parts = middle == null
                ? Stream.of(new Part(new Range(0, size), bounds, tiled == null ? bounds : tiled))
                : thirds(size, middle, bounds, tiled != null);
        return parts.flatMap(part -> part.trimmed(content)).toList();
    }

    /** The caps keep their size while both fit, and shrink alike when they do not. */
    private static Stream<Part> thirds(double size, Range middle, Range bounds, boolean repeats) {
        double caps = size - middle.length();
        double scale = caps > bounds.length() ? bounds.length() / caps : 1;
        Range between = new Range(bounds.from + scale * middle.from, bounds.to - scale * (size - middle.to));
        Range copy = repeats && middle.length() > 0 ? new Range(between.from, between.from + middle.length()) : between;
        return Stream.of(
                new Part(new Range(0, middle.from), new Range(bounds.from, between.from)),
                new Part(middle, copy, between),
                new Part(new Range(middle.to, size), new Range(between.to, bounds.to)));
    }

    /** At least one whole pixel, and none from outside the image. All are shares of the bitmap's side. */
    private static Range onPixels(Range part, Range image, int side) {
        double first = Math.min(side - 1, Math.rint(image.from * side));
        double last = Math.max(first + 1, Math.rint(image.to * side));
        double from = Math.max(first, Math.min(last - 1, Math.rint(part.from * side)));
        double to = Math.max(from + 1, Math.min(last, Math.rint(part.to * side)));
        return new Range(from / side, to / side);
    }
}

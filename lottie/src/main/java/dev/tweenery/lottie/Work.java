package dev.tweenery.lottie;

/** The most that a frame can have to do for a part of a file. It is refused as soon as it passes a limit. */
final class Work {
    /** All the outlines of one layer are held at once, so they bound the memory of a frame. */
    private static final int MOST_IN_A_LAYER = 250_000;

    private long elements;
    private long vertices;

    /** The vertices of the outlines so far, which each later paint or modifier goes over again. */
    private long outlines;

    /** How deep groups and repeaters nest. */
    private int height;

    /** Puts all so far inside a group or a repeater. */
    void nest(Json place) {
        Reading.checkDepth(++height, "groups and repeaters", place);
    }

    void add(long moreElements, long moreVertices, Json place) {
        elements += moreElements;
        vertices += moreVertices;
        if (elements > Lottie.MAX_ELEMENTS) {
            throw place.error("with its precomps and repeaters, the file has more than the limit of "
                    + Lottie.MAX_ELEMENTS + " layers, shapes and characters");
        }
        if (vertices > Lottie.MAX_VERTICES) {
            throw place.error("with its precomps and repeaters, the file has more than the limit of "
                    + Lottie.MAX_VERTICES + " path vertices");
        }
    }

    void add(Work part, Json place) {
        outlines += part.outlines;
        height = Math.max(height, part.height);
        add(part.elements, part.vertices, place);
    }

    void addOutline(long count, Json place) {
        outlines += count;
        add(1, count, place);
    }

    void addPass(Json place) {
        add(1, outlines, place);
    }

    void repeat(int copies, Json place) {
        nest(place);
        int more = Math.max(0, copies - 1);
        outlines += outlines * more;
        add(elements * more + copies + 1, vertices * more, place);
    }

    void checkLayer(Json place) {
        if (outlines > MOST_IN_A_LAYER) {
            throw place.error(
                    "with its repeaters, the layer has more than the limit of " + MOST_IN_A_LAYER + " path vertices");
        }
    }

    long vertices() {
        return vertices;
    }
}

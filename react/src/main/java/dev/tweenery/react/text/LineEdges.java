package dev.tweenery.react.text;

/** Where the characters of one line are. Spaces that hang past a break are not among them. */
public final class LineEdges {
    private final int start;
    private final double left;
    /** For each character its leading edge, and then its trailing one. */
    private final double[] edges;

    LineEdges(int start, double left, double[] edges) {
        this.start = start;
        this.left = left;
        this.edges = edges;
    }

    /** The index of its first character in the paragraph. */
    public int start() {
        return start;
    }

    /** The index after its last character. */
    public int end() {
        return start + edges.length / 2;
    }

    /** Where it begins, also if it is empty. */
    public double left() {
        return left;
    }

    /** The side of a character that is read first: the right one in right-to-left text. */
    public double leading(int index) {
        return edges[2 * (index - start)];
    }

    /** The other side of a character. */
    public double trailing(int index) {
        return edges[2 * (index - start) + 1];
    }
}

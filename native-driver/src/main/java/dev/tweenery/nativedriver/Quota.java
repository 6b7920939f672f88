package dev.tweenery.nativedriver;

/** Bounds how many of one thing a script can make the driver hold, and the size of their configs together. */
final class Quota {
    private static final int MAX_SIZE = 4_000_000;

    private final String things;
    private final int limit;
    private int count;
    private int size;

    Quota(String things, int limit) {
        this.things = things;
        this.limit = limit;
    }

    static void requireAtMost(int limit, int count, String things) {
        if (count > limit) {
            throw new IllegalArgumentException("there may be at most " + limit + " " + things + " at a time");
        }
    }

    /** Refuses unless there is room for so many more, of so much more size. */
    void require(int more, int moreSize) {
        requireAtMost(limit, count + more, things);
        if (size + moreSize > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "the configs of all " + things + " may hold at most the size of " + MAX_SIZE + " numbers");
        }
    }

    /** Counts more, or with negative numbers fewer. */
    void add(int more, int moreSize) {
        require(more, moreSize);
        count += more;
        size += moreSize;
    }
}

package dev.tweenery.motion.batch;

/** Where a rider can be. */
abstract class Seating {
    /** Frees a seat. */
    abstract void remove(int seat);

    static void call(Rider rider, long now) {
        try {
            rider.due(now);
        } catch (Throwable error) {
            rider.fail(error);
        }
    }
}

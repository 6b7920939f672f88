package dev.tweenery.engine.plan;

import org.jspecify.annotations.Nullable;

/** Something that can have a place in a bucket. */
abstract class Entry {
    static final int NOWHERE = -1;

    /** Its bucket, or its last one: under G1, storing a reference in an old object costs more than the rest of joining. */
    private @Nullable Bucket bucket;

    int position = NOWHERE;

    final @Nullable Bucket bucket() {
        return position == NOWHERE ? null : bucket;
    }

    final void enter(Bucket next, int place) {
        if (bucket != next) {
            bucket = next;
        }
        position = place;
    }

    final void leaveBucket() {
        if (bucket != null && position != NOWHERE) {
            bucket.remove(position);
            position = NOWHERE;
        }
    }
}

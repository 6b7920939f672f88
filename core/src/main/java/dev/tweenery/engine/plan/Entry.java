package dev.tweenery.engine.plan;

import org.jspecify.annotations.Nullable;

/** Something that can have a place in a bucket. */
abstract class Entry {
    @Nullable
    Bucket bucket;

    int position;

    final void leaveBucket() {
        if (bucket != null) {
            bucket.remove(position);
            bucket = null;
        }
    }
}

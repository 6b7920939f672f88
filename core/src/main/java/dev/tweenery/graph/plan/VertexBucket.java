package dev.tweenery.graph.plan;

import dev.tweenery.frame.FrameScheduler;

/** Vertices that are updated one by one, through their own code. */
final class VertexBucket extends Bucket {
    private final FrameScheduler scheduler;

    VertexBucket(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    void run() {
        for (int i = 0; i < size; i++) {
            try {
                ((Vertex) entries[i]).update();
            } catch (Throwable error) {
                scheduler.report(error);
            }
        }
    }
}

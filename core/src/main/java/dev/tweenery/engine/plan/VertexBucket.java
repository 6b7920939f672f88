package dev.tweenery.engine.plan;

import dev.tweenery.engine.Engine;

/** Vertices that are updated one by one, through their own code. */
final class VertexBucket extends Bucket {
    private final Engine engine;

    VertexBucket(Engine engine) {
        this.engine = engine;
    }

    @Override
    void run() {
        for (int i = 0; i < size; i++) {
            try {
                ((Vertex) entries[i]).update();
            } catch (Throwable error) {
                engine.report(error);
            }
        }
    }
}

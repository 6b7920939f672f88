package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/** Runs a task in the notify phase of each frame in which an update reaches it. */
public final class Watcher extends Vertex {
    private final Runnable task;

    /** Creates a watcher with no edges yet. */
    public Watcher(Plan plan, Runnable task, @Nullable Vertex... inputs) {
        super(plan, inputs);
        this.task = task;
    }

    @Override
    protected Stage stage() {
        return Stage.NOTIFY;
    }

    @Override
    protected void update() {
        task.run();
    }
}

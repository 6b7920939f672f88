package dev.tweenery.nativedriver.recording;

import dev.tweenery.engine.Run;
import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/** One animation of a script, which may go through several of the engine's runs. */
public interface ScriptAnimation {
    /** The node that it moves. */
    Vertex value();

    /** The run that it has now, if any. */
    @Nullable
    Run run();

    /** Whether it would never end by itself. */
    boolean isEndless();
}

package dev.tweenery.nativedriver.recording;

import dev.tweenery.engine.plan.Vertex;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears what one driver does. All but {@link #sent} is called on the frame thread. */
public interface DriverObserver {
    /** An observer of an animator that also wants to hear of each driver made on it. */
    interface Source {
        /** The observer for a new driver. */
        DriverObserver observeDriver();
    }

    /**
     * A call or an event has been sent, and its arguments are good only until this returns.
     *
     * @return a task that is run just before the call is carried out
     */
    Runnable sent(String method, List<?> arguments, @Nullable Object origin);

    /** This frame's operations have run. Any that follow come in the middle of it. */
    void frameBegan();

    /** The call that is being carried out has made a node. */
    void created(int tag, Vertex vertex);

    /** A node has been dropped. */
    void dropped(Vertex vertex);

    /** An animation has been started, or started again. */
    void started(ScriptAnimation animation);

    /** An animation has ended. */
    void ended(ScriptAnimation animation, boolean finished);

    /** The driver is about to end all its animations and drop all its nodes. */
    void closing();
}

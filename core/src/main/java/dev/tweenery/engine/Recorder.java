package dev.tweenery.engine;

import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The service behind the system property {@value #PROPERTY}. The inspector provides it. */
public abstract class Recorder {
    /** The system property that names a file in which to record every clock. It is read once. */
    public static final String PROPERTY = "tweenery.record";

    /** Creates a recorder. */
    protected Recorder() {}

    /** Records a clock that has just been created, given its own scope. Any engine's thread may call this. */
    protected abstract void record(Scope scope);

    static boolean isWanted() {
        return Installed.RECORDER != null;
    }

    static void offer(Scope scope) {
        if (Installed.RECORDER != null) {
            Installed.RECORDER.record(scope);
        }
    }

    private static final class Installed {
        static final @Nullable Recorder RECORDER =
                System.getProperty(PROPERTY, "").isEmpty() ? null : find();

        private static @Nullable Recorder find() {
            Iterator<Recorder> found = ServiceLoader.load(Recorder.class, Recorder.class.getClassLoader())
                    .iterator();
            if (found.hasNext()) {
                return found.next();
            }
            System.err.println("tweenery: nothing is recorded, because " + PROPERTY
                    + " needs dev.tweenery:tweenery-inspector among the dependencies");
            return null;
        }
    }
}

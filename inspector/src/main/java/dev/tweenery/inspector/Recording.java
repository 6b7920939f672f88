package dev.tweenery.inspector;

import dev.tweenery.Animator;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.inspector.capture.Session;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A file that an animator's runs, controllers, graph and frames are being written to, with all others
 * in its window and the operations of any native driver that is made on it from now on. It can be read at any time,
 * also after a crash.
 */
public final class Recording implements Closeable {
    private final Session session;

    private Recording(Session session) {
        this.session = session;
    }

    /** Starts to record, replacing the file. Call this on the animator's thread. */
    public static Recording start(Animator animator, Path file) throws IOException {
        animator.scheduler().checkThread();
        Recording recording = open(file);
        recording.add(animator);
        return recording;
    }

    /** Starts a recording that has no animator yet, replacing the file. Any thread may call this. */
    public static Recording open(Path file) throws IOException {
        return new Recording(Session.open(file, true));
    }

    /** Records one more animator, such as another window's. Call this on that animator's thread. */
    public void add(Animator animator) {
        session.record(HostAnimator.scopeOf(animator));
    }

    /**
     * Ends the recording. Any thread may call this.
     *
     * @throws IOException if a write has failed, which stopped the recording there and disturbed no animation
     */
    @Override
    public void close() throws IOException {
        session.close();
    }
}

package dev.tweenery.swing;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JRootPane;
import javax.swing.Timer;

/**
 * The buffers that a root pane's panels keep between paints. Each is freed within a second of its last use. The root pane
 * has this as a client property for as long as there are any.
 */
final class KeptBuffers implements ActionListener {
    /** A string, so that asking for the property does not load this class. */
    static final String KEY = "dev.tweenery.swing.KeptBuffers";

    private static final int IDLE_MILLIS = 500;

    /** Whether the paint under way is one that only changes of pose have asked for. */
    boolean reusing;

    private final JRootPane root;
    private final Timer timer = new Timer(IDLE_MILLIS, this);
    private final Set<Buffer> used = new HashSet<>();
    private final Set<Buffer> idle = new HashSet<>();

    private KeptBuffers(JRootPane root) {
        this.root = root;
        root.putClientProperty(KEY, this);
        timer.start();
    }

    static void keep(JRootPane root, Buffer buffer) {
        KeptBuffers kept = root.getClientProperty(KEY) instanceof KeptBuffers known ? known : new KeptBuffers(root);
        kept.idle.remove(buffer);
        kept.used.add(buffer);
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        idle.forEach(Buffer::release);
        idle.clear();
        idle.addAll(used);
        used.clear();
        if (idle.isEmpty()) {
            timer.stop();
            root.putClientProperty(KEY, null);
        }
    }
}

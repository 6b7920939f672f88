package dev.tweenery.cli.preview;

import java.nio.file.Path;
import java.util.Set;
import javax.swing.JComponent;

/** What a preview shows. All its methods are called on the event thread. */
interface Content {
    /** The one component that shows it, however often it is loaded. */
    JComponent view();

    /** Reads its files again, and starts from the beginning. */
    void reload();

    /** Whether it has got as far as showing something. */
    boolean hasStarted();

    /** The files that it has read or looked for so far. */
    Set<Path> files();
}

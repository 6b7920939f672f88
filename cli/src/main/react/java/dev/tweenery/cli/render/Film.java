package dev.tweenery.cli.render;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/** What {@code render} takes its frames from. */
public interface Film {
    /** Plays all that happens up to a time, or up to an error. */
    void advanceTo(Duration time);

    /** Whether there has been an error. */
    boolean hasFailed();

    /** Whether nothing more will happen. */
    boolean isAtRest();

    /** The picture now, which the next call reuses. */
    BufferedImage picture();

    /** The files that it has read so far. */
    Set<Path> files();
}

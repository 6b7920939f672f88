package dev.tweenery.cli.output;

import dev.tweenery.Animator;
import dev.tweenery.inspector.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;

/**
 * The one output that appears before it is complete, since a recording of a run that crashes is the most useful kind.
 * It is a draft until the run has shown something, and goes on being written after it has been renamed.
 */
public final class RecordingFile implements Closeable {
    private final OutputFile file;
    private final Recording recording;

    /** Starts to write the file's draft. */
    public RecordingFile(OutputFile file) throws IOException {
        this.file = file;
        recording = Recording.open(file.draft());
        if (Files.size(file.draft()) == 0) {
            close(); // This throws whatever kept the first line from being written.
        }
    }

    /** Records an animator. Call this on its thread. */
    public void add(Animator animator) {
        recording.add(animator);
    }

    /** Puts it in place of any earlier recording, unless it is there already. */
    public void keep() throws IOException {
        try {
            file.commit();
        } catch (IOException failure) {
            throw file.named(failure);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            recording.close();
        } catch (IOException failure) {
            throw file.named(failure);
        }
    }
}

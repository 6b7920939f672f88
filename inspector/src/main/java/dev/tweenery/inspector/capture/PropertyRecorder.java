package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Recorder;
import dev.tweenery.engine.Scope;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Records every animator of the program in the file that the system property names, until the program ends. */
public final class PropertyRecorder extends Recorder {
    private static final String ENDING = ".jsonl";

    private @Nullable Session session;

    /** Opens the file. If that fails it says so, and the program runs unrecorded. */
    public PropertyRecorder() {
        String name = System.getProperty(PROPERTY, "");
        try {
            Session opened = openBeside(name);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> close(opened), "tweenery-recorder-end"));
            session = opened;
        } catch (IOException | InvalidPathException | IllegalStateException error) {
            System.err.println("tweenery: cannot record to " + name + ": " + error);
        }
    }

    @Override
    protected void record(Scope scope) {
        if (session != null) {
            session.record(scope);
        }
    }

    /** A program that starts again after a crash must not wipe out the recording of that crash. */
    private static Session openBeside(String name) throws IOException {
        String stem = name.endsWith(ENDING) ? name.substring(0, name.length() - ENDING.length()) : name;
        for (int attempt = 1; ; attempt++) {
            Path file = Path.of(attempt == 1 ? name : stem + "-" + attempt + ENDING);
            try {
                Session opened = new Session(file, true, StandardOpenOption.CREATE_NEW);
                System.err.println("tweenery: recording to " + file);
                return opened;
            } catch (FileAlreadyExistsException taken) {
                // The next name is tried.
            }
        }
    }

    private static void close(Session opened) {
        try {
            opened.close();
        } catch (IOException error) {
            System.err.println("tweenery: the recording stopped early: " + error);
        }
    }
}

package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.inspector.Recording;
import java.io.IOException;
import java.nio.file.Path;

/** The code in docs/inspector.md. */
final class InspectorSnippets {
    private InspectorSnippets() {}

    static Recording record(Animator animator) throws IOException {
        Recording recording = Recording.start(animator, Path.of("app.jsonl"));
        return recording;
    }
}

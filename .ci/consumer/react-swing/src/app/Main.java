package app;

import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import java.nio.file.Path;
import java.time.Duration;

public final class Main {
    public static void main(String[] arguments) {
        ScriptSource source = ScriptSource.file(Path.of("Slide.jsx"));
        try (ReactRenderer renderer = new ReactRenderer(
                source, 200, 200, 1, root -> root.event("onArrive", values -> System.out.println(values.get(0))))) {
            for (int millis = 0; millis <= 500; millis += 20) {
                renderer.stepTo(Duration.ofMillis(millis));
            }
            renderer.paint();
        }
    }
}

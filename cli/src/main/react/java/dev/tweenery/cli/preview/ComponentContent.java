package dev.tweenery.cli.preview;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactPanel;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;

/** A React Native component in a preview. */
final class ComponentContent implements Content {
    private final ReactPanel panel;
    private boolean failed;

    ComponentContent(Path file, Consumer<String> messages, Consumer<String> errors) {
        panel = new ReactPanel(
                ScriptSource.file(file),
                root -> root.onConsole((level, text) -> messages.accept(text)).onError(error -> {
                    failed |= error.fatal();
                    errors.accept(error.toString());
                }));
    }

    @Override
    public JComponent view() {
        return panel;
    }

    @Override
    public void reload() {
        failed = false;
        panel.root().ifPresent(ReactRoot::reload);
    }

    @Override
    public boolean hasStarted() {
        return !failed && panel.root().filter(ReactRoot::isLoaded).isPresent();
    }

    @Override
    public Set<Path> files() {
        return panel.root().map(ReactRoot::files).orElse(Set.of());
    }
}

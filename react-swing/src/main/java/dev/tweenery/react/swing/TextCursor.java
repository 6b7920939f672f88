package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.view.View;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.awt.event.MouseMotionAdapter;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows the text cursor while the mouse is over a {@code TextInput}, and the panel's own elsewhere. */
final class TextCursor extends MouseMotionAdapter {
    private final Supplier<Optional<ReactRoot>> root;
    private @Nullable Cursor own;
    private boolean shown;

    TextCursor(Supplier<Optional<ReactRoot>> root) {
        this.root = root;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Component panel = event.getComponent();
        boolean overText = root.get()
                .map(running -> running.viewAt(event.getX(), event.getY()))
                .map(View::editableText)
                .isPresent();
        if (overText && !shown) {
            own = panel.isCursorSet() ? panel.getCursor() : null;
            panel.setCursor(Cursor.getPredefinedCursor(Cursor.TEXT_CURSOR));
        } else if (shown && !overText) {
            panel.setCursor(own);
        }
        shown = overText;
    }
}

package dev.tweenery.javafx;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.css.CssMetaData;
import javafx.css.PseudoClass;
import javafx.css.Styleable;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * Is to style sheets what another parent is, so that a node inside it is styled as it would be there. It takes no style
 * itself, draws nothing and lays out nothing.
 */
final class AncestorCopy extends Pane {
    private final Parent original;
    private final List<Observable> inputs;
    private final InvalidationListener onInput = unused -> copy();

    AncestorCopy(Parent original) {
        this.original = original;
        inputs = List.of(
                original.idProperty(),
                original.styleProperty(),
                original.getStyleClass(),
                original.getStylesheets(),
                original.getPseudoClassStates());
        inputs.forEach(input -> input.addListener(onInput));
        setPickOnBounds(false);
        copy();
    }

    void release() {
        inputs.forEach(input -> input.removeListener(onInput));
    }

    @Override
    public String getTypeSelector() {
        return original.getTypeSelector();
    }

    @Override
    public @Nullable String getUserAgentStylesheet() {
        return original instanceof Region region ? region.getUserAgentStylesheet() : null;
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return List.of();
    }

    @Override
    protected void layoutChildren() {
        // A pane would give its child its preferred size.
    }

    private void copy() {
        setId(original.getId());
        setStyle(original.getStyle());
        if (!getStyleClass().equals(original.getStyleClass())) {
            getStyleClass().setAll(original.getStyleClass());
        }
        if (!getStylesheets().equals(original.getStylesheets())) {
            getStylesheets().setAll(original.getStylesheets());
        }
        for (PseudoClass state : List.copyOf(getPseudoClassStates())) {
            pseudoClassStateChanged(state, original.getPseudoClassStates().contains(state));
        }
        original.getPseudoClassStates().forEach(state -> pseudoClassStateChanged(state, true));
    }
}

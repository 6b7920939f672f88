package dev.tweenery.javafx;

import dev.tweenery.graph.NumberNode;
import java.util.function.IntUnaryOperator;
import javafx.css.Styleable;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A colour that a node's style sheets name, read again each time a state comes on. */
final class LookedUpColor implements IntUnaryOperator {
    private final Node node;
    private final String css;
    private @Nullable Color color;
    private boolean known;

    LookedUpColor(Node node, String css, NumberNode state) {
        this.node = node;
        this.css = css;
        state.onChange(() -> known &= state.get() > 0);
    }

    @Override
    public int applyAsInt(int beneath) {
        if (!known) {
            known = true;
            color = lookUp();
        }
        return color == null ? beneath : FxConverters.toRgba(color).toArgb();
    }

    /** JavaFX has no call for this, so a shape that is outside the node's scene inherits its styles. */
    private @Nullable Color lookUp() {
        Rectangle probe = new Rectangle() {
            @Override
            public Styleable getStyleableParent() {
                return node;
            }
        };
        probe.setStyle("-fx-stroke: " + css);
        new Scene(new Group(probe)).getRoot().applyCss();
        return probe.getStroke() instanceof Color found ? found : null;
    }
}

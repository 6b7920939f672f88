package dev.tweenery.javafx;

import dev.tweenery.host.Glides;
import dev.tweenery.host.WindowGlides;
import dev.tweenery.host.WindowGlides.Installed;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Looks at a scene's layout after each pulse, for all its layout transitions. It lives in the scene's properties. */
final class SceneGlides {
    private final Scene scene;
    private final WindowGlides<Node> glides;
    private final ObservableValue<Boolean> showing;
    private final ChangeListener<Boolean> onShowing;
    private final PaneSizes sizes = new PaneSizes();
    private final Runnable beforeLayout = sizes::undo;
    private final Runnable afterLayout = this::afterLayout;

    private SceneGlides(Scene scene) {
        this.scene = scene;
        glides = new WindowGlides<>(new NodeTree(sizes), () -> FxAnimator.of(scene.getWindow()));
        showing = scene.windowProperty().flatMap(Window::showingProperty).orElse(false);
        // A hidden window has no pulses, so what changes meanwhile is first laid out as it is shown again.
        onShowing = (property, was, is) -> glides.reset();
        showing.addListener(onShowing);
        scene.addPreLayoutPulseListener(beforeLayout);
        scene.addPostLayoutPulseListener(afterLayout);
        scene.getProperties().put(SceneGlides.class, this);
    }

    static SceneGlides of(Scene scene) {
        return scene.getProperties().get(SceneGlides.class) instanceof SceneGlides found
                ? found
                : new SceneGlides(scene);
    }

    void add(Installed<Node> transition) {
        glides.add(transition);
    }

    void remove(Installed<Node> transition) {
        glides.remove(transition);
        if (glides.isEmpty()) {
            showing.removeListener(onShowing);
            sizes.undo();
            scene.removePreLayoutPulseListener(beforeLayout);
            scene.removePostLayoutPulseListener(afterLayout);
            scene.getProperties().remove(SceneGlides.class);
        }
    }

    @Nullable
    Glides<Node> childrenOf(Node container) {
        return glides.of(container);
    }

    /** After the whole layout, so that a child which is taken out and put back within one pulse keeps its motion. */
    void afterLayout() {
        if (showing.getValue()) {
            sizes.undo();
            glides.afterLayout();
            sizes.apply();
        }
    }
}

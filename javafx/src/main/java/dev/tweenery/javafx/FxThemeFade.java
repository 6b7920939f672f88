package dev.tweenery.javafx;

import dev.tweenery.host.ThemeFade;
import dev.tweenery.motion.Motion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Cross-fades all of an application's windows from one look to the next. */
public final class FxThemeFade {
    private FxThemeFade() {}

    /** Makes a change, with a short cross-fade. */
    public static void run(Runnable change) {
        run(ThemeFade.DEFAULT_MOTION, change);
    }

    /**
     * Makes a change at once, and fades out a picture of each showing window as it was. The mouse and the keys go to the
     * new look from the start. Another call carries on from what is on the screen. If the change throws, no fade starts.
     *
     * <p>The picture is an unmanaged child of the scene's root, so a window fades if that is a pane, a group or a control.
     */
    public static void run(Motion motion, Runnable change) {
        FxEngine.get();
        Objects.requireNonNull(change, "change");
        ThemeFade fade = new ThemeFade(motion);
        Map<Window, AreaPicture> pictures = new LinkedHashMap<>();
        for (Window window : List.copyOf(Window.getWindows())) {
            Scene scene = window.getScene();
            if (scene != null) {
                pictures.put(
                        window, new AreaPicture(scene.getRoot(), scene.getWidth(), scene.getHeight(), scene.getFill()));
            }
        }
        change.run();
        pictures.forEach((window, picture) -> fadeOut(window, picture, fade));
    }

    private static void fadeOut(Window window, AreaPicture picture, ThemeFade fade) {
        if (window.getProperties().remove(FxThemeFade.class) instanceof Node earlier) {
            SceneTop.remove(earlier); // It is part of this picture.
        }
        if (!window.isShowing() || window.getScene() == null) {
            return;
        }
        Parent root = window.getScene().getRoot();
        root.applyCss(); // A new root that is a control has no skin before this.
        Bounds place = root.sceneToLocal(new BoundingBox(0, 0, picture.getFitWidth(), picture.getFitHeight()));
        if (place == null) {
            return; // The root is scaled to nothing.
        }
        picture.relocate(place.getMinX(), place.getMinY());
        picture.setFitWidth(place.getWidth());
        picture.setFitHeight(place.getHeight());
        SceneTop.add(root, picture, 1);
        window.getProperties().put(FxThemeFade.class, picture);
        fade.start(FxAnimator.of(window), picture::setOpacity, () -> {
            window.getProperties().remove(FxThemeFade.class, picture);
            SceneTop.remove(picture);
        });
    }
}

package dev.tweenery.vector.javafx;

import dev.tweenery.shape.Drawing;
import dev.tweenery.shape.DrawingCache;
import dev.tweenery.shape.raster.Surface;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import javafx.stage.Window;

/**
 * Rasterises a drawing in the layout pass, which comes once in a pulse and after all that has moved. It is unmanaged,
 * so that asking for that pass lays out nothing else.
 */
final class Pixels extends Region {
    private final ImageView view = new ImageView();
    private final DrawingCache cache;
    private final ObservableValue<Boolean> seen;
    private final ObservableValue<Number> density;

    Pixels(Drawing drawing) {
        setManaged(false);
        view.setManaged(false);
        getChildren().add(view);
        ObservableValue<Window> window = sceneProperty().flatMap(Scene::windowProperty);
        density = window.flatMap(Window::renderScaleXProperty).orElse(1);
        // A scene with no window can only be seen in a snapshot.
        seen = both(window.flatMap(Window::showingProperty).orElse(true), visibleWithAncestors(this));
        cache = new DrawingCache(drawing, this::requestLayout);
        density.addListener((value, before, now) -> requestLayout());
        seen.addListener((value, before, now) -> requestLayout());
        localToSceneTransformProperty().addListener(unused -> requestLayout());
        sceneProperty().addListener((value, before, now) -> release());
    }

    Drawing drawing() {
        return cache.drawing();
    }

    @Override
    protected void layoutChildren() {
        Transform scene = getLocalToSceneTransform();
        if (!seen.getValue()) {
            return;
        }
        view.setVisible(getWidth() > 0 && getHeight() > 0);
        view.setFitWidth(getWidth());
        view.setFitHeight(getHeight());
        double scale = density.getValue().doubleValue();
        if (view.isVisible()
                && cache.update(
                        getWidth() * scale * Math.hypot(scene.getMxx(), scene.getMyx()),
                        getHeight() * scale * Math.hypot(scene.getMxy(), scene.getMyy()))) {
            show(cache.surface());
        }
    }

    private void show(Surface surface) {
        int width = surface.width();
        int height = surface.height();
        WritableImage image = (WritableImage) view.getImage();
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            view.setImage(image);
        }
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), surface.pixels(), 0, width);
    }

    private void release() {
        cache.release();
        view.setImage(null);
        requestLayout();
    }

    private static ObservableValue<Boolean> visibleWithAncestors(Node node) {
        return both(
                node.visibleProperty(),
                node.parentProperty().flatMap(Pixels::visibleWithAncestors).orElse(true));
    }

    private static ObservableValue<Boolean> both(ObservableValue<Boolean> first, ObservableValue<Boolean> second) {
        return first.flatMap(holds -> holds ? second : new SimpleBooleanProperty(false));
    }
}

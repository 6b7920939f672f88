package dev.tweenery.javafx;

import java.util.List;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Paint;
import javafx.scene.transform.Scale;

/** A picture of a node in the screen's own pixels, unknown to the mouse, style sheets and screen readers. */
final class AreaPicture extends ImageView {
    /** Pictures a node of a showing window, in an area that begins at its parent's origin. */
    AreaPicture(Node node, double width, double height, Paint fill) {
        double scale = node.getScene().getWindow().getRenderScaleX();
        double across = Math.max(1, Math.ceil(width * scale));
        double down = Math.max(1, Math.ceil(height * scale));
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(fill);
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(0, 0, across, down));
        setImage(node.snapshot(parameters, null));
        setFitWidth(across / scale);
        setFitHeight(down / scale);
        setMouseTransparent(true);
        setAccessibleRole(AccessibleRole.NODE);
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return List.of();
    }
}

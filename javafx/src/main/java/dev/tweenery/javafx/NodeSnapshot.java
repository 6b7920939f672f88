package dev.tweenery.javafx;

import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import javafx.scene.transform.NonInvertibleTransformException;

/**
 * A still copy of how a node looks, made of plain regions, texts, images and shapes. {@link Node#snapshot} will not do in
 * the middle of a list's change, since it first lays out the whole scene, whose other lists have not heard of the change.
 */
final class NodeSnapshot {
    private NodeSnapshot() {}

    /** The node in its own coordinates, without its transforms, opacity and clip. */
    static Group of(Node node) {
        Group copy = new Group();
        copy.setAutoSizeChildren(false);
        copy.setEffect(node.getEffect());
        if (node instanceof Region region) {
            if (region.getBackground() != null || region.getBorder() != null) {
                copy.getChildren().add(surface(region));
            }
        } else if (node instanceof Text text) {
            copy.getChildren().add(text(text));
        } else if (node instanceof ImageView image) {
            copy.getChildren().add(image(image));
        } else if (node instanceof Shape shape) {
            copy.getChildren().add(outline(shape));
        }
        if (node instanceof Parent parent) {
            for (Node child : parent.getChildrenUnmodifiable()) {
                if (child.isVisible()) {
                    copy.getChildren().add(placed(child));
                }
            }
        }
        return copy;
    }

    /** The node in its parent's coordinates, with all that {@link #of} leaves out. */
    private static Node placed(Node node) {
        Node copy = of(node);
        copy.getTransforms().add(node.getLocalToParentTransform().clone());
        copy.setOpacity(node.getOpacity());
        copy.setViewOrder(node.getViewOrder());
        if (node.getClip() instanceof Rectangle clip && clip.getClip() == null) {
            copy.setClip(rectangle(clip));
        } else if (node.getClip() != null) {
            copy.setClip(placed(node.getClip()));
        }
        return copy;
    }

    /** Every cell of a table has such a clip, and JavaFX applies it without a mask. */
    private static Rectangle rectangle(Rectangle clip) {
        Rectangle copy = new Rectangle(clip.getX(), clip.getY(), clip.getWidth(), clip.getHeight());
        copy.setArcWidth(clip.getArcWidth());
        copy.setArcHeight(clip.getArcHeight());
        copy.setFill(clip.getFill());
        copy.getTransforms().add(clip.getLocalToParentTransform().clone());
        return copy;
    }

    private static Region surface(Region region) {
        Region copy = new Region();
        copy.setBackground(region.getBackground());
        copy.setBorder(region.getBorder());
        copy.setShape(region.getShape());
        copy.setScaleShape(region.isScaleShape());
        copy.setCenterShape(region.isCenterShape());
        copy.resize(region.getWidth(), region.getHeight());
        return copy;
    }

    private static Text text(Text text) {
        Text copy = new Text(text.getX(), text.getY(), text.getText());
        copy.setFont(text.getFont());
        copy.setFill(text.getFill());
        copy.setFontSmoothingType(text.getFontSmoothingType());
        copy.setTextOrigin(text.getTextOrigin());
        copy.setBoundsType(text.getBoundsType());
        copy.setTextAlignment(text.getTextAlignment());
        copy.setWrappingWidth(text.getWrappingWidth());
        copy.setLineSpacing(text.getLineSpacing());
        copy.setUnderline(text.isUnderline());
        copy.setStrikethrough(text.isStrikethrough());
        copy.setAccessibleRole(AccessibleRole.NODE);
        // A span of a TextFlow is placed by the flow, whatever its own origin says.
        copy.relocate(text.getLayoutBounds().getMinX(), text.getLayoutBounds().getMinY());
        return copy;
    }

    private static ImageView image(ImageView image) {
        ImageView copy = new ImageView(image.getImage());
        copy.setX(image.getX());
        copy.setY(image.getY());
        copy.setFitWidth(image.getFitWidth());
        copy.setFitHeight(image.getFitHeight());
        copy.setPreserveRatio(image.isPreserveRatio());
        copy.setViewport(image.getViewport());
        copy.setAccessibleRole(AccessibleRole.NODE);
        return copy;
    }

    /** A union is the only way to any shape's outline. It includes the stroke, and is in the scene's coordinates. */
    private static Node outline(Shape shape) {
        try {
            Shape copy = Shape.union(shape, new Path());
            copy.setFill(shape.getFill() == null ? shape.getStroke() : shape.getFill());
            copy.getTransforms().add(shape.getLocalToSceneTransform().createInverse());
            return copy;
        } catch (NonInvertibleTransformException flattened) {
            return new Group();
        }
    }
}

package dev.tweenery.javafx;

import dev.tweenery.host.MutableRect;
import dev.tweenery.host.ViewTree;
import dev.tweenery.transition.Placement;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The scene graph as layout glides see it. A scroll pane's content counts as its child, whatever its skin puts between. */
final class NodeTree implements ViewTree<Node> {
    /** The standard skin has two nodes there. */
    private static final int SKIN_DEPTH = 4;

    private final PaneSizes sizes;

    NodeTree(PaneSizes sizes) {
        this.sizes = sizes;
    }

    @Override
    public @Nullable Node parent(Node node) {
        Parent above = node.getParent();
        for (int i = 0; i < SKIN_DEPTH && above != null; i++, above = above.getParent()) {
            if (above instanceof ScrollPane scroller && node.equals(scroller.getContent())) {
                return scroller;
            }
        }
        return node.getParent();
    }

    @Override
    public Kind kind(Node parent) {
        if (parent instanceof ScrollPane) {
            return Kind.SCROLLER;
        }
        if (parent instanceof SplitPane) {
            return Kind.FRAME;
        }
        return parent instanceof Region ? Kind.LAYOUT : Kind.GROUP;
    }

    @Override
    public int childCount(Node parent) {
        return parent instanceof Parent full ? full.getChildrenUnmodifiable().size() : 0;
    }

    @Override
    public Node child(Node parent, int index) {
        return ((Parent) parent).getChildrenUnmodifiable().get(index);
    }

    @Override
    public boolean isVisible(Node node) {
        return node.isVisible();
    }

    @Override
    public boolean isManaged(Node node) {
        return node.isManaged();
    }

    @Override
    public boolean needsLayout(Node node) {
        return node instanceof Parent parent && parent.isNeedsLayout();
    }

    @Override
    public void measure(Node node, MutableRect into) {
        double x = node.getLayoutX();
        double y = node.getLayoutY();
        Node parent = node instanceof Parent ? parent(node) : node.getParent();
        for (Node skin = node.getParent(); skin != null && !skin.equals(parent); skin = skin.getParent()) {
            x += skin.getLayoutX();
            y += skin.getLayoutY();
        }
        Bounds size = node.getLayoutBounds();
        into.set(x, y, size.getWidth(), size.getHeight());
    }

    @Override
    public boolean isAtEnd(Node node, boolean vertical) {
        if (!(node instanceof ScrollPane scroller) || scroller.getContent() == null) {
            return false;
        }
        Bounds content = scroller.getContent().getLayoutBounds();
        Bounds port = scroller.getViewportBounds();
        double range = vertical ? content.getHeight() - port.getHeight() : content.getWidth() - port.getWidth();
        double left = vertical
                ? (scroller.getVmax() - scroller.getVvalue()) / (scroller.getVmax() - scroller.getVmin())
                : (scroller.getHmax() - scroller.getHvalue()) / (scroller.getHmax() - scroller.getHmin());
        return range <= 0 || left * range < 1;
    }

    @Override
    public void show(Node node, @Nullable Placement glide) {
        NodeOverlay.of(node).glide(glide);
    }

    /** A scroll pane and a group answer at once to the size of what they hold, so only a layout's child is resized. */
    @Override
    public void showBox(Node node, @Nullable Placement box) {
        if (node instanceof Pane pane) {
            Node parent = parent(pane);
            sizes.set(pane, parent != null && kind(parent) == Kind.LAYOUT ? box : null);
        }
    }
}

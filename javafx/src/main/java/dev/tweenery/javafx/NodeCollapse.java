package dev.tweenery.javafx;

import dev.tweenery.host.Collapse;
import dev.tweenery.host.Overlay;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Collapses a node by a margin below zero, which gives its room to its neighbours while it keeps its own size. */
final class NodeCollapse {
    private final Node node;
    private final Overlay overlay;
    private final OpacityMask mask;
    private final InvalidationListener onSize = unused -> update();
    private final @Nullable Margins margins;
    private final @Nullable Insets ownMargin;

    /** The greatest size of a node that takes up spare room, and so would take back what it gives. */
    private final @Nullable DoubleProperty limit;

    private final InvalidationListener onLimit = unused -> limitChanged();
    private double ownLimit;
    private boolean limiting;

    NodeCollapse(Node node, Overlay overlay, OpacityMask mask) {
        this.node = node;
        this.overlay = overlay;
        this.mask = mask;
        margins = marginsOf(node);
        ownMargin = margins == null ? null : margins.get().apply(node);
        limit = limitOf(node, overlay);
        if (node.getLayoutBounds().getWidth() <= 0 || node.getLayoutBounds().getHeight() <= 0) {
            node.applyCss(); // A new control has no size before that.
        }
        if (limit != null) {
            ownLimit = limit.get();
            limit.addListener(onLimit);
        }
        node.layoutBoundsProperty().addListener(onSize);
    }

    void update() {
        Bounds bounds = node.getLayoutBounds();
        double takenX = 0;
        double takenY = 0;
        if (margins != null && node.getParent() instanceof Region parent) {
            Insets own = ownMargin == null ? Insets.EMPTY : ownMargin;
            Insets border = parent.getInsets();
            double roomX = parent.getWidth() - border.getLeft() - border.getRight();
            double roomY = parent.getHeight() - border.getTop() - border.getBottom();
            double width = naturalWidth(bounds.getHeight() > 0 ? bounds.getHeight() : roomY);
            double height = naturalHeight(bounds.getWidth() > 0 ? bounds.getWidth() : roomX);
            double gapX = margins.gapX() + own.getLeft() + own.getRight();
            double gapY = margins.gapY() + own.getTop() + own.getBottom();
            takenX = width - Collapse.asked(width, gapX, overlay.widthShare());
            takenY = height - Collapse.asked(height, gapY, overlay.heightShare());
            margins.set()
                    .accept(
                            node,
                            new Insets(own.getTop(), own.getRight() - takenX, own.getBottom() - takenY, own.getLeft()));
            if (limit != null) {
                boolean vertical = parent instanceof VBox;
                double natural = vertical ? height : width;
                double most = Math.min(vertical ? roomY : roomX, ownLimit < 0 ? Double.MAX_VALUE : ownLimit);
                setLimit(
                        limit,
                        natural
                                + Math.max(0, most - natural)
                                        * (vertical ? overlay.heightShare() : overlay.widthShare()));
            }
        }
        mask.cut(
                edge(bounds.getMinX(), bounds.getWidth(), takenX, overlay.widthShare()),
                edge(bounds.getMinY(), bounds.getHeight(), takenY, overlay.heightShare()));
    }

    void remove() {
        node.layoutBoundsProperty().removeListener(onSize);
        mask.cut(OpacityMask.REACH, OpacityMask.REACH);
        if (margins != null) {
            margins.set().accept(node, ownMargin);
        }
        if (limit != null) {
            limit.removeListener(onLimit);
            setLimit(limit, ownLimit);
        }
    }

    /** What CSS or the application writes meanwhile is the node's own limit. */
    private void limitChanged() {
        double present = Objects.requireNonNull(limit).get();
        if (!limiting) {
            ownLimit = present;
            update();
        }
    }

    private void setLimit(DoubleProperty property, double value) {
        if (!property.isBound()) {
            limiting = true;
            try {
                property.set(value);
            } finally {
                limiting = false;
            }
        }
    }

    private static double edge(double start, double size, double taken, double share) {
        return share == 1 ? OpacityMask.REACH : start + Collapse.shown(size - taken, size, share);
    }

    private double naturalWidth(double height) {
        double other = node.getContentBias() == Orientation.VERTICAL ? height : -1;
        double most = limit == null ? node.maxWidth(other) : Double.MAX_VALUE;
        return Math.max(node.minWidth(other), Math.min(node.prefWidth(other), most));
    }

    private double naturalHeight(double width) {
        double other = node.getContentBias() == Orientation.HORIZONTAL ? width : -1;
        double most = limit == null ? node.maxHeight(other) : Double.MAX_VALUE;
        return Math.max(node.minHeight(other), Math.min(node.prefHeight(other), most));
    }

    private static @Nullable DoubleProperty limitOf(Node node, Overlay overlay) {
        DoubleProperty limit = null;
        if (node instanceof Region region) {
            if (node.getParent() instanceof VBox && overlay.heightShare() < 1 && grows(VBox.getVgrow(node))) {
                limit = region.maxHeightProperty();
            } else if (node.getParent() instanceof HBox && overlay.widthShare() < 1 && grows(HBox.getHgrow(node))) {
                limit = region.maxWidthProperty();
            }
        }
        return limit == null || limit.isBound() || limit.get() == Region.USE_PREF_SIZE ? null : limit;
    }

    private static boolean grows(@Nullable Priority priority) {
        return priority != null && priority != Priority.NEVER;
    }

    /** Null where the pane's layout gives a child's room to nobody. */
    private static @Nullable Margins marginsOf(Node node) {
        Parent parent = node.getParent();
        if (parent instanceof VBox column) {
            return new Margins(VBox::getMargin, VBox::setMargin, 0, column.getSpacing());
        }
        if (parent instanceof HBox row) {
            return new Margins(HBox::getMargin, HBox::setMargin, row.getSpacing(), 0);
        }
        if (parent instanceof FlowPane flow) {
            boolean across = flow.getOrientation() == Orientation.HORIZONTAL;
            return new Margins(
                    FlowPane::getMargin, FlowPane::setMargin, across ? flow.getHgap() : 0, across ? 0 : flow.getVgap());
        }
        if (parent instanceof GridPane) {
            return new Margins(GridPane::getMargin, GridPane::setMargin, 0, 0); // An empty row keeps its gap.
        }
        if (parent instanceof BorderPane border && border.getCenter() != node) {
            return new Margins(BorderPane::getMargin, BorderPane::setMargin, 0, 0);
        }
        return null;
    }

    private record Margins(
            Function<Node, @Nullable Insets> get, BiConsumer<Node, @Nullable Insets> set, double gapX, double gapY) {}
}

package dev.tweenery.javafx;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ScrollEvent;

/** The axis along which the cells of a list, a table or a tree follow each other. */
final class CellAxis extends ScrollAxis {
    /** JavaFX counts a line as no more than this share of a page. */
    private static final double LONGEST_LINE = 1 / 8.0;

    private final VirtualFlow<?> flow;
    private double position;
    private int firstIndex;
    private double firstStart;

    CellAxis(VirtualFlow<?> flow) {
        super(flow, flow.isVertical());
        this.flow = flow;
    }

    @Override
    double distance(ScrollEvent event) {
        if (!flow.isVertical()) {
            return -(Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY()) ? event.getDeltaX() : event.getDeltaY());
        }
        return -switch (event.getTextDeltaYUnits()) {
            case PAGES -> event.getTextDeltaY() * flow.getHeight();
            case LINES -> event.getTextDeltaY() * Math.min(averageCell(), flow.getHeight() * LONGEST_LINE);
            case NONE -> event.getDeltaY();
        };
    }

    @Override
    double room(double sign) {
        IndexedCell<?> first = flow.getFirstVisibleCell();
        IndexedCell<?> last = flow.getLastVisibleCell();
        if (first == null || last == null) {
            return 0;
        }
        boolean fits = first.getIndex() == 0
                && start(first) >= 0
                && last.getIndex() == flow.getCellCount() - 1
                && start(last) + length(last) <= (flow.isVertical() ? flow.getHeight() : flow.getWidth())
                && flow.getChildrenUnmodifiable().stream().noneMatch(this::isOwnVisibleBar);
        return fits || (sign < 0 ? flow.getPosition() <= 0 : flow.getPosition() >= 1) ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    void move(double pixels) {
        flow.scrollPixels(pixels);
        claim();
    }

    @Override
    void claim() {
        position = flow.getPosition();
        IndexedCell<?> first = flow.getFirstVisibleCell();
        firstIndex = first == null ? -1 : first.getIndex();
        firstStart = first == null ? 0 : start(first);
    }

    /** The position also changes as the flow improves its guess at its length, so the cells have the last word. */
    @Override
    boolean hasStrayed() {
        if (flow.getPosition() == position) {
            return false;
        }
        flow.layout();
        IndexedCell<?> marked = flow.getVisibleCell(firstIndex);
        return marked == null || Math.abs(start(marked) - firstStart) > 1;
    }

    private boolean isOwnVisibleBar(Node child) {
        return child instanceof ScrollBar bar
                && bar.isVisible()
                && (bar.getOrientation() == Orientation.VERTICAL) == flow.isVertical();
    }

    private double averageCell() {
        IndexedCell<?> first = flow.getFirstVisibleCell();
        IndexedCell<?> last = flow.getLastVisibleCell();
        return first == null || last == null
                ? 0
                : (start(last) + length(last) - start(first)) / (last.getIndex() - first.getIndex() + 1);
    }

    private double start(IndexedCell<?> cell) {
        return flow.isVertical() ? cell.getLayoutY() : cell.getLayoutX();
    }

    private double length(IndexedCell<?> cell) {
        return flow.isVertical() ? cell.getHeight() : cell.getWidth();
    }
}

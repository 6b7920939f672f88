package dev.tweenery.javafx;

import dev.tweenery.Animator;
import dev.tweenery.host.ModalModel;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The scrim of a sheet or a dialog, which fills a pane and holds the content. */
final class ModalLayer extends Region {
    final ModalModel model;
    final ModalFocus focus = new ModalFocus(this);

    private final Pane over;
    private final Node content;
    private final boolean fullWidth;
    private final Rectangle scrim = new Rectangle();
    private final Rectangle clip = new Rectangle();
    private final StackPane surface = new StackPane();
    private final InvalidationListener onResize = unused -> fill();
    private boolean added;

    ModalLayer(Pane over, Node content, @Nullable Edge edge, Motion motion) {
        this.over = over;
        this.content = content;
        fullWidth = edge == Edge.TOP || edge == Edge.BOTTOM;
        model = new ModalModel(new View(), edge, false, motion);
        getChildren().addAll(scrim, surface);
        scrim.setMouseTransparent(true);
        surface.setAccessibleRole(AccessibleRole.DIALOG);
        setManaged(false);
        setClip(clip);
        setPickOnBounds(false);
        // A leaving sheet's content takes no input, so this takes the press that catches it.
        Rectangle catcher = new Rectangle(0, 0, Color.TRANSPARENT);
        if (edge != null) {
            catcher.widthProperty().bind(surface.widthProperty());
            catcher.heightProperty().bind(surface.heightProperty());
            catcher.translateXProperty().bind(surface.translateXProperty());
            catcher.translateYProperty().bind(surface.translateYProperty());
            getChildren().add(1, catcher);
            FxDrag.attach(this, model.drag());
        }
        addEventFilter(MouseEvent.ANY, this::watchMouse);
        addEventHandler(InputEvent.ANY, this::absorb);
        parentProperty().addListener((property, was, parent) -> {
            if (added && parent == null) {
                // Later, because the pane's children are in the middle of a change.
                Platform.runLater(() -> {
                    if (getParent() == null) {
                        model.closeAtOnce();
                    }
                });
            }
        });
    }

    @Override
    protected void layoutChildren() {
        double width = surface.prefWidth(-1);
        model.layOut(getWidth(), getHeight(), width, surface.prefHeight(fullWidth ? getWidth() : width));
        if (surface.getContentBias() == Orientation.HORIZONTAL && !fullWidth && model.width() < width) {
            model.layOut(getWidth(), getHeight(), width, surface.prefHeight(model.width()));
        }
        scrim.setWidth(getWidth());
        scrim.setHeight(getHeight());
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        surface.resize(model.width(), model.height());
        place();
    }

    private void fill() {
        resize(over.getWidth(), over.getHeight());
    }

    private void place() {
        surface.setTranslateX(snapPositionX(model.x()));
        surface.setTranslateY(snapPositionY(model.y()));
        surface.setOpacity(model.opacity());
        surface.setScaleX(model.scale());
        surface.setScaleY(model.scale());
    }

    private void watchMouse(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            model.pressed(event.getX(), event.getY());
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            model.released(event.getX(), event.getY());
        }
    }

    /** What the content leaves goes no further, to the handlers of the pane behind. */
    private void absorb(InputEvent event) {
        if (event instanceof KeyEvent key) {
            focus.takeKey(key);
        }
        event.consume();
    }

    private final class View implements Reveal.View {
        @Override
        public Animator animator() {
            return FxAnimator.of(ModalLayer.this);
        }

        @Override
        public boolean isSeen() {
            return Nodes.isShowing(ModalLayer.this);
        }

        @Override
        public void add() {
            added = true;
            surface.getChildren().setAll(content);
            surface.setStyle("");
            surface.setAccessibleText(content.getAccessibleText());
            over.getChildren().add(ModalLayer.this);
            over.widthProperty().addListener(onResize);
            over.heightProperty().addListener(onResize);
            fill();
            applyCss();
            // Content with a background of its own may have round corners.
            if (!(content instanceof Region region && region.getBackground() != null)) {
                // JavaFX loads its theme, which has this colour, along with the first control.
                Button unused = new Button();
                surface.setStyle("-fx-background-color: -fx-background");
            }
            layout();
        }

        @Override
        public void setOpen(boolean open) {
            setPickOnBounds(open);
            surface.setMouseTransparent(!open);
            if (open) {
                FlightLayer.lowerIn(over);
                toFront();
            }
            focus.refresh();
        }

        @Override
        public void show(double progress) {
            scrim.setOpacity(progress * ModalModel.SCRIM_OPACITY);
            place();
        }

        @Override
        public void remove() {
            added = false;
            over.widthProperty().removeListener(onResize);
            over.heightProperty().removeListener(onResize);
            over.getChildren().remove(ModalLayer.this);
        }
    }
}

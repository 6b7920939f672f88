package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.TabSwitch;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Look;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Animates a tab pane's content whenever another tab is selected. The tabs keep their content, the new one is live from
 * the start, and the old one leaves as a picture. Installing one replaces any that the pane has.
 */
public final class FxTabTransition implements Subscription {
    private final TabPane pane;
    private final TabSwitch<Node> pages;
    private final Map<Node, AreaPicture> pictures = new HashMap<>();
    private final ObservableValue<@Nullable Tab> selection;
    private final ChangeListener<@Nullable Tab> onSelection = (property, was, is) -> selectionChanged(was);
    private final Runnable beforeLayout = this::beforeLayout;
    private @Nullable Scene scene;
    private final ChangeListener<@Nullable Scene> onScene = (property, was, is) -> follow(is);

    /** What the user saw last, from a change of selection until the next pulse. */
    private @Nullable Departure departure;

    private @Nullable Node entering;
    private @Nullable Look enteringLook;
    private int shownIndex;

    private record Departure(Tab tab, Node content, AreaPicture picture) {}

    private FxTabTransition(TabPane pane, Motion motion, double distance) {
        FxEngine.get();
        this.pane = Objects.requireNonNull(pane, "pane");
        pages = new TabSwitch<>(initial -> FxAnimator.value(pane, initial), motion, distance, new Pages());
        if (pane.getProperties().put(FxTabTransition.class, this) instanceof FxTabTransition old) {
            old.close();
        }
        selection = pane.selectionModelProperty().flatMap(SelectionModel::selectedItemProperty);
        selection.addListener(onSelection);
        pane.sceneProperty().addListener(onScene);
        follow(pane.getScene());
    }

    /** Makes the content slide in the direction of the change, on a smooth spring. */
    public static FxTabTransition install(TabPane pane) {
        return install(pane, TabSwitch.DEFAULT_MOTION);
    }

    /** Makes the content fade and slide a short way in the direction of the change, along the row or column of tabs. */
    public static FxTabTransition install(TabPane pane, Motion motion) {
        return new FxTabTransition(pane, motion, TabSwitch.SLIDE);
    }

    /** Makes the content fade where it is. */
    public static FxTabTransition installFading(TabPane pane, Motion motion) {
        return new FxTabTransition(pane, motion, 0);
    }

    /** Ends any change, and leaves the pane as it was. */
    @Override
    public void close() {
        pane.getProperties().remove(FxTabTransition.class, this);
        selection.removeListener(onSelection);
        pane.sceneProperty().removeListener(onScene);
        follow(null);
    }

    private void follow(@Nullable Scene next) {
        if (scene != null) {
            scene.removePreLayoutPulseListener(beforeLayout);
        }
        scene = next;
        departure = null;
        pages.finish();
        shownIndex = pane.getTabs().indexOf(selection.getValue());
        if (next != null) {
            next.addPreLayoutPulseListener(beforeLayout);
        }
    }

    /** The picture is taken now, because a closed tab's content is about to lose its scene and its styles. */
    private void selectionChanged(@Nullable Tab old) {
        Node content = old == null ? null : old.getContent();
        if (departure == null && old != null && content != null && content.getScene() != null) {
            Parent area = content.getParent();
            if (area != null && Nodes.isShowing(pane)) {
                departure = new Departure(old, content, picture(content, area));
                Platform.requestNextPulse();
            }
        }
    }

    /** The skin has hidden the old tab's area by now, and JavaFX does not bring a hidden node's drawing up to date. */
    private AreaPicture picture(Node content, Parent area) {
        if (content.equals(entering)) {
            NodeOverlay.of(content).withdraw(enteringLook);
        }
        boolean visible = area.isVisible();
        area.setVisible(true);
        AreaPicture picture = new AreaPicture(
                content,
                area.getLayoutBounds().getWidth(),
                area.getLayoutBounds().getHeight(),
                Color.TRANSPARENT);
        area.setVisible(visible);
        picture.setNodeOrientation(NodeOrientation.INHERIT);
        return picture;
    }

    /** By now the selection has settled, and an application that fills its tabs on demand has done so. */
    private void beforeLayout() {
        Departure old = departure;
        departure = null;
        int oldIndex = shownIndex;
        Tab tab = selection.getValue();
        shownIndex = pane.getTabs().indexOf(tab);
        Node next = tab == null ? null : tab.getContent();
        if (old != null && next != null && next.getParent() != null) {
            if (!next.equals(old.content())) {
                start(old, oldIndex, next);
            }
        } else if (pages.isMoving() && !Objects.equals(next, entering)) {
            pages.finish();
        }
    }

    private void start(Departure old, int oldIndex, Node next) {
        pictures.values().forEach(SceneTop::remove);
        pictures.remove(next);
        pictures.put(old.content(), old.picture());
        pictures.values().forEach(picture -> SceneTop.add(next.getParent(), picture, 0));
        // From right to left, JavaFX mirrors the slide along with all else.
        int sign = TabSwitch.isForward(pane.getTabs().indexOf(old.tab()), oldIndex, shownIndex) ? 1 : -1;
        boolean column = pane.getSide() != null && pane.getSide().isVertical();
        pages.change(old.content(), next, column ? 0 : sign, column ? sign : 0);
    }

    private final class Pages implements TabSwitch.Host<Node> {
        @Override
        public void show(Node content, Look look, boolean leaving) {
            AreaPicture picture = pictures.get(content);
            if (picture == null) {
                entering = content;
                enteringLook = look;
                NodeOverlay.of(content).present(look, false);
            } else {
                NodeOverlay.of(content).withdraw(look);
                picture.setOpacity(look.opacity());
                picture.setTranslateX(look.translateX(picture.getFitWidth()));
                picture.setTranslateY(look.translateY(picture.getFitHeight()));
            }
        }

        @Override
        public void withdraw(Node content, Look look) {
            NodeOverlay.of(content).withdraw(look);
            AreaPicture picture = pictures.remove(content);
            if (picture != null) {
                SceneTop.remove(picture);
            }
            if (content.equals(entering)) {
                entering = null;
                enteringLook = null;
            }
        }
    }
}

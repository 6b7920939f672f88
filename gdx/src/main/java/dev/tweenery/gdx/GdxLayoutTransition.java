package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.SplitPane;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import dev.tweenery.engine.Lifetime;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Rect;
import dev.tweenery.host.Glides;
import dev.tweenery.host.WindowGlides.Installed;
import dev.tweenery.motion.Motion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the children of a {@code Table} or any other {@link WidgetGroup} glide to wherever its layout puts them, and with
 * them whatever its change of size moves. A glide is applied only while the stage draws or hit-tests, so x and y stay the
 * layout's. Children take a new size at once, and the background and clip of a table that it resizes glide. A resize of the stage, a drag of a divider and a size that is being animated
 * are followed at once.
 */
public final class GdxLayoutTransition implements Subscription {
    final Installed<Actor> installed;

    private final WidgetGroup group;
    private final Link link = new Link();
    private final Lifetime lifetime;
    private @Nullable StageGlides stageGlides;

    private GdxLayoutTransition(WidgetGroup group, Motion motion) {
        this.group = group;
        installed = new Installed<>(group, motion, false);
        ActorTracker tracker = ActorTracker.of(group);
        of(group).ifPresent(GdxLayoutTransition::close);
        lifetime = new Lifetime(tracker.scope(), true, link);
        stayAttached();
        lifetime.begin();
        tracker.locateBeforeDrawing();
    }

    /** Animates a group's layout on a smooth spring. */
    public static GdxLayoutTransition install(WidgetGroup group) {
        return install(group, Glides.DEFAULT_MOTION);
    }

    /**
     * Animates each change of a group's layout after it has next been drawn, in place of any transition that it has.
     *
     * @throws IllegalArgumentException for a scroll pane or a split pane, whose children the user moves
     */
    public static GdxLayoutTransition install(WidgetGroup group, Motion motion) {
        if (group instanceof ScrollPane || group instanceof SplitPane) {
            throw new IllegalArgumentException(
                    "the children of a " + group.getClass().getName()
                            + " must keep up with the pointer; install the transition on a table inside it");
        }
        return new GdxLayoutTransition(group, motion);
    }

    /** The transition that a group has, if any. */
    public static Optional<GdxLayoutTransition> of(WidgetGroup group) {
        return Optional.ofNullable(Attachment.find(group, Link.class)).map(Link::transition);
    }

    /** Ends a child's glide, and makes it go straight to its place in the next drawing, as a dragged one should. */
    public void skip(Actor child) {
        Glides<Actor> glides = glides();
        if (glides != null) {
            glides.skip(child);
        }
    }

    /** Makes a child glide to its place from where it was dropped, given as the x and y that it would have there. */
    public void glideFrom(Actor child, float x, float y) {
        Glides<Actor> glides = glides();
        Rect place = glides == null ? null : glides.placeOf(child);
        if (glides != null && place != null) {
            float top = y + child.getHeight() - group.getHeight();
            glides.glideFrom(child, x - place.left(), top - place.top(), installed.motion());
        }
    }

    /** Stops, and leaves every child where its layout put it. */
    @Override
    public void close() {
        lifetime.close();
    }

    /** A game rebuilds a table with {@code clear()}, which takes the listeners too. */
    void stayAttached() {
        group.addListener(link);
    }

    /** Forgets a child that has collapsed to nothing. */
    void drop(Actor child) {
        Glides<Actor> glides = glides();
        if (glides != null) {
            glides.drop(child);
        }
    }

    private @Nullable Glides<Actor> glides() {
        RenderThread.current().engine().checkThread();
        return stageGlides == null ? null : stageGlides.childrenOf(group);
    }

    private final class Link implements Attachment, Lifetime.Listener {
        GdxLayoutTransition transition() {
            return GdxLayoutTransition.this;
        }

        @Override
        public void wake() {
            Stage stage = group.getStage();
            if (stage != null) {
                stageGlides = StageDriver.of(stage).overlays().glides(stage);
                stageGlides.add(transition());
            }
        }

        @Override
        public void sleep() {
            StageGlides last = stageGlides;
            stageGlides = null;
            stayAttached();
            if (last != null) {
                last.remove(transition());
            }
        }

        @Override
        public void end() {
            group.removeListener(this);
        }
    }
}

package dev.tweenery.cli.demo;

import dev.tweenery.cli.demo.basics.BasicsScene;
import dev.tweenery.cli.demo.mail.MailScene;
import dev.tweenery.cli.demo.scenes.DetailScene;
import dev.tweenery.cli.demo.scenes.GridScene;
import dev.tweenery.cli.demo.scenes.HeaderScene;
import dev.tweenery.cli.demo.scenes.ListScene;
import dev.tweenery.cli.demo.scenes.ShapesScene;
import dev.tweenery.cli.demo.scenes.SheetScene;
import dev.tweenery.cli.demo.scenes.SpringScene;
import dev.tweenery.cli.demo.scenes.SwipeScene;
import dev.tweenery.cli.demo.scenes.TimelineScene;
import java.util.Locale;
import java.util.function.Supplier;
import javax.swing.JComponent;

/** The gallery's scenes, in order. */
public enum Exhibit {
    /** The engine's three models. */
    BASICS(BasicsScene::new, "Click anywhere, also while the ball is in flight."),
    /** The spring playground. */
    SPRING(SpringScene::new, "Tune the spring, or click the plot to give it a new target in mid-flight."),
    /** The reorderable list. */
    LIST(ListScene::new, "Drag a row. The layout is a plain GridBagLayout."),
    /** The card stack. */
    SWIPE(SwipeScene::new, "Throw a card to either side, or catch it on its way."),
    /** The draggable sheet. */
    SHEET(SheetScene::new, "Drag or flick the sheet. It rests at three heights."),
    /** The collapsing header. */
    HEADER(HeaderScene::new, "Scroll with the wheel."),
    /** The staggered grid. */
    GRID(GridScene::new, "Start a ripple, and another before it ends."),
    /** The shared-element detail view. */
    DETAIL(DetailScene::new, "Click a picture, and again to send it back."),
    /** The timeline with its scrubber. */
    TIMELINE(TimelineScene::new, "Drag the slider through the timeline, in either direction."),
    /** A morph, a line that draws itself, and a Lottie animation. */
    SHAPES(ShapesScene::new, "Click the button in mid-morph. Pull the spider down, and let go."),
    /** The mail client. */
    MAIL(
            MailScene::new,
            "A plain Swing application, animated by MailMotion.java. Sort, search, delete, and drag a task.");

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Supplier<JComponent> scene;

    private final String hint;

    Exhibit(Supplier<JComponent> scene, String hint) {
        this.scene = scene;
        this.hint = hint;
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return name().charAt(0) + toString().substring(1);
    }

    String hint() {
        return hint;
    }

    JComponent create() {
        return scene.get();
    }
}

package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The unseen actor through which a stage steps its clock. An action on the root would ask for rendering while idle,
 * and would not hear of the stage's end.
 */
final class StageDriver extends Actor implements Attachment {
    /** As in {@link Stage#act()}, so that a slow frame cannot swallow the start of a run. */
    private static final float LONGEST_FIRST_STEP = 1 / 30f;

    private final RenderThread thread = RenderThread.current();
    private final StageOverlays overlays = new StageOverlays();

    /** Weak, so that an animator or an actor which outlives a disposed stage does not keep it. */
    private final WeakReference<Stage> owner;

    private final GdxAnimator clock;
    private final List<BooleanSupplier> polls = new ArrayList<>();
    private boolean actionBegun;

    private StageDriver(Stage owner) {
        this.owner = new WeakReference<>(owner);
        clock = new GdxAnimator(
                this::attach, (frames, poller) -> thread.engine().windowClock(frames, null));
        poller().clock().setVisible(true);
        setName(Actors.HELPER_NAME);
        setVisible(false);
        setTouchable(Touchable.disabled);
    }

    static StageDriver of(Stage stage) {
        StageDriver driver = Attachment.find(stage.getRoot(), StageDriver.class);
        // Clearing the root's listeners leaves its children.
        for (int i = 0; driver == null && i < stage.getActors().size; i++) {
            driver = stage.getActors().get(i) instanceof StageDriver found ? found : null;
        }
        if (driver == null) {
            driver = new StageDriver(stage);
        }
        driver.thread.engine().checkThread();
        driver.attach();
        return driver;
    }

    /** Refuses any thread but that of the stage's clock, if it has one. */
    static void checkThread(Stage stage) {
        StageDriver driver = Attachment.find(stage.getRoot(), StageDriver.class);
        if (driver != null) {
            driver.thread.engine().checkThread();
        }
    }

    GdxAnimator clock() {
        return clock;
    }

    ActorPoller poller() {
        return clock.poller();
    }

    StageOverlays overlays() {
        return overlays;
    }

    /** Makes the next step count for new runs, as it would for any action, and keeps the steps after the actors' turns. */
    void actionBegun() {
        actionBegun = true;
        toFront();
    }

    /** Calls back before each step until it answers false. Unlike an action, this asks for no rendering. */
    void poll(BooleanSupplier look) {
        polls.add(look);
    }

    @Override
    public void act(float delta) {
        for (int i = polls.size() - 1; i >= 0; i--) {
            if (!polls.get(i).getAsBoolean()) {
                polls.remove(i);
            }
        }
        if (actionBegun) {
            actionBegun = false;
            float counted = Math.min(delta, LONGEST_FIRST_STEP);
            clock.step(delta - counted);
            clock.step(counted);
        } else {
            clock.step(delta);
        }
        // What the callbacks have added to the stage is drawn before it acts.
        thread.runTasks();
        overlays.tidy();
    }

    /** A stage that is cleared looks just like one that is disposed of, so runs end but the animator stays usable. */
    @Override
    protected void setStage(@Nullable Stage stage) {
        Stage left = getStage();
        if (stage == null && left != null) {
            // Before the stage is forgotten, so that callbacks do not add this to children that are being cleared.
            left.getRoot().addListener(this);
            poller().clear(left);
            poller().clock().setShut(true);
            left.addAction(Actions.run(this::attach));
            thread.post(this::stepIfLeft);
        }
        super.setStage(stage);
    }

    /** The stage may never act again, and its actors' scopes need a frame in which to finish leaving. */
    private void stepIfLeft() {
        if (getStage() == null) {
            clock.step(0);
            if (poller().clock().wantsFrame()) {
                attach();
            }
        }
    }

    private void attach() {
        Stage stage = owner.get();
        if (stage != null) {
            stage.getRoot().addListener(this);
            if (getStage() == null) {
                stage.addActor(this);
                poller().clock().setShut(false);
            }
        }
    }
}

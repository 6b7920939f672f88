package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import org.jspecify.annotations.Nullable;

/**
 * The unseen actor through which a stage steps its animator. An action on the root would ask for rendering while idle,
 * and would not hear of the stage's end.
 */
final class StageDriver extends Actor implements Attachment {
    /** As in {@link Stage#act()}, so that a slow frame cannot swallow the start of a run. */
    private static final float LONGEST_FIRST_STEP = 1 / 30f;

    private final Stage home;
    private GdxAnimator clock;
    private boolean actionBegun;

    private StageDriver(Stage home) {
        this.home = home;
        clock = newClock();
        setName("Tweenery");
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
        driver.clock.animator().scheduler().checkThread();
        driver.attach();
        return driver;
    }

    GdxAnimator clock() {
        if (clock.animator().scheduler().isClosed()) {
            clock = newClock();
        }
        return clock;
    }

    /** Makes the next step count for new runs, as it would for any action, rather than show their start. */
    void actionBegun() {
        actionBegun = true;
    }

    @Override
    public void act(float delta) {
        if (actionBegun) {
            actionBegun = false;
            float counted = Math.min(delta, LONGEST_FIRST_STEP);
            clock.step(delta - counted);
            clock.step(counted);
        } else {
            clock.step(delta);
        }
    }

    /** A stage that is cleared looks just like one that is disposed of, so runs end but the animator stays usable. */
    @Override
    protected void setStage(@Nullable Stage stage) {
        if (stage == null && getStage() != null) {
            // Before the stage is forgotten, so that callbacks do not add this to children that are being cleared.
            clock.animator().disposeRuns(target -> true);
            home.getRoot().addListener(this);
            home.addAction(Actions.run(this::attach));
            if (Gdx.app != null) {
                // The stage may never act again, and guests need a frame in which to find that their actors have left.
                Gdx.app.postRunnable(() -> clock.step(0));
            }
        }
        super.setStage(stage);
    }

    private GdxAnimator newClock() {
        GdxAnimator created = new GdxAnimator(this::attach);
        created.animator().disposeEndlessWhen(target -> target instanceof Actor actor && actor.getStage() != home);
        return created;
    }

    private void attach() {
        home.getRoot().addListener(this);
        if (getStage() == null) {
            home.addActor(this);
        }
    }
}

package dev.tweenery.react.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.badlogic.gdx.utils.IntMap;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.keyboard.KeyPress;
import org.jspecify.annotations.Nullable;

/**
 * Hands a stage's keys to a root, and keeps the stage's keyboard focus in step with the root's. It listens to the whole
 * stage, because a key's release must go where its press went, and the focus may have moved in between.
 */
final class StageKeys extends InputListener implements FocusHost {
    /** libGDX repeats characters but not keys. These are seconds. */
    private static final float REPEAT_DELAY = 0.4f;

    private static final float REPEAT_INTERVAL = 0.05f;

    private final Actor actor;
    private final ReactRoot root;
    private final Modifiers modifiers = new Modifiers();
    /** The keys that the root has heard go down, by their codes. */
    private final IntMap<KeyPress> down = new IntMap<>();

    private @Nullable Stage stage;
    private @Nullable Actor formerFocus;
    private @Nullable KeyPress repeating;
    private float untilRepeat;
    private boolean lastPressUsed;
    /** Whether the last key is one that went down before the root had the focus, and is still down. */
    private boolean lastPressForeign;

    StageKeys(Actor actor, ReactRoot root) {
        this.actor = actor;
        this.root = root;
        actor.addListener(new FocusListener() {
            @Override
            public void keyboardFocusChanged(FocusEvent event, Actor target, boolean focused) {
                if (actor.equals(target) && focused != root.hasFocus()) {
                    follow(focused);
                }
            }
        });
        root.setFocusHost(this);
        setStage(actor.getStage());
    }

    void setStage(@Nullable Stage next) {
        if (stage != null) {
            stage.removeCaptureListener(this);
            down.clear();
            repeating = null;
            root.keyCancel();
        }
        stage = next;
        if (next != null) {
            next.addCaptureListener(this);
            if (isFocused() && !root.hasFocus()) {
                root.focus();
            }
            focusChanged();
        }
    }

    /** Repeats the key that is held. A long frame gives one repeat, not a burst. */
    void act(float seconds) {
        modifiers.poll();
        untilRepeat -= seconds;
        if (repeating != null && untilRepeat <= 0) {
            untilRepeat = REPEAT_INTERVAL;
            root.keyDown(modifiers.with(repeating.key()));
        }
    }

    @Override
    public boolean keyDown(InputEvent event, int code) {
        modifiers.set(code, true);
        repeating = null;
        lastPressUsed = false;
        lastPressForeign = !takesKeys();
        if (!lastPressForeign) {
            KeyPress key = modifiers.with(KeyNames.of(code, modifiers.shift()));
            down.put(code, key);
            lastPressUsed = root.keyDown(key);
            repeating = lastPressUsed ? key : null;
            untilRepeat = REPEAT_DELAY;
        }
        return stopIf(lastPressUsed, event);
    }

    @Override
    public boolean keyUp(InputEvent event, int code) {
        modifiers.set(code, false);
        KeyPress key = down.remove(code);
        lastPressForeign = false;
        if (key != null && key.equals(repeating)) {
            repeating = null;
        }
        return stopIf(key != null && root.keyUp(modifiers.with(key.key())), event);
    }

    @Override
    public boolean keyTyped(InputEvent event, char character) {
        // The key with which the game opened a field is not typed into it.
        boolean typing = !Character.isISOControl(character) && !lastPressForeign && takesKeys();
        return stopIf((typing && root.type(String.valueOf(character))) || lastPressUsed, event);
    }

    @Override
    public void focusChanged() {
        if (stage == null || root.hasFocus() == isFocused()) {
            return;
        }
        if (root.hasFocus()) {
            formerFocus = stage.getKeyboardFocus();
            stage.setKeyboardFocus(actor);
        } else {
            Actor former = formerFocus;
            formerFocus = null;
            stage.setKeyboardFocus(former != null && stage.equals(former.getStage()) ? former : null);
        }
    }

    /** The stage is in the middle of moving its focus, and must not be told to move it again. */
    private void follow(boolean focused) {
        Stage moving = stage;
        stage = null;
        formerFocus = null;
        try {
            if (focused) {
                root.focus();
            } else {
                root.blur();
            }
        } finally {
            stage = moving;
        }
    }

    private boolean takesKeys() {
        return isFocused() && actor.ascendantsVisible();
    }

    private boolean isFocused() {
        return stage != null && actor.equals(stage.getKeyboardFocus());
    }

    /** A listener that only handles an event does not keep it from the stage's other listeners. */
    private static boolean stopIf(boolean used, InputEvent event) {
        if (used) {
            event.stop();
        }
        return used;
    }
}

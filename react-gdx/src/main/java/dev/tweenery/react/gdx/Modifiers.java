package dev.tweenery.react.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.IntSet;
import dev.tweenery.react.keyboard.KeyPress;

/**
 * The modifiers that are held at each key. A frame's keys arrive together, and asking libGDX gives the state after the
 * last of them, by when a quick Ctrl+V is over.
 */
final class Modifiers {
    private static final int[] CODES = {
        Keys.SHIFT_LEFT,
        Keys.SHIFT_RIGHT,
        Keys.CONTROL_LEFT,
        Keys.CONTROL_RIGHT,
        Keys.ALT_LEFT,
        Keys.ALT_RIGHT,
        Keys.SYM
    };

    private final IntSet held = new IntSet();

    void set(int code, boolean down) {
        if (down) {
            held.add(code);
        } else {
            held.remove(code);
        }
    }

    /** Between two frames' keys, catches up with those that the stage was not given. */
    void poll() {
        for (int code : CODES) {
            set(code, Gdx.input.isKeyPressed(code));
        }
    }

    boolean shift() {
        return held.contains(Keys.SHIFT_LEFT) || held.contains(Keys.SHIFT_RIGHT);
    }

    KeyPress with(String key) {
        return new KeyPress(
                key,
                shift(),
                held.contains(Keys.CONTROL_LEFT) || held.contains(Keys.CONTROL_RIGHT),
                held.contains(Keys.ALT_LEFT) || held.contains(Keys.ALT_RIGHT),
                held.contains(Keys.SYM));
    }
}

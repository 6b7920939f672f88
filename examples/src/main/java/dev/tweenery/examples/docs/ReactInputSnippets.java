package dev.tweenery.examples.docs;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.gdx.ReactActor;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.KeyPress;
import java.util.Map;

/** The code in the guide to keys, focus and events in React components. */
final class ReactInputSnippets {
    enum PadButton {
        UP,
        DOWN,
        A,
        B
    }

    private ReactInputSnippets() {}

    static void gamepad(ReactRoot root, PadButton button) {
        switch (button) {
            case UP -> root.moveFocus(FocusDirection.UP);
            case DOWN -> root.moveFocus(FocusDirection.DOWN);
            case A -> {
                root.keyDown(KeyPress.of("Enter"));
                root.keyUp(KeyPress.of("Enter"));
            }
            case B -> root.back();
        }
    }

    static void loot(ReactActor hud) {
        hud.send("loot", Map.of("item", "Torch", "count", 2));
    }
}

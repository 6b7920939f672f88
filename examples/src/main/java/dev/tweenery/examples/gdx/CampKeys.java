package dev.tweenery.examples.gdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.ArrayList;
import java.util.List;

/** Moves the focus among a group's buttons with Tab, and presses one with the space bar, which scene2d leaves to the game. */
final class CampKeys extends InputListener {
    @Override
    public boolean keyDown(InputEvent event, int key) {
        Stage stage = event.getStage();
        if (event.isHandled()) {
            return false;
        }
        if (key == Keys.SPACE && stage.getKeyboardFocus() instanceof Button button) {
            button.toggle();
            return true;
        }
        List<Actor> buttons = new ArrayList<>();
        collect(event.getListenerActor(), buttons);
        if (key != Keys.TAB || buttons.isEmpty()) {
            return false;
        }
        int at = buttons.indexOf(stage.getKeyboardFocus());
        int next = UIUtils.shift() ? Math.max(at, 0) - 1 : at + 1;
        focus(buttons.get(Math.floorMod(next, buttons.size())));
        return true;
    }

    private static void focus(Actor button) {
        button.getStage().setKeyboardFocus(button);
        if (button.getParent().getParent() instanceof ScrollPane scroller) {
            scroller.scrollTo(button.getX(), button.getTop(), button.getWidth(), button.getHeight());
        }
    }

    private static void collect(Actor actor, List<Actor> buttons) {
        if (actor instanceof Button) {
            buttons.add(actor);
        } else if (actor instanceof Group group) {
            for (int i = 0; i < group.getChildren().size; i++) {
                collect(group.getChild(i), buttons);
            }
        }
    }
}

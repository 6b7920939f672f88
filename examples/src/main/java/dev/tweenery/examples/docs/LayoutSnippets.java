package dev.tweenery.examples.docs;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import dev.tweenery.gdx.GdxLayoutTransition;
import dev.tweenery.javafx.FxLayoutTransition;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingLayoutTransition;
import javafx.scene.layout.VBox;
import javax.swing.JPanel;

/** The code in the docs on layout transitions. */
final class LayoutSnippets {
    private LayoutSnippets() {}

    static void everywhere(JPanel panel, VBox box, Table table) {
        SwingLayoutTransition.install(panel);
        FxLayoutTransition.install(box);
        GdxLayoutTransition.install(table);
    }

    static void table(Table inventory, Actor sword, Actor shield, Motion motion) {
        GdxLayoutTransition.install(inventory, motion);
        // Later, in another order:
        inventory.clearChildren();
        inventory.add(shield, sword);
    }
}

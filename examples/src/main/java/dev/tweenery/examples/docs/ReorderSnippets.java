package dev.tweenery.examples.docs;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import dev.tweenery.gdx.GdxReorder;
import dev.tweenery.javafx.FxReorder;
import dev.tweenery.swing.SwingReorder;
import java.util.List;
import javafx.scene.layout.VBox;
import javax.swing.JPanel;

/** The code on reordering in the page on gestures. */
final class ReorderSnippets {
    private ReorderSnippets() {}

    static void install(JPanel panel, VBox box, Table table, List<String> tasks) {
        SwingReorder.install(panel, (from, to) -> tasks.add(to, tasks.remove(from)));
        FxReorder.install(box, (from, to) -> tasks.add(to, tasks.remove(from)));
        GdxReorder.install(table, (from, to) -> tasks.add(to, tasks.remove(from)));
    }
}

package dev.tweenery.examples.docs;

import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import dev.tweenery.gdx.GdxModal;
import dev.tweenery.javafx.FxModal;
import dev.tweenery.javafx.FxWindows;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingModal;
import dev.tweenery.swing.SwingProperties;
import dev.tweenery.swing.SwingWindows;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;

/** The code in the guide to sheets, dialogs and windows. */
final class SheetsSnippets {
    private SheetsSnippets() {}

    static void drawer(JFrame frame, JPanel folders, JButton menuButton, MotionPanel page) {
        Modal drawer = SwingModal.sheet(frame, folders, Edge.LEFT);
        menuButton.addActionListener(event -> drawer.open());

        drawer.progress().times(40).bind(page, SwingProperties.TRANSLATE_X);
    }

    static void javafx(Pane root, Node details) {
        FxModal.sheet(root, details, Edge.RIGHT).open();
    }

    static void libgdx(Stage stage, Table inventory, Skin skin) {
        GdxModal.sheet(stage, inventory, Edge.BOTTOM, skin.getDrawable("white")).open();
    }

    static void dialog(JFrame frame, JPanel question, JButton ok) {
        Modal dialog = SwingModal.dialog(frame, question, ok);
        ok.addActionListener(event -> dialog.close());
        dialog.open();
    }

    static void swingWindows(JDialog about, JButton done, JPopupMenu menu) {
        SwingWindows.install(menu);

        about.setUndecorated(true);
        SwingWindows.install(about);
        done.addActionListener(event -> SwingWindows.dispose(about));
        about.setVisible(true);
    }

    static void fxWindows(Window about, Button done) {
        FxWindows.install(about);
        done.setOnAction(event -> FxWindows.hide(about));
    }
}

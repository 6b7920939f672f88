package dev.tweenery.examples.docs;

import dev.tweenery.javafx.FxSharedElement;
import dev.tweenery.javafx.FxTabTransition;
import dev.tweenery.javafx.FxThemeFade;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.CardPanel;
import dev.tweenery.swing.SharedElement;
import dev.tweenery.swing.SwingTabTransition;
import dev.tweenery.swing.SwingThemeFade;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Window;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;

/** The code of docs/navigation.md. */
final class NavigationSnippets {
    private NavigationSnippets() {}

    static void tabs(JTabbedPane tabbedPane, TabPane tabPane) {
        SwingTabTransition.install(tabbedPane);
        FxTabTransition.install(tabPane);
    }

    static void cards(JComponent home, JComponent settings, Motion spring) {
        CardPanel cards = new CardPanel();
        cards.showCard(home);
        cards.showCard(settings, Effect.slideBySize(1, 0), Effect.slideBySize(-1, 0), spring);
    }

    static void swingFlights(JComponent picture, JPanel detail, JComponent placeholder, Motion spring) {
        SharedElement.move(picture, detail, BorderLayout.CENTER, spring);
        SharedElement.swap(picture, placeholder, spring);
    }

    static void fxFlights(Node picture, BorderPane detail, Pane grid, Motion spring) {
        FxSharedElement.move(picture, detail.centerProperty(), spring);
        FxSharedElement.move(picture, grid, 3, spring);
    }

    static void swingTheme(LookAndFeel dark) throws UnsupportedLookAndFeelException {
        SwingThemeFade.run(() -> {
            UIManager.setLookAndFeel(dark);
            for (Window window : Window.getWindows()) {
                SwingUtilities.updateComponentTreeUI(window);
            }
        });
    }

    static void fxTheme(Scene scene) {
        FxThemeFade.run(() -> scene.getStylesheets().setAll("dark.css"));
    }
}

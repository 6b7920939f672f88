package dev.tweenery.examples.docs;

import dev.tweenery.gdx.GdxInteraction;
import dev.tweenery.graph.InputRange;
import dev.tweenery.javafx.FxInteraction;
import dev.tweenery.javafx.FxSmoothScroll;
import dev.tweenery.swing.Interaction;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SmoothScroll;
import dev.tweenery.swing.SwingProperties;
import java.awt.Color;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The code of docs/input.md. */
final class InputSnippets {
    private InputSnippets() {}

    static void swing(JPanel row, JTextField search, JFrame window) {
        Interaction.of(row).background().hover("List.selectionBackground").press(Color.GRAY);
        Interaction.of(search).border().focus(Color.BLUE);
        SmoothScroll.install(window);
    }

    static void javafx(Button send, Scene scene) {
        FxInteraction.of(send).background().hover("-fx-accent");
        FxSmoothScroll.install(scene);
    }

    static void gdx(com.badlogic.gdx.scenes.scene2d.Actor play, com.badlogic.gdx.graphics.Color gold) {
        GdxInteraction.of(play).tint().hover(gold).focus(gold);
    }

    static void numbers(JButton button, MotionPanel wrapper) {
        Interaction states = Interaction.of(button);
        states.hover().interpolate(InputRange.UNIT, 1, 1.05).bind(wrapper, SwingProperties.SCALE);
    }
}

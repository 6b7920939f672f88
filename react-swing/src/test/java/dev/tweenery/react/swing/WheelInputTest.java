package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.view.Clipboard;
import dev.tweenery.react.view.View;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A list with 400 points to scroll, in a scroll pane. */
class WheelInputTest {
    @TempDir
    Path folder;

    private ManualFrameSource frames;
    private ReactRoot root;
    private JPanel panel;
    private JScrollPane pane;
    private long millis = 1000;

    @Test
    void aGestureStaysWithTheListAndTheNextGoesToThePane() throws Exception {
        with("", () -> {
            for (int i = 0; i < 12; i++) {
                wheel(panel, 0, 1, 1);
            }
            assertThat(list().scrollY()).isEqualTo(400);
            assertThat(pane.getVerticalScrollBar().getValue()).isZero();
            millis += 400;
            wheel(panel, 0, 1, 1);
            assertThat(pane.getVerticalScrollBar().getValue()).isPositive();
        });
    }

    @Test
    void aListThatSlidesUnderThePointerDoesNotStealThePanesGesture() throws Exception {
        with("", () -> {
            wheel(pane, 0, 1, 1);
            wheel(panel, 0, 1, 1);
            assertThat(list().scrollY()).isZero();
            millis += 400;
            // This is how macOS reports a notch.
            wheel(panel, 0, 1, 0.1);
            assertThat(list().scrollY()).isEqualTo(48);
        });
    }

    @Test
    void aSwipeTurnsOnePageThoughItsFractionsAddUpToNotches() throws Exception {
        with("horizontal pagingEnabled", () -> {
            for (int i = 0; i < 75; i++) {
                wheel(panel, InputEvent.SHIFT_DOWN_MASK, i % 10 == 0 ? 1 : 0, 0.15 * Math.pow(0.96, i));
            }
            assertThat(list().scrollX()).isEqualTo(200);
        });
    }

    private void with(String props, Runnable test) throws Exception {
        Path file = Files.writeString(folder.resolve("App.jsx"), """
                import {ScrollView, View} from 'react-native';
                export default () => <ScrollView %s><View style={{width: 900, height: 600}} /></ScrollView>;
                """.formatted(props));
        EventQueue.invokeAndWait(() -> {
            frames = new ManualFrameSource();
            panel = new JPanel();
            panel.setPreferredSize(new Dimension(200, 900));
            pane = new JScrollPane(panel);
            pane.setSize(300, 300);
            pane.doLayout();
            pane.getViewport().doLayout();
            root = ReactRoot.builder(new Animator(frames), ScriptSource.file(file))
                    .size(200, 200, 1)
                    .virtualClock()
                    .start(new Java2dLayer(() -> {}, Clipboard.inMemory()));
            WheelInput input = new WheelInput(panel, root);
            try {
                step();
                test.run();
            } finally {
                input.detach();
                root.close();
            }
        });
    }

    private void wheel(Component over, int modifiers, int rotation, double precise) {
        millis += 16;
        int type = MouseWheelEvent.WHEEL_UNIT_SCROLL;
        over.dispatchEvent(new MouseWheelEvent(
                over, MouseEvent.MOUSE_WHEEL, millis, modifiers, 50, 50, 0, 0, 0, false, type, 3, rotation, precise));
        step();
    }

    private void step() {
        do {
            frames.stepTo(millis * 1_000_000);
        } while (root.settle());
    }

    private View list() {
        return root.view().child(0);
    }
}

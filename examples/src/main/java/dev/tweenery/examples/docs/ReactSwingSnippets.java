package dev.tweenery.examples.docs;

import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.swing.ReactPanel;
import dev.tweenery.react.swing.ReactRenderer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JSlider;

/** The code of docs/react-swing.md. */
final class ReactSwingSnippets {
    private ReactSwingSnippets() {}

    static void inWindow(JFrame window) {
        ReactPanel panel = new ReactPanel(
                ScriptSource.file(Path.of("Inbox.jsx")),
                root -> root.props(Map.of("unread", 3))
                        .event("onOpen", arguments -> window.setTitle("Message " + arguments.get(0)))
                        .onError(error -> JOptionPane.showMessageDialog(window, error.toString())));
        window.add(panel);

        panel.setProps(Map.of("unread", 4));
    }

    static void swingInJsx(JFrame window) {
        HostComponent<JSlider> slider = HostComponent.<JSlider>of("Slider", JSlider::new)
                .number("value", 0, (bar, value) -> bar.setValue((int) Math.round(value)))
                .flag("enabled", true, JSlider::setEnabled)
                .event("onSlide", (bar, send) -> bar.addChangeListener(e -> send.accept(Map.of("to", bar.getValue()))));
        window.add(new ReactPanel(ScriptSource.file(Path.of("Mixer.jsx")), root -> root.component(slider)));
    }

    static void inImage(Path card) throws IOException {
        try (ReactRenderer renderer = new ReactRenderer(ScriptSource.file(card), 400, 400, 2, root -> {})) {
            for (int millis = 0; millis <= 500; millis += 20) {
                renderer.stepTo(Duration.ofMillis(millis));
            }
            ImageIO.write(renderer.paint(), "png", new File("card.png"));
        }
    }
}

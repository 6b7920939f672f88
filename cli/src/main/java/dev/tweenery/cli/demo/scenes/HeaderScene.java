package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SmoothScroll;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import java.awt.Color;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** A header that collapses as a list scrolls beneath it. The wheel is smoothed by one line. */
public final class HeaderScene extends JPanel {
    private static final int ACROSS = 560;
    private static final int TALL = 210;
    private static final int SHORT = 56;

    /** Creates the scene. */
    public HeaderScene() {
        super(new GridBagLayout());
        setOpaque(false);
        JPanel list = new JPanel(new GridLayout(0, 1, 0, 8));
        list.setBackground(Style.CARD);
        list.setBorder(BorderFactory.createEmptyBorder(TALL + 16, 16, 16, 16));
        for (int i = 0; i < 24; i++) {
            list.add(Style.row(Place.ALL.get(i % Place.ALL.size()), Style.RAISED));
        }
        JScrollPane pane =
                new JScrollPane(list, JScrollPane.VERTICAL_SCROLLBAR_ALWAYS, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(null);
        SmoothScroll.install(pane);

        Place place = Place.ALL.get(4);
        MotionPanel picture = placed(new Poster(place, 0), 0, 0, ACROSS, TALL);
        MotionPanel title = placed(Style.title(place.name(), 36), 24, TALL - 84, 400, 48);
        MotionPanel subtitle = placed(new JLabel("24 walks, and a hut at the top"), 25, TALL - 38, 400, 22);
        title.setPivot(0, 0.5);
        JPanel header = new JPanel(null);
        header.setBackground(new Color(place.land()));
        header.setSize(ACROSS, TALL);
        List.of(title, subtitle, picture).forEach(header::add);
        JPanel overlay = Style.clear(null);
        overlay.add(header);
        MotionPanel device = new MotionPanel(Style.sized(Style.layers(overlay, pane), ACROSS, 400));
        device.setCornerRadius(22);
        add(device);

        AnimatedDouble scroll = SwingAnimator.of(this).value(0);
        pane.getViewport()
                .addChangeListener(event -> scroll.set(pane.getViewport().getViewPosition().y));
        InputRange collapse = InputRange.of(0, TALL - SHORT).clamped();
        scroll.interpolate(collapse, TALL, SHORT).bind(header, SwingProperties.HEIGHT);
        scroll.interpolate(collapse, 0, -80).bind(picture, TRANSLATE_Y);
        scroll.interpolate(collapse.eased(Curves.EASE_IN), 1, 0).bind(picture, OPACITY);
        scroll.interpolate(collapse, 0, SHORT / 2 - (TALL - 60)).bind(title, TRANSLATE_Y);
        scroll.interpolate(collapse, 1, 0.52).bind(title, SCALE);
        scroll.times(-1).bind(subtitle, TRANSLATE_Y);
        scroll.interpolate(InputRange.of(0, 60).clamped(), 1, 0).bind(subtitle, OPACITY);
    }

    private static MotionPanel placed(JComponent content, int x, int y, int width, int height) {
        MotionPanel panel = new MotionPanel(content);
        panel.setBounds(x, y, width, height);
        return panel;
    }
}

package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SharedElement;
import dev.tweenery.swing.SwingAnimator;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.time.Duration;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A picture flies from its cell to the detail view and back. It is the same component all the way. */
public final class DetailScene extends JPanel {
    private static final Motion FLIGHT = Motion.spring(Duration.ofMillis(500), 0.18);
    private static final Motion FADE = Motion.spring(Duration.ofMillis(300), 0);

    private final MotionPanel overview = new MotionPanel(Style.clear(new GridLayout(2, 4, 20, 12)));
    private final JPanel hero = Style.clear(new BorderLayout());
    private final JLabel name = Style.title(" ", 38);
    private final JLabel trail = Style.note(" ");
    private final MotionPanel text;
    private @Nullable Runnable flyBack;

    /** Creates the scene. */
    public DetailScene() {
        super(new BorderLayout());
        setOpaque(false);
        Style.padded(this, 20, 20);
        Place.ALL.forEach(this::addCell);

        JPanel back = Style.padded(Style.clear(new FlowLayout(FlowLayout.LEFT, 0, 0)), 0, 12);
        back.add(Style.button("Back", this::close));
        JLabel story = new JLabel(
                "<html>Set off before dawn, follow the ridge east,<br>and be at the top when the sun clears it.");
        text = new MotionPanel(Style.sized(Style.padded(Style.column(12, name, trail, story, back), 40, 0), 420, 0));
        text.setOpacity(0);
        JPanel detail = Style.clear(new BorderLayout());
        detail.add(hero);
        detail.add(text, BorderLayout.EAST);
        add(Style.layers(detail, overview));
    }

    private void addCell(Place place) {
        Poster poster = new Poster(place, 14);
        JPanel cell = Style.clear(new BorderLayout(0, 8));
        cell.add(poster);
        cell.add(Style.title(place.name(), 14), BorderLayout.SOUTH);
        overview.getContent().add(cell);
        Style.onPress(poster, at -> {
            if (flyBack != null) {
                close();
                return;
            }
            name.setText(place.name());
            trail.setText(place.trail());
            SharedElement.move(poster, hero, FLIGHT);
            flyBack = () -> SharedElement.move(poster, cell, BorderLayout.CENTER, FLIGHT);
            SwingAnimator.animate(overview, OPACITY).to(0, FADE);
            SwingAnimator.animate(text, OPACITY).to(1, FADE.delayed(Duration.ofMillis(140)));
            SwingAnimator.animate(text, TRANSLATE_X).from(80).to(0, FLIGHT.delayed(Duration.ofMillis(140)));
        });
    }

    private void close() {
        if (flyBack != null) {
            flyBack.run();
            flyBack = null;
            SwingAnimator.animate(overview, OPACITY).to(1, FADE);
            SwingAnimator.animate(text, OPACITY).to(0, Motion.timed(Duration.ofMillis(100), Curves.LINEAR));
        }
    }
}

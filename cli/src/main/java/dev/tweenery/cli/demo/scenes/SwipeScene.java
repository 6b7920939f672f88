package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;

import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A stack of cards. Two numbers describe each: how far it has been swiped, and how deep in the stack it lies. */
public final class SwipeScene extends JPanel {
    private static final double AWAY = 520;
    private static final Motion SPRING = Motion.spring(Duration.ofMillis(450), 0.25);
    private static final DragAxis SWIPE = DragAxis.between(-AWAY, AWAY)
            .snappingTo(-AWAY, 0, AWAY)
            .withSpring(Spring.withDurationAndBounce(Duration.ofMillis(450), 0.2));

    private record Card(MotionPanel panel, AnimatedDouble swipe, AnimatedDouble depth) {}

    private final List<Card> stack = new ArrayList<>();

    /** Creates the scene. */
    public SwipeScene() {
        super(new GridBagLayout());
        setOpaque(false);
        Place.ALL.forEach(this::deal);
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false; // The cards overlap.
    }

    private void deal(Place place) {
        JPanel face = Style.sized(new JPanel(new BorderLayout()), 270, 350);
        face.setBackground(new Color(place.land()));
        face.add(new Poster(place, 0));
        JPanel caption = Style.column(2, Style.title(place.name(), 19), new JLabel(place.trail()));
        face.add(Style.padded(caption, 20, 20), BorderLayout.SOUTH);
        MotionPanel panel = new MotionPanel(face);
        panel.setCornerRadius(20);
        panel.setPivot(0.5, 1);
        add(
                panel,
                new GridBagConstraints(0, 0, 1, 1, 0, 0, GridBagConstraints.CENTER, 0, new Insets(0, 0, 30, 0), 0, 0));

        AnimatedDouble swipe = SwingAnimator.of(this).value(0);
        AnimatedDouble depth = SwingAnimator.of(this).value(stack.size());
        Card card = new Card(panel, swipe, depth);
        stack.add(card);

        swipe.bind(panel, TRANSLATE_X);
        swipe.dividedBy(16).bind(panel, ROTATION);
        depth.times(16).bind(panel, TRANSLATE_Y);
        depth.interpolate(InputRange.of(0, 1), 1, 0.92).bind(panel, SCALE);
        swipe.map(Math::abs)
                .interpolate(InputRange.of(0.6 * AWAY, 0.95 * AWAY).clamped(), 1, 0)
                .times(depth.interpolate(InputRange.of(2, 3).clamped(), 1, 0))
                .bind(panel, OPACITY);

        Drag drag = new Drag().horizontal(swipe, SWIPE);
        drag.onRelease(release -> {
            stack.remove(card);
            if (release.target().x() == 0) {
                stack.add(0, card);
                setComponentZOrder(panel, 0);
            }
            restack();
        });
        drag.onSettle(rest -> {
            if (rest.x() != 0) {
                setComponentZOrder(panel, getComponentCount() - 1);
                depth.set(stack.size());
                swipe.set(0);
                stack.add(card);
                restack();
            }
        });
        SwingDrag.attach(face, drag);
    }

    private void restack() {
        for (int i = 0; i < stack.size(); i++) {
            stack.get(i).depth().animateTo(i, SPRING);
        }
    }
}

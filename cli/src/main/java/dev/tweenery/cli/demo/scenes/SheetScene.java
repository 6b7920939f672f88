package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.CORNER_RADIUS;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.SCALE;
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
import java.awt.FlowLayout;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.time.Duration;
import javax.swing.JPanel;

/** A sheet with three resting places. One number is dragged, and the page behind follows from it. */
public final class SheetScene extends JPanel {
    private static final double OPEN = 44;
    private static final double HALF = 190;
    private static final double SHUT = 330;
    private static final Spring SPRING = Spring.withDurationAndBounce(Duration.ofMillis(420), 0.2);

    /** Creates the scene. */
    public SheetScene() {
        super(new GridBagLayout());
        setOpaque(false);
        AnimatedDouble top = SwingAnimator.of(this).value(SHUT);

        JPanel grip = Style.clear(new FlowLayout(FlowLayout.CENTER, 0, 0));
        grip.add(Style.sized(Style.card(null, Style.GUIDE, 0), 44, 5));
        JPanel heading = Style.clear(new BorderLayout());
        heading.add(Style.title("Walks nearby", 20));
        heading.add(
                Style.button("Toggle", () -> top.animateTo(top.get() > HALF ? OPEN : SHUT, Motion.spring(SPRING))),
                BorderLayout.EAST);
        JPanel walks = Style.clear(new GridLayout(0, 2, 8, 8));
        Place.ALL.forEach(place -> walks.add(Style.row(place, Style.RAISED)));
        JPanel body = new JPanel(new BorderLayout());
        body.setBackground(Style.CARD);
        body.add(Style.padded(Style.column(12, grip, heading, Style.padded(walks, 0, 4)), 20, 10), BorderLayout.NORTH);

        MotionPanel sheet = new MotionPanel(body);
        sheet.setCornerRadius(22);
        MotionPanel page = new MotionPanel(new Poster(Place.ALL.get(0), 0));
        page.setPivot(0.5, 0.4);
        JPanel screen = Style.layers(sheet, page);
        screen.setOpaque(true);
        screen.setBackground(Color.BLACK);
        MotionPanel device = new MotionPanel(Style.sized(screen, 560, 400));
        device.setCornerRadius(22);
        add(device);

        InputRange opening = InputRange.of(OPEN, SHUT).clamped();
        top.bind(sheet, TRANSLATE_Y);
        top.interpolate(opening, 0.9, 1).bind(page, SCALE);
        top.interpolate(opening, 0.55, 1).bind(page, OPACITY);
        top.interpolate(opening, 22, 0).bind(page, CORNER_RADIUS);

        DragAxis axis =
                DragAxis.between(OPEN, SHUT).snappingTo(OPEN, HALF, SHUT).withSpring(SPRING);
        SwingDrag.attach(body, new Drag().vertical(top, axis.withRubberBand(36)));
    }
}

package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.SCALE;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.Interaction;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import dev.tweenery.timeline.Stagger;
import dev.tweenery.timeline.Timeline;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;

/** Ripples over a grid of panels: one short timeline for each tile, staggered by distance. */
public final class GridScene extends JPanel {
    private static final int COLUMNS = 15;
    private static final int ROWS = 5;
    private static final Stagger RIPPLE = Stagger.every(Duration.ofMillis(55)).inGrid(COLUMNS);
    private static final Motion DIP = Motion.timed(Duration.ofMillis(200), Curves.EASE_IN_OUT);
    private static final Motion RISE = Motion.spring(Spring.BOUNCY);

    private final List<MotionPanel> tiles = new ArrayList<>();
    private int ripples;

    /** Creates the scene, and plays its entrance. */
    public GridScene() {
        super(new BorderLayout());
        setOpaque(false);
        JPanel grid = Style.padded(Style.clear(new GridLayout(ROWS, COLUMNS, 12, 12)), 16, 16);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            MotionPanel tile = new MotionPanel(Style.sized(Style.card(null, hue(i), 0), 52, 52));
            tiles.add(tile);
            grid.add(tile);
        }
        JPanel tools = Style.padded(Style.clear(new FlowLayout()), 0, 4);
        tools.add(Style.buttons(
                Style.button("From first", () -> ripple(RIPPLE)),
                Style.button("From centre", () -> ripple(RIPPLE.fromCenter())),
                Style.button("From last", () -> ripple(RIPPLE.fromLast()))));
        JPanel middle = Style.clear(new GridBagLayout());
        middle.add(grid);
        add(middle);
        add(tools, BorderLayout.SOUTH);

        Animator animator = SwingAnimator.of(this);
        for (MotionPanel tile : tiles) {
            Interaction.of(tile.getContent())
                    .hover()
                    .interpolate(InputRange.UNIT, 0, -6)
                    .bind(tile, SwingProperties.TRANSLATE_Y);
        }
        animator.play(Timeline.stagger(
                tiles,
                RIPPLE.fromCenter(),
                tile -> Timeline.animate(tile, SCALE).from(0).to(1, RISE)));
    }

    private void ripple(Stagger stagger) {
        ripples++;
        SwingAnimator.of(this)
                .play(Timeline.stagger(
                        tiles,
                        stagger,
                        tile -> Timeline.sequence(
                                Timeline.animate(tile, SCALE).to(0.3, DIP),
                                Timeline.parallel(
                                        Timeline.animate(tile, SCALE).to(1, RISE),
                                        Timeline.animate(tile, ROTATION).to(90 * ripples, RISE),
                                        Timeline.animate(tile.getContent(), BACKGROUND)
                                                .to(hue(tiles.indexOf(tile)), DIP)))));
    }

    private Color hue(int index) {
        int diagonal = index % COLUMNS + index / COLUMNS;
        return Color.getHSBColor(0.52f + 0.29f * ripples + 0.021f * diagonal, 0.52f, 0.97f);
    }
}

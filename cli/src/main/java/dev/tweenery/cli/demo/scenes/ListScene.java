package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.SCALE;

import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import dev.tweenery.swing.SwingLayoutTransition;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javax.swing.JButton;
import javax.swing.JPanel;

/** A list in an ordinary GridBagLayout. Rows enter, leave and change places, and the others make room. */
public final class ListScene extends JPanel {
    private static final int STEP = 60;
    private static final int MOST = 6;
    private static final Motion SPRING = Motion.spring(Spring.SNAPPY);
    private static final Motion QUICK = Motion.timed(Duration.ofMillis(180), Curves.EASE_IN);

    private final GridBagLayout grid = new GridBagLayout();
    private final JPanel list = Style.clear(grid);
    private final SwingLayoutTransition transition =
            SwingLayoutTransition.install(list, Motion.spring(Duration.ofMillis(400), 0.2));
    private final SwingPresence presence = new SwingPresence(list);
    private final List<MotionPanel> rows = new ArrayList<>();
    private final Random random = new Random(3);
    private final JButton more = Style.button("Add", this::addRow);
    private int made;

    /** Creates the scene. */
    public ListScene() {
        super(new BorderLayout());
        setOpaque(false);
        Style.padded(list, 0, 16);
        JPanel tools = Style.padded(Style.clear(new FlowLayout()), 0, 4);
        tools.add(Style.buttons(more, Style.button("Shuffle", this::shuffle)));
        add(list);
        add(tools, BorderLayout.SOUTH);
        list.addContainerListener(new ContainerAdapter() {
            @Override
            public void componentRemoved(ContainerEvent event) {
                rows.remove(event.getChild());
                arrange();
            }
        });
        for (int i = 0; i < 5; i++) {
            rows.add(newRow());
        }
        arrange();
    }

    private void addRow() {
        MotionPanel row = newRow();
        rows.add(0, row);
        arrange();
        presence.enter(row, Effect.FADE.and(Effect.scale(0.8)), SPRING);
    }

    private void shuffle() {
        Collections.shuffle(rows, random);
        arrange();
    }

    /** The order is in the constraints, which leaves the z-order free to lift a row above the rest. */
    private void arrange() {
        for (int i = 0; i < rows.size(); i++) {
            GridBagConstraints cell = new GridBagConstraints();
            cell.gridy = i;
            cell.insets.bottom = 8;
            cell.anchor = GridBagConstraints.NORTH;
            cell.weighty = i == rows.size() - 1 ? 1 : 0;
            grid.setConstraints(rows.get(i), cell);
        }
        more.setEnabled(rows.size() < MOST);
        list.revalidate();
    }

    private MotionPanel newRow() {
        JPanel card = Style.sized(Style.row(Place.ALL.get(made++ % Place.ALL.size()), Style.CARD), 460, STEP - 8);
        MotionPanel row = new MotionPanel(card);
        list.add(row);
        JButton remove = Style.button("Remove", () -> presence.exit(row, Effect.FADE.and(Effect.slide(120, 0)), QUICK));
        remove.putClientProperty("JButton.buttonType", "borderless");
        remove.setForeground(Style.MUTED);
        card.add(remove, BorderLayout.EAST);

        AnimatedDouble pulled = SwingAnimator.value(row, 0);
        pulled.onChange(() -> follow(row, pulled));
        Drag drag = new Drag();
        Style.onPress(card, at -> {
            // The value is the distance from the row's own place, and its offset is how far that place has moved.
            pulled.flattenOffset();
            int index = rows.indexOf(row);
            DragAxis axis = DragAxis.between(-index * STEP, (rows.size() - 1 - index) * STEP);
            drag.vertical(pulled, axis.snappingEvery(STEP).withRubberBand(24).withoutMomentum());
        });
        drag.onStart(() -> lift(row, true)).onRelease(release -> lift(row, false));
        SwingDrag.attach(card, drag);
        return row;
    }

    private void follow(MotionPanel row, AnimatedDouble pulled) {
        int from = rows.indexOf(row);
        int to = Math.max(0, Math.min(rows.size() - 1, from + (int) Math.round(pulled.get() / STEP)));
        if (from >= 0 && to != from) {
            rows.add(to, rows.remove(from));
            pulled.setOffset(pulled.offset() - (to - from) * STEP);
            transition.skip(row);
            arrange();
            list.validate();
        }
        row.setTranslateY(pulled.get());
    }

    private void lift(MotionPanel row, boolean up) {
        list.setComponentZOrder(row, 0);
        SwingAnimator.animate(row, SCALE).to(up ? 1.04 : 1, SPRING);
        SwingAnimator.animate(row.getContent(), BACKGROUND).to(up ? Style.GUIDE : Style.CARD, SPRING);
    }
}

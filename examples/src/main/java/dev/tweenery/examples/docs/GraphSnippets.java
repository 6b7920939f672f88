package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;

import dev.tweenery.Animator;
import dev.tweenery.color.Rgba;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.TransformNode;
import dev.tweenery.graph.TransformOp;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;

/** The code in the guide to the graph. */
final class GraphSnippets {
    private GraphSnippets() {}

    static void header(JScrollPane pane, MotionPanel header, MotionPanel photo) {
        Animator animator = SwingAnimator.of(pane);
        AnimatedDouble scroll = animator.value(0);
        JViewport viewport = pane.getViewport();
        viewport.addChangeListener(event -> scroll.set(viewport.getViewPosition().y));

        scroll.times(0.5).bind(photo, TRANSLATE_Y); // half as fast as the page
        scroll.interpolate(InputRange.of(0, 120).clamped(), 1, 0).bind(photo, OPACITY);
        scroll.diffClamp(0, 56).times(-1).bind(header, TRANSLATE_Y); // hides going down, shows going up
    }

    static void others(NumberNode danger, JPanel banner, JLabel label) {
        Rgba calm = Rgba.ofArgb(0xFF22C55E);
        Rgba alarm = Rgba.ofArgb(0xFFEF4444);
        danger.interpolateColor(InputRange.UNIT, calm, alarm).bindColor(banner, BACKGROUND);

        danger.times(100).bind(percent -> label.setText(Math.round(percent) + "%"));
    }

    static void property(Animator animator, MotionPanel card, MotionPanel hint) {
        animator.node(card, TRANSLATE_X)
                .interpolate(InputRange.of(0, 200).clamped(), 0, 1)
                .bind(hint, OPACITY);
    }

    static void follow(Animator animator, AnimatedDouble pointer, MotionPanel cursor) {
        AnimatedDouble trail = animator.value(0);
        trail.follow(pointer, Motion.spring(Spring.SNAPPY));
        trail.bind(cursor, TRANSLATE_X);
    }

    static void props(Animator animator, AnimationController controller, Map<String, Object> view) {
        Graph graph = animator.graph();
        NumberNode progress = graph.input(controller);
        TransformNode transform = graph.transform()
                .then(TransformOp.TRANSLATE_X, progress.times(100))
                .then(TransformOp.ROTATE, progress.times(Math.PI));
        graph.props(Map.of("opacity", progress, "transform", transform)).bind(view, Map::put);
    }
}

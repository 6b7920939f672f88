package dev.tweenery.examples.docs;

import static dev.tweenery.examples.docs.Card.OPACITY;
import static dev.tweenery.examples.docs.Card.X;
import static dev.tweenery.examples.docs.Card.Y;

import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.TransformNode;
import dev.tweenery.graph.TransformOp;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import java.util.Map;

/** The code in the guide to the graph. */
final class GraphSnippets {
    private GraphSnippets() {}

    static void header(Animator animator, Card header, Card photo) {
        AnimatedDouble scroll = animator.value(0);

        scroll.diffClamp(0, 56).times(-1).bind(header, Y);
        scroll.times(0.5).bind(photo, Y);
        Subscription fade =
                scroll.interpolate(InputRange.of(0, 120).clamped(), 1, 0).bind(photo, OPACITY);

        scroll.set(80); // all three are written in the next frame
        fade.close();
    }

    static void property(Animator animator, Card card, Card hint) {
        animator.node(card, X)
                .interpolate(InputRange.of(0, 200).clamped(), 0, 1)
                .bind(hint, OPACITY);
    }

    static void follow(Animator animator, AnimatedDouble pointer, Card cursor) {
        AnimatedDouble trail = animator.value(0);
        trail.follow(pointer, Motion.spring(Spring.SNAPPY));
        trail.bind(cursor, X);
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

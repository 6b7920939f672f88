package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;

/** The code in docs/concepts.md. */
final class ConceptsSnippets {
    private ConceptsSnippets() {}

    static void threeWays(MotionPanel card) {
        Animator animator = SwingAnimator.of(card);

        // A run moves one property to a target.
        animator.animate(card, OPACITY).to(0);

        // In the graph, one value moves and the properties are calculated from it.
        AnimatedDouble gone = animator.value(0);
        gone.interpolate(InputRange.UNIT, 1, 0).bind(card, OPACITY);
        gone.times(200).bind(card, TRANSLATE_X);
        gone.animate().to(1);

        // A controller goes from 0 to 1, and your listener does the rest.
        AnimationController fade = new AnimationController(animator, ofMillis(300));
        fade.addListener(() -> card.setOpacity(1 - fade.get()));
        fade.forward();
    }
}

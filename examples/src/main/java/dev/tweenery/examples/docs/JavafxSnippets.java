package dev.tweenery.examples.docs;

import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxBindings;
import dev.tweenery.javafx.FxConverters;
import dev.tweenery.javafx.FxDrag;
import dev.tweenery.javafx.FxLayoutTransition;
import dev.tweenery.javafx.FxPresence;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import javafx.animation.FadeTransition;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.effect.DropShadow;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** The code in docs/javafx.md. */
final class JavafxSnippets {
    private JavafxSnippets() {}

    static void oneLine(Node card) {
        FxAnimator.animate(card, TRANSLATE_X).to(240, Motion.spring(ofMillis(400), 0.2));
    }

    static void writables(Circle dot, Region card, DropShadow shadow, Motion motion) {
        FxAnimator.animate(dot.radiusProperty()).to(40, motion);
        FxAnimator.animate(dot.fillProperty()).to(Color.CORAL, motion);
        FxAnimator.animate(card.paddingProperty(), FxConverters.INSETS).to(new Insets(24), motion);
        FxAnimator.animate(card, shadow.radiusProperty()).to(16, motion); // an effect has no window of its own
    }

    static void bindings(Label label, FadeTransition fade, Motion motion) {
        AnimatedDouble score = FxAnimator.value(label, 0);
        label.textProperty().bind(FxBindings.of(score).asString("%.0f"));
        score.animateTo(1200, motion);

        fade.setInterpolator(FxConverters.interpolator(Curves.EASE_OUT));
    }

    static void transitions(Pane list, Node row, Node sheet, Motion motion) {
        FxLayoutTransition.install(list, motion); // from now on, every change of layout

        FxPresence presence = new FxPresence(list);
        presence.enter(row, Effect.FADE.and(Effect.slide(0, 24)), motion);
        presence.exit(row, Effect.slideBySize(1, 0), motion);

        FxDrag.vertical(sheet, DragAxis.between(0, 400).snappingTo(0, 240, 400));
    }
}

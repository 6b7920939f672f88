package dev.tweenery.examples.docs;

import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.shape.Figure;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.vector.swing.DrawingIcon;
import dev.tweenery.vector.swing.DrawingView;
import javax.swing.JToggleButton;

/** The code in the guide to shapes. */
final class ShapesSnippets {
    private ShapesSnippets() {}

    static void morph(JToggleButton button) {
        Shape play = Shape.parse("M8 5v14l11-7z");
        Shape pause = Shape.parse("M6 5h4v14H6zM14 5h4v14h-4z");
        Figure icon = new Figure(24, 24, play);

        button.setIcon(new DrawingIcon(button, icon, 24, 24));
        button.addItemListener(event -> SwingAnimator.of(button)
                .animate(icon, Figure.SHAPE)
                .to(button.isSelected() ? pause : play, Motion.spring(Spring.SNAPPY)));
    }

    static Shape build() {
        Shape badge = Shape.builder()
                .add(Shape.circle(12, 12, 10))
                .add(Shape.rectangle(8, 8, 8, 8))
                .fillRule(FillRule.EVEN_ODD)
                .build();
        return badge;
    }

    static MotionPath path() {
        MotionPath arc = Shape.parse("M0 0q100-80 200 0").toMotionPath();
        return arc;
    }

    static void trim(Motion motion) {
        Figure tick = new Figure(24, 24, Shape.parse("M4 12l5 5L20 6"));
        tick.setFill(0);
        tick.setStroke(0xff22c55e);
        tick.setStrokeWidth(2);

        DrawingView view = new DrawingView(tick);
        SwingAnimator.of(view).animate(tick, Figure.TRIM_END).from(0).to(1, motion);
    }
}

package dev.tweenery.cli.demo.basics;

import dev.tweenery.Animator;
import dev.tweenery.cli.demo.scenes.Style;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.TransformOp;
import dev.tweenery.motion.Motion;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Locale;

/** React Native's model: two values are animated, and a graph described once carries them to three views. */
final class SharedGraph implements Card {
    /** The views are 100 units wide and one travels 300, which must fit on the card. */
    private static final double ZOOM = 0.54;

    private final View rounding = new View(new Color(0xf472b6), -220, -220);
    private final View fading = new View(new Color(0x34d399), 220, 220);
    private final View flying = new View(new Color(0xa78bfa), 120, 0);
    private final AnimatedDouble fade;
    private final AnimatedDouble travel;

    SharedGraph(Animator animator) {
        fade = animator.value(0);
        travel = animator.value(0);

        for (View view : List.of(rounding, fading, flying)) {
            fade.bind(view, View::setOpacity);
        }
        fade.plus(travel).bind(rounding, View::setRadius);
        InputRange thereAndBack = InputRange.of(0, 50, 100);
        animator.graph()
                .transform()
                .then(TransformOp.ROTATE, travel.interpolate(InputRange.of(0, 100), 0, 2 * Math.PI))
                .then(TransformOp.TRANSLATE_X, travel.interpolate(thereAndBack, 0, 300, 0))
                .then(TransformOp.SCALE, travel.interpolate(thereAndBack, 1, 2, 1))
                .bind(flying, View::setTransform);

        Motion motion = Motion.timed(BasicsScene.LOOP.dividedBy(2), Curves.EASE_IN_OUT)
                .repeatForever()
                .alternate();
        fade.animateTo(1, motion);
        travel.animateTo(100, motion);
    }

    @Override
    public String title() {
        return "Three views on one graph";
    }

    @Override
    public String reading() {
        return String.format(Locale.ROOT, "fade %.2f  travel %3.0f", fade.get(), travel.get());
    }

    @Override
    public void paint(Graphics2D graphics) {
        graphics.scale(ZOOM, ZOOM);
        graphics.setStroke(new BasicStroke(2));
        rounding.paint(graphics);
        fading.paint(graphics);
        flying.paint(graphics);
    }

    /** Any object can be driven by the graph. This one is a square that knows nothing of animation. */
    private static final class View {
        private final Color color;
        private final AffineTransform place;
        private final AffineTransform transform = new AffineTransform();
        private double opacity;
        private double radius;

        View(Color color, double x, double y) {
            this.color = color;
            place = AffineTransform.getTranslateInstance(x, y);
        }

        void setOpacity(double opacity) {
            this.opacity = opacity;
        }

        void setRadius(double radius) {
            this.radius = radius;
        }

        void setTransform(double[] matrix) {
            transform.setTransform(matrix[0], matrix[1], matrix[4], matrix[5], matrix[12], matrix[13]);
        }

        void paint(Graphics2D graphics) {
            Shape square = new RoundRectangle2D.Double(-50, -50, 100, 100, 2 * radius, 2 * radius);
            graphics.setComposite(AlphaComposite.SrcOver);
            graphics.setColor(Style.GUIDE);
            graphics.draw(place.createTransformedShape(square));
            graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
            graphics.setColor(color);
            graphics.fill(place.createTransformedShape(transform.createTransformedShape(square)));
        }
    }
}

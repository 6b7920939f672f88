package dev.tweenery.cli.demo.basics;

import dev.tweenery.Animator;
import dev.tweenery.animation.CurvedAnimation;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.Tween;
import dev.tweenery.cli.demo.scenes.Style;
import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.Repeat;
import dev.tweenery.curve.Curves;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;

/** Flutter's model: a controller keeps time, a curve eases it, and a tween gives it a range. */
final class Square implements Card {
    private static final Color COLOR = new Color(0x38bdf8);

    private final DoubleAnimation size;

    Square(Animator animator) {
        AnimationController controller = new AnimationController(animator, BasicsScene.LOOP.dividedBy(4));
        size = Tween.of(0, 300).animate(new CurvedAnimation(controller, Curves.EASE_IN_OUT));
        controller.repeat(Repeat.forever().alternate());
    }

    @Override
    public String title() {
        return "A controller on a curve";
    }

    @Override
    public String reading() {
        return String.format(Locale.ROOT, "size %3.0f", size.get());
    }

    @Override
    public void paint(Graphics2D graphics) {
        double side = size.get();
        graphics.setColor(Style.GUIDE);
        graphics.draw(new RoundRectangle2D.Double(-150, -150, 300, 300, 75, 75));
        graphics.setColor(COLOR);
        graphics.fill(new RoundRectangle2D.Double(-side / 2, -side / 2, side, side, side / 4, side / 4));
    }
}

package dev.tweenery.motion;

import static java.time.Duration.ofMillis;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.physics.Spring;
import java.util.Random;

/** Makes motions of every kind. */
public final class Motions {
    private static final Curve[] CURVES = {
        Curves.LINEAR, Curves.EASE, Curves.EASE_IN_OUT_BACK, Curves.BOUNCE_OUT, Curves.powerInOut(2)
    };

    private Motions() {}

    /** A finite motion. */
    public static Motion random(Random random) {
        Motion motion = random.nextBoolean()
                ? Motion.timed(ofMillis(1 + random.nextInt(700)), CURVES[random.nextInt(CURVES.length)])
                : Motion.spring(spring(random));
        if (random.nextInt(4) == 0) {
            motion = motion.delayed(ofMillis(random.nextInt(200)));
        }
        if (random.nextInt(4) == 0) {
            motion = motion.repeat(2 + random.nextInt(3));
        }
        return random.nextBoolean() ? motion.alternate() : motion;
    }

    public static Spring spring(Random random) {
        return Spring.withDampingRatio(
                0.5 + random.nextDouble(), 100 + random.nextInt(3000), 0.3 + random.nextInt(15) / 10.0);
    }
}

package dev.tweenery.vector.gdx;

import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;

/** Shows a Lottie animation. It plays on the actor's own animator, and so on the clock of its stage. */
public final class LottieActor extends DrawingActor {
    /** Creates an actor that stands at the first frame. */
    public LottieActor(Lottie lottie) {
        super((DrawingActor actor) -> new LottiePlayer(lottie, GdxLottieHost.INSTANCE, () -> GdxAnimator.of(actor)));
    }

    /** Creates an actor that plays again and again whenever it can be seen. Call this on the rendering thread. */
    public static LottieActor looping(Lottie lottie) {
        LottieActor actor = new LottieActor(lottie);
        actor.player().loop();
        return actor;
    }

    /** The controls, the progress and the colours. */
    public LottiePlayer player() {
        return (LottiePlayer) drawing();
    }
}

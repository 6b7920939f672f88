package dev.tweenery.vector.swing;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.swing.SwingAnimator;

/** Shows a Lottie animation. It plays on the view's own animator, so there is nothing to stop or close. */
public final class LottieView extends DrawingView {
    /** Creates a view that stands at the first frame. */
    public LottieView(Lottie lottie) {
        super((DrawingView view) -> new LottiePlayer(lottie, SwingLottieHost.INSTANCE, () -> SwingAnimator.of(view)));
    }

    /** Creates a view that plays again and again whenever it can be seen. Call this on the event thread. */
    public static LottieView looping(Lottie lottie) {
        LottieView view = new LottieView(lottie);
        view.player().loop();
        return view;
    }

    /** The controls, the progress and the colours. */
    public LottiePlayer player() {
        return (LottiePlayer) drawing();
    }
}

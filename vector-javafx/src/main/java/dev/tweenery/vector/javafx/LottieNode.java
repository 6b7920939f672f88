package dev.tweenery.vector.javafx;

import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;

/** Shows a Lottie animation. It plays on the node's own animator, so there is nothing to stop or close. */
public final class LottieNode extends DrawingNode {
    /** Creates a node that stands at the first frame. */
    public LottieNode(Lottie lottie) {
        super((DrawingNode node) -> new LottiePlayer(lottie, FxLottieHost.INSTANCE, () -> FxAnimator.of(node)));
    }

    /** Creates a node that plays again and again whenever it can be seen. Call this on the application thread. */
    public static LottieNode looping(Lottie lottie) {
        LottieNode node = new LottieNode(lottie);
        node.player().loop();
        return node;
    }

    /** The controls, the progress and the colours. */
    public LottiePlayer player() {
        return (LottiePlayer) drawing();
    }
}

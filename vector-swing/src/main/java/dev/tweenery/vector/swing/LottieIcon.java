package dev.tweenery.vector.swing;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;

/** Shows a Lottie animation as an icon. It plays on its owner's animator, so stop it if the owner gets another icon. */
public final class LottieIcon extends DrawingIcon {
    /**
     * Creates an icon that stands at the first frame.
     *
     * @param owner what to repaint as it plays: the button, or the table whose cells show the icon
     */
    public LottieIcon(Component owner, Lottie lottie, int width, int height) {
        super(owner, new LottiePlayer(lottie, SwingLottieHost.INSTANCE, () -> SwingAnimator.of(owner)), width, height);
    }

    /** The controls, the progress and the colours. */
    public LottiePlayer player() {
        return (LottiePlayer) drawing();
    }
}

package dev.tweenery.vector.swing;

import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import java.awt.Component;
import java.awt.Graphics;

/** Shows a Lottie animation as an icon. A loop sleeps while the icon is not being painted, as after it is replaced. */
public final class LottieIcon extends DrawingIcon {
    private final IconScope scope;

    /**
     * Creates an icon that stands at the first frame.
     *
     * @param owner what to repaint as it plays: the button, or the table whose cells show the icon
     */
    public LottieIcon(Component owner, Lottie lottie, int width, int height) {
        this(owner, lottie, width, height, new IconScope(owner));
    }

    private LottieIcon(Component owner, Lottie lottie, int width, int height, IconScope scope) {
        super(owner, new LottiePlayer(lottie, SwingLottieHost.INSTANCE, scope::animator), width, height);
        this.scope = scope;
        drawing().addListener(scope::changed);
    }

    /** The controls, the progress and the colours. */
    public LottiePlayer player() {
        return (LottiePlayer) drawing();
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        scope.painted();
        super.paintIcon(component, graphics, x, y);
    }
}

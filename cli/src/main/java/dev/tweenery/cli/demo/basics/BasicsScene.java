package dev.tweenery.cli.demo.basics;

import dev.tweenery.Animator;
import dev.tweenery.cli.demo.scenes.Style;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.time.Duration;
import java.util.List;
import javax.swing.JPanel;

/** Three cards side by side, as large as fits. */
public final class BasicsScene extends JPanel {
    /** After this long, everything is back where it began. */
    static final Duration LOOP = Duration.ofSeconds(6);

    private static final int SIDE = 340;
    private static final int CAPTION = 60;
    private static final int GAP = 20;
    private static final int FULL_WIDTH = 3 * SIDE + 4 * GAP;
    private static final int FULL_HEIGHT = SIDE + CAPTION + 2 * GAP;
    private static final int CENTER_Y = GAP + SIDE / 2;
    private static final Font NUMBERS = new Font(Font.MONOSPACED, Font.PLAIN, 13);

    private final List<Card> cards;

    /** Creates the scene, and sets it going. */
    public BasicsScene() {
        setOpaque(false);
        Animator animator = SwingAnimator.of(this);
        cards = List.of(new Square(animator), new SharedGraph(animator), new Ball(animator));
        animator.scheduler().addPersistentFrameCallback(nanos -> repaint());
        Style.onPress(this, at -> {
            for (int i = 0; i < cards.size(); i++) {
                cards.get(i).click((at.x - left()) / scale() - centerX(i), (at.y - top()) / scale() - CENTER_Y);
            }
        });
    }

    @Override
    protected void paintComponent(Graphics plain) {
        Graphics2D graphics = Style.smooth(plain);
        graphics.translate(left(), top());
        graphics.scale(scale(), scale());
        for (int i = 0; i < cards.size(); i++) {
            int left = centerX(i) - SIDE / 2;
            graphics.setColor(Style.CARD);
            graphics.fillRoundRect(left, GAP, SIDE, SIDE + CAPTION, 28, 28);
            graphics.setColor(Style.TEXT);
            graphics.setFont(getFont().deriveFont(Font.BOLD, 15));
            graphics.drawString(cards.get(i).title(), left + GAP, GAP + SIDE + 16);
            graphics.setColor(Style.MUTED);
            graphics.setFont(NUMBERS);
            graphics.drawString(cards.get(i).reading(), left + GAP, GAP + SIDE + 39);
        }
        // Over all the cards, because the ball may leave its own.
        for (int i = 0; i < cards.size(); i++) {
            Graphics2D card = (Graphics2D) graphics.create();
            card.translate(centerX(i), CENTER_Y);
            cards.get(i).paint(card);
            card.dispose();
        }
        graphics.dispose();
    }

    private static int centerX(int card) {
        return GAP + card * (SIDE + GAP) + SIDE / 2;
    }

    private double scale() {
        return Math.min((double) getWidth() / FULL_WIDTH, (double) getHeight() / FULL_HEIGHT);
    }

    private double left() {
        return Math.floor((getWidth() - scale() * FULL_WIDTH) / 2);
    }

    private double top() {
        return Math.floor((getHeight() - scale() * FULL_HEIGHT) / 2);
    }
}

package dev.tweenery.cli.demo;

import dev.tweenery.Animator;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.time.Duration;
import java.util.List;

/** The scenes side by side, on cards. It draws on any surface, so the window and the film show the same. */
final class Stage {
    /** After this long, everything is back where it began. */
    static final Duration LOOP = Duration.ofSeconds(6);

    static final Color BACKGROUND = new Color(0x0b1020);
    static final Color GUIDE = new Color(0x334062);

    private static final int CARD_SIDE = 340;
    private static final int CARD_TOP = 76;
    private static final int CAPTION_HEIGHT = 60;
    private static final int GAP = 20;

    static final int WIDTH = 3 * CARD_SIDE + 4 * GAP;
    static final int HEIGHT = CARD_TOP + CARD_SIDE + CAPTION_HEIGHT + GAP;

    private static final int CENTER_Y = CARD_TOP + CARD_SIDE / 2;
    private static final Color CARD = new Color(0x161d33);
    private static final Color TEXT = new Color(0xf1f5f9);
    private static final Color MUTED = new Color(0x94a3b8);
    private static final Font HEADING = new Font(Font.SANS_SERIF, Font.BOLD, 26);
    private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 15);
    private static final Font BODY = new Font(Font.SANS_SERIF, Font.PLAIN, 15);
    private static final Font NUMBERS = new Font(Font.MONOSPACED, Font.PLAIN, 13);

    private final List<Scene> scenes;

    Stage(Animator animator) {
        scenes = List.of(new GrowScene(animator), new GraphScene(animator), new BallScene(animator));
    }

    void click(double x, double y) {
        for (int i = 0; i < scenes.size(); i++) {
            scenes.get(i).click(x - centerX(i), y - CENTER_Y);
        }
    }

    void paint(Graphics2D graphics) {
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        int end = write(graphics, "Tweenery", HEADING, TEXT, 2 * GAP, 49);
        write(graphics, "an animation engine for the JVM", BODY, MUTED, end + 16, 49);

        for (int i = 0; i < scenes.size(); i++) {
            int left = centerX(i) - CARD_SIDE / 2;
            graphics.setColor(CARD);
            graphics.fillRoundRect(left, CARD_TOP, CARD_SIDE, CARD_SIDE + CAPTION_HEIGHT, 28, 28);
            write(graphics, scenes.get(i).title(), TITLE, TEXT, left + GAP, CARD_TOP + CARD_SIDE + 16);
            write(graphics, scenes.get(i).reading(), NUMBERS, MUTED, left + GAP, CARD_TOP + CARD_SIDE + 39);
        }
        // Over all the cards, because the ball may leave its own.
        for (int i = 0; i < scenes.size(); i++) {
            Graphics2D card = (Graphics2D) graphics.create();
            card.translate(centerX(i), CENTER_Y);
            scenes.get(i).paint(card);
            card.dispose();
        }
    }

    private static int centerX(int card) {
        return GAP + card * (CARD_SIDE + GAP) + CARD_SIDE / 2;
    }

    /** Gives the x at which the text ends. */
    private static int write(Graphics2D graphics, String text, Font font, Color color, int x, int baseline) {
        graphics.setFont(font);
        graphics.setColor(color);
        graphics.drawString(text, x, baseline);
        return x + graphics.getFontMetrics().stringWidth(text);
    }
}

package dev.tweenery.cli.demo.scenes;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.shape.Figure;
import dev.tweenery.shape.Shape;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import dev.tweenery.vector.swing.DrawingIcon;
import dev.tweenery.vector.swing.DrawingView;
import dev.tweenery.vector.swing.LottieView;
import java.awt.BorderLayout;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.time.Duration;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** A shape, the length of a stroke and the progress of a Lottie file, each moved like any other value. */
public final class ShapesScene extends JPanel {
    private static final Shape PLAY = Shape.parse("M8 5 L20 12 L8 19 Z");
    private static final Shape PAUSE = Shape.parse("M6 5h4v14h-4z M14 5h4v14h-4z");
    private static final Shape FLOURISH = Shape.parse("M10 170 C60 190 95 165 130 140 C200 90 190 30 155 35"
            + " C135 38 130 60 130 70 C130 60 125 38 105 35 C70 30 60 90 130 140 C160 165 200 190 250 160");

    /** Creates the scene. */
    public ShapesScene() {
        super(new GridLayout(1, 0, 16, 0));
        setOpaque(false);
        Style.padded(this, 48, 20);
        add(card("A button that morphs", button()));
        add(card("A line that draws itself", line()));
        add(card("A Lottie file to pull", spider()));
    }

    private static JComponent button() {
        Figure figure = new Figure(24, 24, PLAY);
        figure.setFill(Style.TEXT.getRGB());
        JToggleButton button = new JToggleButton();
        button.setName("Play or pause");
        button.setToolTipText(button.getName());
        button.setIcon(new DrawingIcon(button, figure, 120, 120));
        button.addActionListener(event -> SwingAnimator.of(button)
                .animate(figure, Figure.SHAPE)
                .to(button.isSelected() ? PAUSE : PLAY, Motion.spring(Duration.ofMillis(500), 0.25)));
        return button;
    }

    private static JComponent line() {
        Figure figure = new Figure(260, 210, FLOURISH);
        figure.setFill(0);
        figure.setStroke(Style.ACCENT.getRGB());
        figure.setStrokeWidth(5);
        DrawingView view = new DrawingView(figure);
        Motion pen = Motion.timed(Duration.ofSeconds(2), Curves.EASE_IN_OUT_CUBIC);
        Runnable draw = () ->
                SwingAnimator.of(view).animate(figure, Figure.TRIM_END).from(0).to(1, pen);
        draw.run();
        JPanel again = Style.buttons(Style.button("Draw again", draw));
        return Style.column(16, view, again);
    }

    private static JComponent spider() {
        LottieView view = new LottieView(Lottie.read(ShapesScene.class, "spider.json"));
        Animator animator = SwingAnimator.of(view);
        // The spider comes down 200 pixels in all. It rests a part of the way down, which leaves it room to overshoot.
        double rest = view.player().lottie().marker("rest").orElseThrow().start();
        AnimatedDouble pull = animator.value(0);
        pull.dividedBy(200).plus(rest).bind(view.player(), LottiePlayer.PROGRESS);
        DragAxis axis = DragAxis.between(-50, 150)
                .snappingTo(0)
                .withSpring(Spring.withDurationAndBounce(Duration.ofMillis(550), 0.65));
        SwingDrag.attach(view, new Drag().vertical(pull, axis));
        return view;
    }

    private static JPanel card(String title, JComponent content) {
        JPanel centre = Style.clear(new GridBagLayout());
        centre.add(content);
        JPanel card = Style.card(new BorderLayout(), Style.CARD, 18);
        card.add(Style.title(title, 16), BorderLayout.NORTH);
        card.add(centre);
        return card;
    }
}

package dev.tweenery.examples.docs;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.color.Rgba;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.InputRange;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import dev.tweenery.vector.gdx.LottieActor;
import dev.tweenery.vector.javafx.LottieNode;
import dev.tweenery.vector.swing.LottieIcon;
import dev.tweenery.vector.swing.LottieView;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import javafx.scene.layout.Pane;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The code in the guide to Lottie. */
final class LottieSnippets {
    private LottieSnippets() {}

    static void first(JPanel panel) throws IOException {
        panel.add(LottieView.looping(Lottie.read(Path.of("loading.json"))));
    }

    static void hosts(Lottie lottie, JButton button, Pane pane, Stage stage) {
        LottieIcon icon = new LottieIcon(button, lottie, 24, 24);
        button.setIcon(icon);
        button.addActionListener(event -> icon.player().play());

        pane.getChildren().add(LottieNode.looping(lottie));
        stage.addActor(LottieActor.looping(lottie));
    }

    static void play(LottieView view) {
        LottiePlayer player = view.player();
        player.setSpeed(1.5);
        player.play("intro").onEnd(reason -> {
            if (reason == EndReason.FINISHED) {
                player.loop("idle");
            }
        });
    }

    static void progress(LottieView view, LottiePlayer player) {
        player.animate().to(1, Motion.spring(Duration.ofMillis(400), 0.2));

        AnimatedDouble pull = SwingAnimator.of(view).value(0);
        pull.dividedBy(200).bind(player, LottiePlayer.PROGRESS);
        DragAxis axis = DragAxis.between(0, 200).snappingTo(0);
        SwingDrag.attach(view, new Drag().vertical(pull, axis));
    }

    static void colors(LottiePlayer player, AnimatedDouble night, Rgba ink, Rgba chalk) {
        player.setColor("Tick", Rgba.ofArgb(0xff22c55e));

        ColorNode outline = night.interpolateColor(InputRange.of(0, 1), ink, chalk);
        outline.bind(player, LottiePlayer.color("Outline"));
    }
}

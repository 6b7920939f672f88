package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.ROTATE;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.timeline.Timeline;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class ModalTest extends WindowFixture {
    @Test
    void anEndCallbackMayWaitForADialog() {
        opensADialog(
                (node, open) -> FxAnimator.animate(node, OPACITY).to(0.5, BRIEF).onEnd(reason -> open.run()));
    }

    @Test
    void aTimelinesCallMayWaitForADialog() {
        opensADialog((node, open) -> FxAnimator.of(node)
                .play(Timeline.sequence(Timeline.animate(node, OPACITY).to(0.5, BRIEF), Timeline.call(open))));
    }

    /** On the real pulse, since that is where JavaFX refuses to wait. */
    private static void opensADialog(BiConsumer<Node, Runnable> start) {
        Pane content = get(Pane::new);
        Stage window = get(() -> show(content));
        Stage dialog = get(Stage::new);
        AtomicInteger turns = new AtomicInteger();
        AtomicInteger ends = new AtomicInteger();
        AtomicBoolean returned = new AtomicBoolean();
        run(() -> {
            dialog.initOwner(window);
            dialog.initModality(Modality.WINDOW_MODAL);
            dialog.setScene(new Scene(new Pane(), 50, 50));
            FxAnimator.animate(content, ROTATE).to(360, SECOND.repeatForever());
            start.accept(content, () -> {
                content.rotateProperty().addListener((angle, was, is) -> turns.incrementAndGet());
                for (Node node : List.of(content, dialog.getScene().getRoot())) {
                    FxAnimator.animate(node, TRANSLATE_X).to(5, BRIEF).onEnd(reason -> ends.incrementAndGet());
                }
                dialog.showAndWait();
                returned.set(true);
            });
        });
        await("runs go on and end in both windows", () -> turns.get() >= 10 && ends.get() == 2);
        assertThat(returned).isFalse();
        run(dialog::close);
        await("the callback returns", returned::get);
        int before = turns.get();
        await("it still turns", () -> turns.get() > before + 5);
        run(window::close);
    }
}

package dev.tweenery.examples.contract;

import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.examples.FxToolkit;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxPresence;
import dev.tweenery.javafx.FxProperties;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeAll;

class FxContractTest extends Contract<Node> {
    @BeforeAll
    static void startToolkit() {
        FxToolkit.start();
    }

    @Override
    <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    @Override
    Screen<Node> open() {
        ManualFrameSource frames = new ManualFrameSource();
        Pane root = new Pane();
        Stage stage = new Stage();
        FxAnimator.drive(stage, frames);
        stage.setScene(new Scene(root, 400, 100));
        stage.show();
        FxPresence presence = new FxPresence(root);
        return new Screen<>() {
            @Override
            public Node newView() {
                return new Rectangle(20, 20);
            }

            @Override
            public DoubleProperty<Node> x() {
                return FxProperties.TRANSLATE_X;
            }

            @Override
            public Animator animatorOf(Node view) {
                return FxAnimator.of(view);
            }

            @Override
            public Animator window() {
                return FxAnimator.of(stage);
            }

            @Override
            public void add(Node view) {
                root.getChildren().add(view);
            }

            @Override
            public void remove(Node view) {
                root.getChildren().remove(view);
            }

            @Override
            public boolean contains(Node view) {
                return view.getParent() == root;
            }

            @Override
            public void setVisible(Node view, boolean visible) {
                view.setVisible(visible);
            }

            @Override
            public void enter(Node view, Effect effect, Motion motion) {
                presence.enter(view, effect, motion);
            }

            @Override
            public void exit(Node view, Effect effect, Motion motion) {
                presence.exit(view, effect, motion);
            }

            @Override
            public void step(int millis) {
                frames.step(ofMillis(millis));
            }

            @Override
            public void close() {
                stage.close();
            }
        };
    }
}

package dev.tweenery.examples.contract;

import dev.tweenery.examples.FxToolkit;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxPresence;
import dev.tweenery.javafx.FxProperties;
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
        return new Screen<>(
                new Screen.Views<>(
                        () -> new Rectangle(20, 20), FxProperties.TRANSLATE_X, FxAnimator::of, Node::setVisible),
                new Screen.Root<>(
                        root.getChildren()::add,
                        root.getChildren()::remove,
                        view -> view.getParent() == root,
                        presence::enter,
                        presence::exit),
                FxAnimator.of(stage),
                frames::step,
                stage::close);
    }
}

package dev.tweenery.examples.contract;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.swing.SwingProperties;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;

class SwingContractTest extends Contract<MotionPanel> {
    @Override
    <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    @Override
    Screen<MotionPanel> open() {
        ManualFrameSource frames = new ManualFrameSource();
        JPanel root = new JPanel();
        SwingAnimator.drive(root, frames);
        SwingPresence presence = new SwingPresence(root);
        Animator window = SwingAnimator.of(root);
        return new Screen<>(
                new Screen.Views<>(
                        () -> new MotionPanel(new JLabel("View")),
                        SwingProperties.TRANSLATE_X,
                        SwingAnimator::of,
                        MotionPanel::setVisible),
                new Screen.Root<>(
                        root::add, root::remove, view -> view.getParent() == root, presence::enter, presence::exit),
                window,
                frames::step,
                window::close);
    }
}

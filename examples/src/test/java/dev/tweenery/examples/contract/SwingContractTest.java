package dev.tweenery.examples.contract;

import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.swing.SwingProperties;
import dev.tweenery.transition.Effect;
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
        return new Screen<>() {
            @Override
            public MotionPanel newView() {
                return new MotionPanel(new JLabel("View"));
            }

            @Override
            public DoubleProperty<MotionPanel> x() {
                return SwingProperties.TRANSLATE_X;
            }

            @Override
            public Animator animatorOf(MotionPanel view) {
                return SwingAnimator.of(view);
            }

            @Override
            public Animator window() {
                return SwingAnimator.of(root);
            }

            @Override
            public void add(MotionPanel view) {
                root.add(view);
            }

            @Override
            public void remove(MotionPanel view) {
                root.remove(view);
            }

            @Override
            public boolean contains(MotionPanel view) {
                return view.getParent() == root;
            }

            @Override
            public void setVisible(MotionPanel view, boolean visible) {
                view.setVisible(visible);
            }

            @Override
            public void enter(MotionPanel view, Effect effect, Motion motion) {
                presence.enter(view, effect, motion);
            }

            @Override
            public void exit(MotionPanel view, Effect effect, Motion motion) {
                presence.exit(view, effect, motion);
            }

            @Override
            public void step(int millis) {
                frames.step(ofMillis(millis));
            }

            @Override
            public void close() {
                window().close();
            }
        };
    }
}

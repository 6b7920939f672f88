package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Presence;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The code in the page on transitions. */
final class TransitionsSnippets {
    private TransitionsSnippets() {}

    /** Stands for a toolkit's component. */
    interface View {
        void setOpacity(double opacity);

        void setScale(double scale);

        void setTranslation(double x, double y);

        void setBounds(double x, double y, double width, double height);

        double width();

        double height();
    }

    static void presence(JPanel column, JComponent toast, JButton dismiss) {
        Motion spring = Motion.spring(Spring.SNAPPY);
        SwingPresence toasts = new SwingPresence(column);

        toasts.enter(toast, Effect.FADE.and(Effect.slide(0, 24)), spring); // in place of column.add
        dismiss.addActionListener(click -> toasts.exit(toast, Effect.FADE, spring)); // in place of column.remove
    }

    static Presence<View> host(Animator animator, List<View> children) {
        return new Presence<>(animator::value, new Presence.Host<View>() {
            @Override
            public void add(View child) {
                children.add(child);
            }

            @Override
            public void show(View child, Look look) {
                child.setOpacity(look.opacity());
                child.setScale(look.scale());
                child.setTranslation(look.translateX(child.width()), look.translateY(child.height()));
            }

            @Override
            public void remove(View child) {
                children.remove(child);
                child.setOpacity(1);
                child.setScale(1);
                child.setTranslation(0, 0);
            }
        });
    }

    static void layout(Animator animator, View row, LayoutTransition<View> detail, View photo) {
        LayoutTransition<View> list = new LayoutTransition<>(
                animator::value,
                Motion.spring(Spring.SMOOTH),
                (child, at) -> child.setBounds(at.x(), at.y(), at.width(), at.height()));
        list.place(row, 0, 0, 320, 48); // new, so it is there at once
        list.place(row, 0, 96, 320, 72); // glides

        MovingRect start = list.drawn(row).orElseThrow();
        detail.moveFrom(photo, start.convert(point -> new Point(point.x() - 340, point.y())));
        detail.place(photo, 0, 0, 640, 480);
    }
}

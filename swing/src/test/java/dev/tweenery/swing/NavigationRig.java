package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.plaf.metal.MetalLookAndFeel;
import org.junit.jupiter.api.AfterEach;

/** What the tests of cards, tabs, shared elements and themes share. */
abstract class NavigationRig extends WindowRig {
    static final Font LARGE = new Font(Font.SERIF, Font.BOLD, 30);

    @AfterEach
    final void restoreTheme() {
        ui(() -> theme(new MetalLookAndFeel()));
    }

    static void theme(LookAndFeel look, Component... roots) {
        try {
            UIManager.setLookAndFeel(look);
        } catch (UnsupportedLookAndFeelException refusal) {
            throw new AssertionError(refusal);
        }
        List.of(roots).forEach(SwingUtilities::updateComponentTreeUI);
    }

    /** A container that sets no font or colour of its own. */
    static JComponent bare(Component... children) {
        JComponent box = new JComponent() {};
        box.setLayout(new FlowLayout(FlowLayout.LEFT, 0, 0));
        List.of(children).forEach(box::add);
        return box;
    }

    static List<String> buttonsReadIn(Accessible node) {
        AccessibleContext context = node.getAccessibleContext();
        List<String> names = new ArrayList<>();
        if (context.getAccessibleRole().equals(AccessibleRole.PUSH_BUTTON)) {
            names.add(context.getAccessibleName());
        }
        for (int i = 0; i < context.getAccessibleChildrenCount(); i++) {
            names.addAll(buttonsReadIn(context.getAccessibleChild(i)));
        }
        assertThat(names).doesNotHaveDuplicates();
        return names;
    }

    void focus(Component component) {
        ui(component::requestFocus);
        awaitValue(component::isFocusOwner, true);
    }

    void type(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
        robot.waitForIdle();
    }
}

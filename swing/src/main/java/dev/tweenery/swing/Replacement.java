package dev.tweenery.swing;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.GridBagLayout;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import java.awt.Point;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.BoxLayout;
import javax.swing.GroupLayout;
import javax.swing.JComponent;
import javax.swing.JLayer;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JViewport;
import javax.swing.OverlayLayout;
import javax.swing.Spring;
import javax.swing.SpringLayout;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Puts one component in the place of another. Swing has no one way to do that: each container keeps places its own way. */
final class Replacement {
    private Replacement() {}

    /** The layout manager that holds a container's constraints. */
    static @Nullable LayoutManager layoutOf(Container container) {
        return DisplacingLayout.inner(container.getLayout());
    }

    /** Refuses a component whose place could not be given to another. */
    static void check(JComponent component) {
        Container parent = component.getParent();
        if (parent instanceof JScrollPane) {
            throw new IllegalArgumentException(
                    "a scroll pane would not give the place of its "
                            + component.getClass().getName()
                            + " to another component; wrap the pane or its view, or set a new MotionPanel(component) as a corner");
        }
        LayoutManager layout = parent == null ? null : layoutOf(parent);
        if (layout != null
                && !(parent instanceof JTabbedPane || parent instanceof JSplitPane || parent instanceof JViewport)
                && !(parent instanceof JRootPane || parent instanceof JLayer)
                && !isKnown(layout)
                && !LayoutTrial.givesSamePlace(layout, component)) {
            throw new IllegalArgumentException("the layout manager, a "
                    + layout.getClass().getName() + ", would not give the place of a "
                    + component.getClass().getName()
                    + " to another component; add a new MotionPanel(component) to the container from the start,"
                    + " or give the layout a public getConstraints(Component)");
        }
    }

    /** Whether a layout is one of Swing's, or tells its constraints. */
    private static boolean isKnown(LayoutManager layout) {
        return layout.getClass().getModule().equals(LayoutManager.class.getModule())
                || layout instanceof BorderLayout
                || layout instanceof BoxLayout
                || layout instanceof CardLayout
                || layout instanceof GroupLayout
                || layout instanceof OverlayLayout
                || constraintsGetter(layout) != null;
    }

    /** Takes a component out of its parent, and gives another its index, its constraints and its bounds. */
    static void replace(JComponent old, JComponent next) {
        replace(old, next, null);
    }

    /** As {@link #replace(JComponent, JComponent)}, given the constraints to use if the layout does not tell them. */
    static void replace(JComponent old, JComponent next, @Nullable Object known) {
        Container parent = old.getParent();
        next.setBounds(Slots.of(old));
        if (!replaceInSpecialPane(parent, old, next)) {
            replaceInLayout(parent, old, next, known);
        }
        SwingLayoutTransition.of(parent).ifPresent(transition -> transition.replace(old, next));
        parent.revalidate();
        parent.repaint();
    }

    @SuppressWarnings("unchecked") // A layer's type argument cannot be known here.
    private static boolean replaceInSpecialPane(Container parent, JComponent old, JComponent next) {
        JTabbedPane tabs = (JTabbedPane) SwingUtilities.getAncestorOfClass(JTabbedPane.class, old);
        JRootPane around = SwingUtilities.getRootPane(parent);
        if (tabs != null && tabs.indexOfComponent(old) >= 0) {
            int index = tabs.indexOfComponent(old);
            tabs.setComponentAt(index, next);
            AccessibleContext context = next.getAccessibleContext();
            if (context != null) {
                // Only insertTab does this by itself.
                context.setAccessibleParent(tabs.getAccessibleContext().getAccessibleChild(index));
            }
        } else if (tabs != null && tabs.indexOfTabComponent(old) >= 0) {
            tabs.setTabComponentAt(tabs.indexOfTabComponent(old), next);
        } else if (parent instanceof JViewport viewport) {
            Point position = viewport.getViewPosition();
            viewport.setView(next);
            viewport.setViewPosition(position);
        } else if (parent instanceof JLayer<?> layer && old.equals(layer.getView())) {
            ((JLayer<Component>) layer).setView(next);
        } else if (around != null && old.equals(around.getContentPane())) {
            around.setContentPane(next);
        } else if (parent instanceof JRootPane root && old.equals(root.getGlassPane())) {
            root.setGlassPane(next);
        } else if (parent instanceof JSplitPane split) {
            int divider = split.getDividerLocation();
            int index = split.getComponentZOrder(old);
            split.add(next, old.equals(split.getLeftComponent()) ? JSplitPane.LEFT : JSplitPane.RIGHT);
            split.setComponentZOrder(next, index);
            split.setDividerLocation(divider);
        } else {
            return false;
        }
        return true;
    }

    private static void replaceInLayout(Container parent, JComponent old, JComponent next, @Nullable Object known) {
        int index = parent.getComponentZOrder(old);
        LayoutManager layout = layoutOf(parent);
        if (parent instanceof JLayeredPane layers) {
            JLayeredPane.putLayer(next, layers.getLayer((Component) old));
        }
        if (old.isAncestorOf(next) && takesNoConstraints(layout)) {
            // Unlike add, this moves a component without taking it off the screen, so it keeps its focus and popups.
            Component centre =
                    layout instanceof BorderLayout border ? border.getLayoutComponent(BorderLayout.CENTER) : null;
            parent.setComponentZOrder(next, index + 1);
            if (layout instanceof BorderLayout border) {
                border.removeLayoutComponent(next);
                if (centre != null) {
                    border.addLayoutComponent(centre, BorderLayout.CENTER);
                }
            }
        }
        if (layout instanceof GroupLayout group) {
            group.replace(old, next);
        } else if (layout instanceof CardLayout cards) {
            replaceCard(parent, cards, old, next);
        } else if (layout instanceof SpringLayout springs) {
            SpringLayout.Constraints own = springs.getConstraints(old);
            if (isLike(own.getWidth(), Spring.width(old))) {
                own.setWidth(Spring.width(next));
            }
            if (isLike(own.getHeight(), Spring.height(old))) {
                own.setHeight(Spring.height(next));
            }
            parent.remove(index);
            place(parent, next, own, index);
            if (!(old instanceof MotionPanel)) {
                // Other children's springs still name the content, so its edges follow the wrapper's.
                springs.addLayoutComponent(old, edgesOf(springs, next));
            }
        } else {
            Object constraints = layout == null ? null : constraintsOf(layout, old);
            parent.remove(index);
            place(parent, next, constraints == null ? known : constraints, index);
        }
        parent.setComponentZOrder(next, index);
    }

    /** Whether a layout is known to put up with a child that comes without constraints. */
    private static boolean takesNoConstraints(@Nullable LayoutManager layout) {
        return !(layout instanceof LayoutManager2)
                || layout instanceof BorderLayout
                || layout instanceof BoxLayout
                || layout instanceof GridBagLayout
                || layout instanceof GroupLayout
                || layout instanceof SpringLayout;
    }

    private static void place(Container parent, JComponent child, @Nullable Object constraints, int index) {
        if (!parent.equals(child.getParent())) {
            parent.add(child, constraints, parent instanceof JLayeredPane ? -1 : index);
        } else if (parent.getLayout() instanceof LayoutManager2 layout) {
            layout.addLayoutComponent(child, constraints);
        }
    }

    /** Springs have no equality. */
    private static boolean isLike(Spring one, Spring other) {
        return one.getClass().equals(other.getClass()) && one.getPreferredValue() == other.getPreferredValue();
    }

    private static SpringLayout.Constraints edgesOf(SpringLayout springs, Component component) {
        List<Spring> edges =
                List.of(SpringLayout.WEST, SpringLayout.NORTH, SpringLayout.WIDTH, SpringLayout.HEIGHT).stream()
                        .map(edge -> springs.getConstraint(edge, component))
                        .toList();
        return new SpringLayout.Constraints(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    }

    private static void replaceCard(Container parent, CardLayout cards, JComponent old, JComponent next) {
        String name = CardNames.of(cards, old);
        int index = parent.getComponentZOrder(old);
        Component showing = next;
        for (Component card : parent.getComponents()) {
            showing = card.isVisible() && !card.equals(old) ? card : showing;
        }
        // A card that is added under a known name takes the old one's entry.
        parent.add(next, name, index);
        old.setVisible(false);
        parent.remove(old);
        next.setVisible(showing.equals(next));
    }

    private static @Nullable Object constraintsOf(LayoutManager layout, Component child) {
        if (layout instanceof BorderLayout border) {
            return border.getConstraints(child);
        }
        if (layout instanceof GridBagLayout grid) {
            return grid.getConstraints(child);
        }
        Method getter = constraintsGetter(layout);
        try {
            return getter == null ? null : getter.invoke(layout, child);
        } catch (IllegalAccessException | InvocationTargetException refusal) {
            throw new IllegalArgumentException(
                    "cannot read the constraints of a " + layout.getClass().getName()
                            + "; add a new MotionPanel(component) to the container yourself",
                    refusal);
        }
    }

    /** Other libraries' layouts have no common interface, but MigLayout, FormLayout and TableLayout use these names. */
    private static @Nullable Method constraintsGetter(LayoutManager layout) {
        for (String name : List.of("getComponentConstraints", "getConstraints")) {
            try {
                Method getter = layout.getClass().getMethod(name, Component.class);
                // An application's layout is seldom a public class.
                boolean unused = getter.trySetAccessible();
                return getter;
            } catch (NoSuchMethodException absent) {
                // The next name may be the one.
            }
        }
        return null;
    }
}

package dev.tweenery.cli.demo.scenes;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Colours and plain Swing boilerplate, so that the scenes are left with the motion. Nothing here animates. */
public final class Style {
    /** Behind everything. */
    public static final Color BACKGROUND = new Color(0x0b1020);

    /** A surface on the background. */
    public static final Color CARD = new Color(0x161d33);

    /** A surface on a card. */
    public static final Color RAISED = new Color(0x232c4b);

    /** Lines and dots. */
    public static final Color GUIDE = new Color(0x334062);

    /** Text that matters. */
    public static final Color TEXT = new Color(0xf1f5f9);

    /** Other text. */
    public static final Color MUTED = new Color(0x94a3b8);

    /** What is chosen or moving. */
    public static final Color ACCENT = new Color(0x818cf8);

    private Style() {}

    /** A copy of the graphics that draws smoothly. Dispose of it. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return copy;
    }

    /** Calls back with the place of each mouse press. */
    public static void onPress(JComponent component, Consumer<Point> action) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                action.accept(event.getPoint());
            }
        });
    }

    /** A bold label. */
    public static JLabel title(String text, float size) {
        JLabel label = new JLabel(text);
        label.setFont(label.getFont().deriveFont(Font.BOLD, size));
        return label;
    }

    /** A quiet label. */
    public static JLabel note(String text) {
        JLabel label = new JLabel(text);
        label.setForeground(MUTED);
        return label;
    }

    /** A transparent panel. */
    public static JPanel clear(@Nullable LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    /** A panel with rounded corners and padding. */
    static JPanel card(@Nullable LayoutManager layout, Color color, int padding) {
        JPanel panel = new JPanel(layout) {
            @Override
            protected void paintComponent(Graphics plain) {
                Graphics2D graphics = smooth(plain);
                graphics.setColor(getBackground());
                graphics.fillRoundRect(0, 0, getWidth(), getHeight(), 24, 24);
                graphics.dispose();
            }
        };
        panel.setOpaque(false);
        panel.setBackground(color);
        return padded(panel, padding, padding);
    }

    /** A line with a place's picture, name and distance. */
    static JPanel row(Place place, Color color) {
        JPanel row = card(new BorderLayout(12, 0), color, 8);
        row.add(sized(new Poster(place, 8), 40, 40), BorderLayout.WEST);
        row.add(column(0, title(place.name(), 14), note(place.trail())));
        return row;
    }

    /** Components from the top down, at full width. */
    static JPanel column(int gap, JComponent... parts) {
        JPanel column = clear(new GridBagLayout());
        GridBagConstraints cell = new GridBagConstraints();
        cell.gridx = 0;
        cell.weightx = 1;
        cell.fill = GridBagConstraints.HORIZONTAL;
        for (JComponent part : parts) {
            column.add(part, cell);
            cell.insets.top = gap;
        }
        return column;
    }

    static JPanel buttons(JButton... buttons) {
        JPanel bar = clear(new GridLayout(1, 0, 8, 0));
        Arrays.stream(buttons).forEach(bar::add);
        return bar;
    }

    static JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    static <T extends JComponent> T sized(T component, int width, int height) {
        component.setPreferredSize(new Dimension(width, height));
        component.setMinimumSize(new Dimension(width, height));
        return component;
    }

    static <T extends JComponent> T padded(T component, int across, int down) {
        component.setBorder(BorderFactory.createEmptyBorder(down, across, down, across));
        return component;
    }

    /** A panel whose children overlap and fill it, the first on top. */
    static JPanel layers(JComponent... topFirst) {
        JPanel layers = new JPanel(null) {
            @Override
            public void doLayout() {
                Arrays.stream(getComponents()).forEach(layer -> layer.setBounds(0, 0, getWidth(), getHeight()));
            }

            @Override
            public boolean isOptimizedDrawingEnabled() {
                return false;
            }
        };
        layers.setOpaque(false);
        Arrays.stream(topFirst).forEach(layers::add);
        return layers;
    }
}

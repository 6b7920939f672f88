package dev.tweenery.cli.demo.mail;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.LayoutManager;
import java.util.Arrays;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.text.DefaultCaret;

/** Shorthand for stock components, in colours that suit both light and dark themes. */
final class Parts {
    static final Color LINE = new Color(0x50808898, true);

    private static final Color QUIET = new Color(0x76819a);

    private Parts() {}

    static JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    static JLabel heading(String text, float size) {
        JLabel label = new JLabel(text);
        label.setFont(label.getFont().deriveFont(Font.BOLD, size));
        return label;
    }

    static JLabel note(String text) {
        JLabel label = new JLabel(text);
        label.setForeground(QUIET);
        return label;
    }

    static JLabel contact(String name) {
        JLabel label = new JLabel(name, new Avatar(name), JLabel.LEADING);
        label.setIconTextGap(10);
        return label;
    }

    /** Text to read, which stays scrolled to its start when it is replaced. */
    static JTextArea text() {
        JTextArea text = new JTextArea();
        DefaultCaret caret = new DefaultCaret();
        caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.setCaret(caret);
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        return padded(text, 8, 10);
    }

    static JPanel panel(LayoutManager layout, JComponent... children) {
        JPanel panel = new JPanel(layout);
        Arrays.stream(children).forEach(panel::add);
        return panel;
    }

    static JPanel row(JComponent... children) {
        return panel(new FlowLayout(FlowLayout.LEADING, 6, 0), children);
    }

    static JPanel column(JComponent... children) {
        JPanel column = new JPanel();
        column.setLayout(new BoxLayout(column, BoxLayout.PAGE_AXIS));
        for (JComponent child : children) {
            child.setAlignmentX(Component.LEFT_ALIGNMENT);
            column.add(child);
        }
        return column;
    }

    /** One component that fills a panel, and another at one of its {@link BorderLayout} edges. */
    static JPanel beside(JComponent center, JComponent side, String edge) {
        JPanel panel = panel(new BorderLayout(), center);
        panel.add(side, edge);
        return panel;
    }

    /** Keeps a component at its own height, at the top of whatever room there is. */
    static JPanel atTop(JComponent content) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(content, BorderLayout.NORTH);
        return panel;
    }

    static JScrollPane scrolling(JComponent view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    static <T extends JComponent> T padded(T component, int down, int across) {
        component.setBorder(BorderFactory.createEmptyBorder(down, across, down, across));
        return component;
    }

    /** Draws a line along the sides that are given as 1, around the component's own border. */
    static <T extends JComponent> T ruled(T component, int top, int left, int bottom, int right) {
        component.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(top, left, bottom, right, LINE), component.getBorder()));
        return component;
    }
}

package dev.tweenery.cli.demo;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import dev.tweenery.cli.demo.scenes.Style;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.CardPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.transition.Effect;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/** The tabs, the scene and its hint. The window and the film show this same panel. */
final class Gallery extends JPanel {
    static final int FULL_WIDTH = 1100;
    static final int FULL_HEIGHT = 536;

    private static final Motion SPRING = Motion.spring(Duration.ofMillis(380), 0.15);

    private final Map<Exhibit, JButton> tabs = new EnumMap<>(Exhibit.class);
    private final CardPanel scenes = new CardPanel();
    private final JLabel hint = Style.note("");
    private final JLabel source = Style.note("");
    private final TabBar bar = new TabBar();
    private final LookAndFeel theme = UIManager.getLookAndFeel();
    private Exhibit current;

    Gallery(Exhibit first) {
        super(new BorderLayout());
        setPreferredSize(new Dimension(FULL_WIDTH, FULL_HEIGHT));
        for (Exhibit exhibit : Exhibit.values()) {
            JButton tab = new JButton(exhibit.title());
            tab.setContentAreaFilled(false);
            tab.setBorder(BorderFactory.createEmptyBorder());
            tab.addActionListener(event -> select(exhibit));
            tab.setRequestFocusEnabled(false);
            tabs.put(exhibit, tab);
            bar.add(tab);
        }
        // A scene may change the look and feel, and the frame around it stays dark.
        setBackground(Style.BACKGROUND);
        JLabel title = Style.title("Tweenery", 22);
        title.setForeground(Style.TEXT);
        add(strip(title, bar, 56, 20, 0), BorderLayout.NORTH);
        add(scenes);
        add(strip(hint, source, 40, 0, 16), BorderLayout.SOUTH);
        current = first;
        bar.place.set(bar.getComponentZOrder(tabs.get(first)));
        open(Effect.NONE, Effect.NONE);
    }

    /** Sets the look and feel, with a font of its own so that the scenes fit and look alike on every system. */
    static void installTheme() {
        System.setProperty(FlatSystemProperties.UI_SCALE_ENABLED, "false");
        System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
        FlatInterFont.installBasic();
        FlatLaf dark = new FlatDarkLaf();
        dark.setExtraDefaults(Map.ofEntries(
                Map.entry("@background", hex(Style.BACKGROUND)),
                Map.entry("@foreground", hex(Style.TEXT)),
                Map.entry("@accentColor", hex(Style.ACCENT)),
                Map.entry("@buttonBackground", hex(Style.RAISED)),
                Map.entry("Button.borderColor", hex(Style.GUIDE)),
                Map.entry("Button.arc", "14"),
                Map.entry("Button.margin", "6,14,6,14"),
                Map.entry("Slider.trackColor", hex(Style.GUIDE)),
                Map.entry("ProgressBar.background", hex(Style.RAISED)),
                Map.entry("ScrollBar.track", hex(Style.CARD)),
                Map.entry("controlHighlight", hex(Style.RAISED)),
                Map.entry("controlShadow", hex(Style.GUIDE))));
        UIManager.put("defaultFont", new FontUIResource(FlatInterFont.FAMILY, Font.PLAIN, 14));
        UIManager.put("ScrollBar.thumbArc", 999);
        UIManager.put(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        FlatLaf.setup(dark);
    }

    private void select(Exhibit next) {
        int direction = next.compareTo(current);
        if (direction != 0) {
            double shift = 60 * Math.signum((double) direction);
            current = next;
            bar.place.animateTo(bar.getComponentZOrder(tabs.get(next)), SPRING);
            open(Effect.FADE.and(Effect.slide(shift, 0)), Effect.FADE.and(Effect.slide(-shift, 0)));
        }
    }

    private void open(Effect from, Effect oldTo) {
        if (!theme.equals(UIManager.getLookAndFeel())) {
            FlatLaf.setup(theme);
            FlatLaf.updateUI();
        }
        JComponent scene = current.create();
        scenes.showCard(scene, from, oldTo, Motion.timed(Duration.ofMillis(260), Curves.EASE_OUT_CUBIC));
        hint.setText(current.hint());
        source.setText(scene.getClass().getSimpleName() + ".java");
        tabs.forEach((exhibit, tab) -> tab.setForeground(exhibit == current ? Style.TEXT : Style.MUTED));
    }

    private static JPanel strip(JComponent left, JComponent right, int height, int top, int bottom) {
        JPanel strip = Style.clear(new BorderLayout());
        strip.setBorder(BorderFactory.createEmptyBorder(top, 24, bottom, 20));
        strip.setPreferredSize(new Dimension(0, height));
        strip.add(left, BorderLayout.WEST);
        strip.add(right, BorderLayout.EAST);
        return strip;
    }

    private static String hex(Color color) {
        return String.format(Locale.ROOT, "#%06x", color.getRGB() & 0xffffff);
    }

    private static final class TabBar extends JPanel {
        private static final int TAB = 80;

        /** Which tab the highlight is behind. */
        final AnimatedDouble place = SwingAnimator.value(this, 0);

        TabBar() {
            super(new GridLayout(1, 0));
            setOpaque(false);
            setPreferredSize(new Dimension(TAB * Exhibit.values().length, 0));
        }

        @Override
        protected void paintComponent(Graphics plain) {
            Graphics2D graphics = Style.smooth(plain);
            graphics.setColor(Style.RAISED);
            graphics.fill(pill(place.get() * TAB));
            for (Component tab : getComponents()) {
                if (tab.hasFocus()) {
                    graphics.setColor(Style.ACCENT);
                    graphics.draw(pill(tab.getX()));
                }
            }
            graphics.dispose();
        }

        private Shape pill(double x) {
            return new RoundRectangle2D.Double(x + 0.5, 0.5, TAB - 1, getHeight() - 1, getHeight(), getHeight());
        }
    }
}

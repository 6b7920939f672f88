package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.formdev.flatlaf.FlatDarkLaf;
import dev.tweenery.color.Rgba;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.InputRange;
import java.awt.Color;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.border.Border;
import javax.swing.plaf.UIResource;
import org.junit.jupiter.api.Test;

class InteractionTest extends WindowRig {
    private JPanel content;
    private JFrame window;

    private <T extends JComponent> T place(Callable<T> maker) {
        T part = get(maker);
        window = show(get(() -> {
            content = new JPanel(null);
            part.setBounds(20, 20, 100, 40);
            content.add(part);
            return content;
        }));
        return part;
    }

    private void hover(JComponent part, boolean on) {
        int id = on ? MouseEvent.MOUSE_ENTERED : MouseEvent.MOUSE_EXITED;
        ui(() -> part.dispatchEvent(new MouseEvent(part, id, 0, 0, 5, 5, 0, false)));
    }

    private <T> void settlesAt(Callable<T> reading, T wanted) {
        awaitValue(
                () -> {
                    frames.step(Duration.ofSeconds(1));
                    return reading.call();
                },
                wanted);
    }

    private void use(LookAndFeel look) {
        get(() -> {
            UIManager.setLookAndFeel(look);
            SwingUtilities.updateComponentTreeUI(window);
            return null;
        });
    }

    @Test
    void aColourGoesThroughOklabAndBackToTheVeryObjectOrToBeingInherited() {
        JLabel label = place(JLabel::new);
        Color own = get(label::getBackground);
        ui(() -> {
            content.setForeground(Color.BLACK);
            label.setForeground(null);
            Interaction.of(label, SECOND).foreground().hover(Color.WHITE);
            Interaction.of(label, SECOND).background().hover(Color.RED);
        });
        hover(label, true);
        play(500);
        // A lightness of 0.5 is an eighth of the light, which sRGB stores as 99.
        assertThat(get(label::getForeground)).isEqualTo(new Color(99, 99, 99));
        hover(label, false);
        play(1000);
        assertThat(get(label::getBackground)).isSameAs(own).isInstanceOf(UIResource.class);
        assertThat(get(label::isForegroundSet)).isFalse();
        step(16);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void theHoverGoesToWhatMovesUnderAStillPointer() {
        JPanel first = get(JPanel::new);
        JPanel second = get(JPanel::new);
        JPanel column = get(() -> new JPanel(null));
        place(() -> {
            first.setBounds(0, 0, 100, 20);
            second.setBounds(0, 20, 100, 20);
            column.setSize(100, 40);
            column.add(first);
            column.add(second);
            JPanel viewport = new JPanel(null);
            viewport.add(column);
            return viewport;
        });
        Interaction one = get(() -> Interaction.of(first, SECOND));
        Interaction other = get(() -> Interaction.of(second, SECOND));
        Callable<List<Double>> hovers =
                () -> List.of(one.hover().get(), other.hover().get());
        hover(first, true);
        settlesAt(hovers, List.of(1.0, 0.0));
        ui(() -> column.setLocation(0, -20));
        settlesAt(hovers, List.of(0.0, 1.0));
        ui(() -> {
            first.setLocation(0, 20);
            second.setLocation(0, 0);
        });
        settlesAt(hovers, List.of(1.0, 0.0));
    }

    @Test
    void aLookAndFeelThatComesDuringAHoverIsFollowed() {
        JButton button = place(JButton::new);
        LookAndFeel before = UIManager.getLookAndFeel();
        ui(() -> {
            Interaction states = Interaction.of(button, SECOND);
            states.background().hover("List.selectionBackground");
            states.border().hover(Color.RED);
            assertThatThrownBy(() -> states.foreground().hover("nope")).hasMessageContaining("\"nope\"");
        });
        hover(button, true);
        play(1000);
        try {
            use(new FlatDarkLaf());
            AtomicInteger installs = new AtomicInteger();
            ui(() -> button.addPropertyChangeListener("UI", event -> installs.incrementAndGet()));
            play(16);
            assertThat(installs).hasValue(0);
            assertThat(get(button::getBackground)).isEqualTo(UIManager.getColor("List.selectionBackground"));
            hover(button, false);
            play(1000);
            assertThat(get(button::getBackground)).isSameAs(UIManager.getColor("Button.background"));
            assertThat(get(button::getBorder)).isSameAs(UIManager.getBorder("Button.border"));
        } finally {
            use(before);
        }
    }

    @Test
    void whatIsWrittenMeanwhileIsKeptAndRemovalRestoresAtOnce() {
        JLabel label = place(JLabel::new);
        ui(() -> Interaction.of(label, SECOND).background().hover(Color.RED));
        hover(label, true);
        play(1000);
        ui(() -> label.setBackground(Color.BLUE));
        assertThat(get(label::getBackground)).isEqualTo(Color.RED);
        hover(label, false);
        play(300);
        ui(() -> content.remove(label));
        assertThat(get(label::getBackground)).isSameAs(Color.BLUE);
    }

    @Test
    void aFieldThatIsLockedDuringAHoverGetsItsThemesLockedColour() {
        JTextField field = place(JTextField::new);
        ui(() -> Interaction.of(field, SECOND).background().hover(Color.RED));
        hover(field, true);
        play(1000);
        ui(() -> field.setEditable(false));
        hover(field, false);
        play(1000);
        assertThat(get(field::getBackground)).isSameAs(UIManager.getColor("TextField.inactiveBackground"));
    }

    @Test
    void theParentKeepsItsClicksAndTheBorderItsShape() {
        JLabel label = place(JLabel::new);
        Border own = BorderFactory.createMatteBorder(0, 6, 0, 0, Color.BLACK);
        AtomicInteger clicks = new AtomicInteger();
        ui(() -> {
            label.setBorder(own);
            window.getGlassPane().setVisible(true);
            Interaction.of(label, SECOND).border().hover(Color.BLUE).press(Color.RED);
        });
        point(50, 40);
        settlesAt(() -> label.getBorder() instanceof TintedBorder, true);
        step(1000);
        awaitPixel(23, 40, Color.BLUE);
        awaitPixel(60, 20, Color.WHITE);
        ui(() -> content.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                clicks.incrementAndGet();
            }
        }));
        press(52, 40);
        awaitValue(clicks::get, 1);
        play(1000);
        awaitPixel(23, 40, Color.RED);
        point(300, 200);
        settlesAt(label::getBorder, own);
        release();
    }

    @Test
    void theSpaceBarPressesAButtonAndDisablingItEndsItsStates() {
        JButton button = place(JButton::new);
        Interaction states = get(() -> Interaction.of(button, SECOND));
        click(50, 40);
        settlesAt(states.focus()::get, 1.0);
        point(300, 200);
        settlesAt(states.press()::get, 0.0);
        robot.keyPress(KeyEvent.VK_SPACE);
        try {
            settlesAt(states.press()::get, 1.0);
        } finally {
            robot.keyRelease(KeyEvent.VK_SPACE);
        }
        ui(() -> button.setEnabled(false));
        settlesAt(() -> states.press().get() + states.focus().get(), 0.0);
    }

    @Test
    void aColourNodeOwnsTheBackgroundUntilARunTakesIt() {
        JLabel label = place(JLabel::new);
        AnimatedDouble share = get(() -> SwingAnimator.value(label, 0));
        ui(() -> {
            ColorNode node = share.interpolateColor(InputRange.UNIT, Rgba.ofArgb(0xFF123456), Rgba.ofArgb(-1));
            node.bindColor(label, SwingProperties.BACKGROUND);
            assertThatThrownBy(() -> node.bindColor(label, SwingProperties.LOCATION))
                    .hasMessageContaining("location");
        });
        assertThat(get(label::getBackground)).isEqualTo(new Color(0x123456));
        ui(() -> {
            SwingAnimator.animate(label, SwingProperties.BACKGROUND).to(Color.RED, SECOND);
            share.animateTo(0.5, SECOND);
        });
        play(1000);
        assertThat(get(label::getBackground)).isEqualTo(Color.RED);
        step(16);
        ui(() -> share.set(1));
        step(16);
        assertThat(get(label::getBackground)).isEqualTo(Color.WHITE);
    }
}

package dev.tweenery.benchmarks.swing;

import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingProperties;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Transparency;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Small forms that fade, scale and turn, and do not change inside. */
final class TurningForms {
    private static final Dimension SIZE = new Dimension(1000, 700);
    private static final Dimension FORM = new Dimension(120, 48);
    private static final double FAINT = 0.3;
    private static final double SMALL = 0.6;
    private static final double TILT = 15;

    private TurningForms() {}

    static void animated(Stage stage, int count) {
        stage.showAnimated(SIZE);
        for (int i = 0; i < count; i++) {
            MotionPanel panel = new MotionPanel(form(i));
            panel.setBounds(place(i));
            stage.add(panel, 0);
            Legs.play(panel, SwingProperties.OPACITY, i, FAINT, 1);
            Legs.play(panel, SwingProperties.SCALE, i, SMALL, 1);
            Legs.play(panel, SwingProperties.ROTATION, i, -TILT, TILT);
        }
        stage.validate();
    }

    /** Paints each form once, into an image that is kept in memory or in the window system, and then draws only those. */
    static void byHand(Stage stage, int count, boolean volatileImages) {
        Images images = new Images(count);
        images.setSize(SIZE);
        stage.add(images);
        stage.showOnTimer(SIZE, millis -> {
            images.millis = millis;
            images.repaint();
        });
        for (int i = 0; i < count; i++) {
            JComponent form = form(i);
            form.setSize(FORM);
            stage.add(form);
            form.validate();
            images.take(i, form, volatileImages);
            stage.remove(form);
        }
    }

    private static JComponent form(int item) {
        JPanel form = new JPanel(new GridLayout(2, 2, 2, 2));
        form.setBackground(Color.getHSBColor(item / 200f, 0.3f, 1));
        form.add(new JLabel("Name"));
        form.add(new JTextField("No. " + item));
        form.add(new JCheckBox("On", item % 2 == 0));
        form.add(new JButton("OK"));
        return form;
    }

    private static Rectangle place(int item) {
        return new Rectangle(10 + item % 10 * 95, 20 + item / 10 % 20 * 32, FORM.width, FORM.height);
    }

    private static final class Images extends JComponent {
        private final Image[] images;
        private double density = 1;
        double millis;

        Images(int count) {
            images = new Image[count];
        }

        /** A clear rim of one pixel makes the edges smooth. */
        void take(int item, JComponent form, boolean volatileImage) {
            GraphicsConfiguration screen = getGraphicsConfiguration();
            density = volatileImage ? 1 : screen.getDefaultTransform().getScaleX();
            int width = (int) Math.ceil((FORM.width + 2) * density);
            int height = (int) Math.ceil((FORM.height + 2) * density);
            images[item] = volatileImage
                    ? screen.createCompatibleVolatileImage(width, height, Transparency.TRANSLUCENT)
                    : new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = (Graphics2D) images[item].getGraphics();
            graphics.setComposite(AlphaComposite.Clear);
            graphics.fillRect(0, 0, width, height);
            graphics.setComposite(AlphaComposite.SrcOver);
            graphics.scale(density, density);
            graphics.translate(1, 1);
            form.paint(graphics);
            graphics.dispose();
        }

        @Override
        protected void paintComponent(Graphics target) {
            Graphics2D graphics = (Graphics2D) target;
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            AffineTransform transform = new AffineTransform();
            for (int i = 0; i < images.length; i++) {
                double progress = Legs.progress(i, millis);
                double scale = SMALL + (1 - SMALL) * progress;
                Rectangle place = place(i);
                transform.setToTranslation(place.getCenterX(), place.getCenterY());
                transform.rotate(Math.toRadians(TILT * (2 * progress - 1)));
                transform.scale(scale, scale);
                transform.translate(-FORM.width / 2.0 - 1, -FORM.height / 2.0 - 1);
                transform.scale(1 / density, 1 / density);
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) (FAINT + (1 - FAINT) * progress)));
                graphics.drawImage(images[i], transform, null);
            }
        }
    }
}

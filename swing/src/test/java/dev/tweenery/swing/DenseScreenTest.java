package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.awt.image.VolatileImage;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.swing.JCheckBox;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;

class DenseScreenTest extends WindowRig {
    /** A screen's scale is fixed when the JVM starts. */
    @Test
    void nimbusIsAsSharpInAFadedPanelAsOutsideIt() throws Exception {
        String path =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dsun.java2d.uiScale=2",
                        "-cp",
                        path,
                        Painter.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("48 pixels wide, 0 differ");
    }

    static final class Painter {
        private static final GraphicsConfiguration SCREEN = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration();

        private Painter() {}

        public static void main(String[] arguments) throws Exception {
            UIManager.setLookAndFeel("javax.swing.plaf.nimbus.NimbusLookAndFeel");
            System.out.println(get(() -> {
                MotionPanel panel = new MotionPanel(new JCheckBox("", true));
                panel.setSize(24, 24);
                BufferedImage plain = paint(panel);
                panel.setOpacity(0.999);
                BufferedImage faded = paint(panel);
                int differ = 0;
                for (int i = 0; i < 48 * 48; i++) {
                    differ += isNear(new Color(plain.getRGB(i % 48, i / 48)), new Color(faded.getRGB(i % 48, i / 48)))
                            ? 0
                            : 1;
                }
                return (int) (24 * SCREEN.getDefaultTransform().getScaleX()) + " pixels wide, " + differ + " differ";
            }));
            System.exit(0);
        }

        private static BufferedImage paint(MotionPanel panel) {
            VolatileImage screen = SCREEN.createCompatibleVolatileImage(24, 24);
            Graphics2D graphics = screen.createGraphics();
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, 24, 24);
            panel.paint(graphics);
            BufferedImage copy = new BufferedImage(48, 48, BufferedImage.TYPE_INT_RGB);
            copy.createGraphics().drawImage(screen, 0, 0, 48, 48, null);
            return copy;
        }
    }
}

package dev.tweenery.swing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.physics.Spring;
import java.awt.Color;
import java.awt.EventQueue;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A process's first animation holds the event thread for about a third of a millisecond for each class and lambda that it
 * loads. {@code benchmarks/run first} times that; this counts them, in a JVM of their own.
 */
class FirstAnimationTest {
    /** Linking the equals, hashCode or toString that the JVM writes for a record costs as much as forty classes. */
    private static final String RECORD_METHODS = "java.lang.runtime.ObjectMethods";

    private static final Pattern LOADED = Pattern.compile("(\\S+) source: ");

    @ParameterizedTest
    @CsvSource({"button, 140, 34", "panel, 150, 36"})
    void loadsLittleAndNothingThatItDoesNotUse(String scene, int mostClasses, int mostLambdas) throws Exception {
        List<String> loaded = classesLoadedBy(scene);
        List<String> ours =
                loaded.stream().filter(name -> name.startsWith("dev.tweenery.")).toList();

        assertThat(ours).filteredOn(name -> !name.contains("$$Lambda")).hasSizeBetween(1, mostClasses);
        assertThat(ours).filteredOn(name -> name.contains("$$Lambda")).hasSizeBetween(1, mostLambdas);
        assertThat(ours)
                .filteredOn(name -> name.matches(".*(\\.plan\\.|\\.color\\.|Converters).*"))
                .isEmpty();
        assertThat(loaded).doesNotContain(RECORD_METHODS);
    }

    @Test
    void coloursAndNamedCurvesLinkNoMethodOfARecord() throws Exception {
        assertThat(classesLoadedBy("variety"))
                .contains("dev.tweenery.color.Oklab")
                .doesNotContain(RECORD_METHODS);
    }

    @Test
    void everyPropertyHasADefinition() throws IllegalAccessException {
        assertThat(SwingProperties.class.getFields()).isNotEmpty();
        for (Field constant : SwingProperties.class.getFields()) {
            String name = ((Property<?, ?>) constant.get(null)).name();
            assertThat(constant.getName().replace("_", "")).endsWithIgnoringCase(name);
        }
    }

    private static List<String> classesLoadedBy(String scene) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Program.class.getName(),
                        scene)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as("the exit status, which is 0 if the component has moved")
                .isZero();
        return LOADED.matcher(log).results().map(match -> match.group(1)).toList();
    }

    static final class Program {
        private Program() {}

        public static void main(String[] args) throws Exception {
            EventQueue.invokeAndWait(() -> System.exit(moves(args[0]) ? 0 : 1));
        }

        private static boolean moves(String scene) {
            JComponent card = new JButton("Next");
            JPanel root = new JPanel(null);
            ManualFrameSource frames = new ManualFrameSource();
            SwingAnimator.drive(root, frames);
            if (scene.equals("panel")) {
                MotionPanel panel = new MotionPanel(card);
                card = panel;
                root.add(panel);
                SwingAnimator.animate(panel, SwingProperties.TRANSLATE_X).by(120, Motion.spring(ofMillis(400), 0.2));
            } else {
                root.add(card);
                if (scene.equals("variety")) {
                    SwingAnimator.animate(card, SwingProperties.BACKGROUND).to(Color.RED, Motion.spring(Spring.SMOOTH));
                    SwingAnimator.animate(card, SwingProperties.BACKGROUND)
                            .to(Color.BLUE, Motion.spring(Spring.SNAPPY));
                    for (Curve curve : List.of(
                            Curves.LINEAR,
                            Curves.ELASTIC_OUT,
                            Curves.EASE_IN_OUT_CUBIC_EMPHASIZED,
                            Curves.powerOut(3))) {
                        SwingAnimator.animate(card, SwingProperties.Y).to(120, Motion.timed(ofMillis(400), curve));
                        frames.step(ofMillis(16));
                        frames.step(ofMillis(16));
                    }
                }
                SwingAnimator.animate(card, SwingProperties.X).to(120, Motion.timed(ofMillis(400), Curves.EASE_OUT));
            }
            for (int frame = 0; frame < 5; frame++) {
                frames.step(ofMillis(16));
            }
            return (card instanceof MotionPanel panel ? panel.getTranslateX() : card.getX()) > 0;
        }
    }
}

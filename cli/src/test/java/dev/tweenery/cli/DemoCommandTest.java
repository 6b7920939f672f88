package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.cli.output.Gif;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
@Tag("slow")
class DemoCommandTest {
    private static final int BALL = 0xfffbbf24;
    private static final int SQUARE = 0xff38bdf8;

    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "DISPLAY chooses the display only under X11")
    void withNoDisplayItSaysSoAndRendersTheScenes() throws Exception {
        ProcessBuilder process = Outcome.process(folder, "demo");
        process.environment().remove("DISPLAY");
        Outcome outcome = Outcome.of(process);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("no display", "wrote demo.gif");

        List<Rectangle> squares = new ArrayList<>();
        List<Rectangle> balls = new ArrayList<>();
        Gif.play(folder.resolve("demo.gif"), (picture, delay) -> {
            squares.addAll(Collections.nCopies(delay, find(picture, SQUARE)));
            balls.addAll(Collections.nCopies(delay, find(picture, BALL)));
        });
        // The lists have an entry for each hundredth of a second.
        assertThat(squares).hasSize(600);
        assertThat(squares.get(0).isEmpty()).isTrue();
        assertThat(squares.get(30).width)
                .as("eased: a fifth of the time is 8.2% of the way")
                .isCloseTo(25, within(2));
        assertThat(squares.get(150).width).isCloseTo(300, within(1));
        assertThat(isAt(balls.get(138), new Point(1000, 156))).isTrue();
        assertThat(isAt(balls.get(599), center(balls.get(0)))).isTrue();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "DISPLAY chooses the display only under X11")
    void withAnUnusableDisplayItRendersTooAndReplacesNoFile() throws Exception {
        Path mine = Files.writeString(folder.resolve("demo.gif"), "mine");
        ProcessBuilder process = Outcome.process(folder, "demo");
        process.environment().put("DISPLAY", "not a display");
        Outcome outcome = Outcome.of(process);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err())
                .contains("cannot be reached", "wrote demo-2.gif")
                .hasLineCount(2);
        assertThat(folder.resolve("demo-2.gif")).isNotEmptyFile();
        assertThat(mine).hasContent("mine");
    }

    @Test
    void everySceneIsRenderedInTurnAndKeepsMoving() throws Exception {
        String all = "basics,spring,list,swipe,sheet,header,grid,detail,timeline,shapes,mail";
        Outcome outcome = Outcome.of(
                Outcome.process(folder, "demo", "--scene", all, "--scale=0.25", "--fps=10", "-o", "all.gif"));
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).as("no scene has thrown").hasLineCount(1);
        List<Integer> delays = new ArrayList<>();
        Gif.play(folder.resolve("all.gif"), (picture, delay) -> {
            assertThat(picture.getWidth()).isEqualTo(275);
            delays.add(delay);
        });
        assertThat(delays).hasSizeGreaterThan(300).allMatch(delay -> delay < 100);
    }

    @Test
    void aScriptedThrowTurnsOverTwoCards() throws Exception {
        Outcome.of(Outcome.process(folder, "demo", "--scene", "Swipe", "--fps=10", "-o", "swipe.gif"));
        List<Boolean> yellowOnTop = new ArrayList<>();
        Gif.play(
                folder.resolve("swipe.gif"),
                (picture, delay) -> yellowOnTop.add(find(picture, 0xfffcd34d).width >= 268));
        assertThat(yellowOnTop).startsWith(false).endsWith(true);
    }

    @Test
    void anUnknownSceneListsTheKnownOnes() throws Exception {
        Outcome outcome = Outcome.of(Outcome.process(folder, "demo", "--scene", "nope", "-o", "demo.gif"));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("no scene 'nope'", "basics, spring, list, swipe");
        assertThat(folder.resolve("demo.gif")).doesNotExist();
    }

    @Test
    void inARealWindowTheBallComesToRestOnEachClick() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        Robot robot = new Robot();
        Process demo = Outcome.process(folder, "demo").start();
        try {
            Point home = center(awaitBall(robot, ball -> ball.width > 40));
            for (Point click : List.of(new Point(home.x + 90, home.y - 70), new Point(home.x - 400, home.y + 200))) {
                robot.mouseMove(click.x, click.y);
                robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
                robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
                awaitBall(robot, ball -> isAt(ball, click) && Math.abs(ball.width - ball.height) <= 1);
            }
            robot.keyPress(KeyEvent.VK_ESCAPE);
            robot.keyRelease(KeyEvent.VK_ESCAPE);
            assertThat(demo.waitFor()).isZero();
            assertThat(demo.getErrorStream()).isEmpty();
        } finally {
            demo.destroy();
        }
    }

    private static Rectangle awaitBall(Robot robot, Predicate<Rectangle> condition) throws InterruptedException {
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        while (true) {
            Rectangle ball = find(robot.createScreenCapture(screen), BALL);
            if (condition.test(ball)) {
                return ball;
            }
            Thread.sleep(50);
        }
    }

    private static boolean isAt(Rectangle shape, Point point) {
        return center(shape).distance(point) <= 2;
    }

    private static Point center(Rectangle shape) {
        return new Point(shape.x + shape.width / 2, shape.y + shape.height / 2);
    }

    /** The bounds of the pixels of a colour, give or take what a GIF's palette does to it. */
    private static Rectangle find(BufferedImage picture, int color) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        int width = picture.getWidth();
        int[] pixels = (int[]) picture.getRaster().getDataElements(0, 0, width, picture.getHeight(), null);
        for (int i = 0; i < pixels.length; i++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                distance += Math.abs(((pixels[i] >> shift) & 255) - ((color >> shift) & 255));
            }
            if (distance < 24) {
                bounds.add(new Rectangle(i % width, i / width, 1, 1));
            }
        }
        return bounds;
    }
}

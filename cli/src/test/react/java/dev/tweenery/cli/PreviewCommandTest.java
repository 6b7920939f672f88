package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
@Tag("slow")
class PreviewCommandTest {
    private static final String APP = """
            import { useState } from 'react';
            import { Pressable } from 'react-native';
            import color from './color';
            export default function App() {
              const [pressed, press] = useState(false);
              return <Pressable onPress={() => press(true)} style={{ flex: 1, backgroundColor: pressed ? 'cyan' : color }} />;
            }
            """;
    /** An image that shows for the first half of each loop. */
    private static final String BLINK = """
            {"v":"5.7.0","fr":50,"ip":0,"op":20,"w":9,"h":9,"assets":[{"id":"a","w":9,"h":9,"p":"image.png"}],
             "layers":[{"ty":2,"refId":"a","ip":0,"op":10,"ks":{}}]}
            """;

    private static final Color ERROR = new Color(0x641723);

    @TempDir
    Path folder;

    @Test
    void theWindowTakesClicksFollowsEveryKindOfSaveAndShowsErrorsUntilTheyAreMended() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        Robot robot = new Robot();
        Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        Point foot = new Point(middle.x, middle.y + 150);
        Path app = Files.writeString(folder.resolve("App.jsx"), APP);
        Path log = folder.resolve("log");
        Path recording = Files.writeString(folder.resolve("a.jsonl"), "earlier");
        Process preview = Outcome.process(folder, "preview", "App.jsx", "--record=a.jsonl")
                .redirectError(log.toFile())
                .start();
        try {
            await(robot, foot, ERROR);
            assertThat(recording).hasContent("earlier");
            Path color = Files.writeString(folder.resolve("color.js"), "export default 'red';");
            await(robot, foot, Color.RED);

            robot.mouseMove(middle.x, middle.y);
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            await(robot, foot, Color.CYAN);

            Path draft = Files.writeString(folder.resolve("draft"), "export default '#00f';");
            Files.move(draft, color, StandardCopyOption.REPLACE_EXISTING);
            await(robot, foot, Color.BLUE);

            Files.writeString(app, APP.replace("(false);", "(false;"));
            await(robot, foot, ERROR);
            Files.writeString(app, APP);
            await(robot, foot, Color.BLUE);

            robot.keyPress(KeyEvent.VK_ESCAPE);
            robot.keyRelease(KeyEvent.VK_ESCAPE);
            assertThat(preview.waitFor()).isZero();
            assertThat(Files.readString(log)).contains("App.jsx:3: ", "./color", "App.jsx:5: ");
            assertThat(recording).content().contains("tweenery-recording", "\"frame\"");
        } finally {
            preview.destroy();
        }
    }

    @Test
    void aLottieFileLoopsFollowsItsImageAndPlaysOnWhileASaveHasDamagedIt() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        Robot robot = new Robot();
        Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        Point head = new Point(middle.x, middle.y - 100);
        Point foot = new Point(middle.x, middle.y + 150);
        Path file = Files.writeString(folder.resolve("blink.json"), BLINK);
        saveImage(Color.RED);
        Path log = folder.resolve("log");
        Process preview = Outcome.process(folder, "preview", "blink.json")
                .redirectError(log.toFile())
                .start();
        try {
            await(robot, foot, Color.RED);
            saveImage(Color.BLUE);
            await(robot, foot, Color.BLUE);

            Files.writeString(file, BLINK.replace("\"ty\":2", "\"ty\"2"));
            await(robot, foot, ERROR);
            await(robot, head, Color.WHITE);
            await(robot, head, Color.BLUE);
            Files.writeString(file, BLINK);
            await(robot, foot, Color.BLUE);

            robot.keyPress(KeyEvent.VK_ESCAPE);
            robot.keyRelease(KeyEvent.VK_ESCAPE);
            assertThat(preview.waitFor()).isZero();
            assertThat(Files.readString(log)).contains("blink.json:2: ");
        } finally {
            preview.destroy();
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "DISPLAY chooses the display only under X11")
    void withNoDisplayItPointsToRender() throws Exception {
        Files.writeString(folder.resolve("App.jsx"), APP);
        ProcessBuilder process = Outcome.process(folder, "preview", "App.jsx");
        process.environment().remove("DISPLAY");
        Outcome outcome = Outcome.of(process);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("no display", "tweenery render");
    }

    private void saveImage(Color color) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, color.getRGB());
        ImageIO.write(image, "png", folder.resolve("image.png").toFile());
    }

    private static void await(Robot robot, Point place, Color color) throws InterruptedException {
        while (!robot.getPixelColor(place.x, place.y).equals(color)) {
            Thread.sleep(50);
        }
    }
}

package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.swing.SwingAnimator;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowEvent;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javax.swing.JFrame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each toolkit runs in a JVM that says it is on Windows, where a script stands in for reg.exe. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the real system's setting must not be changed")
class SystemSettingTest {
    @ParameterizedTest
    @ValueSource(strings = {"swing", "javafx", "gdx"})
    @Tag("slow")
    void reducedMotionIsReadAtTheStartAndWhenTheUserComesBack(String toolkit, @TempDir Path root) throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        Path reg = Files.createDirectory(root.resolve("System32")).resolve("reg.exe");
        Files.writeString(reg, "#!/bin/sh\necho UserPreferencesMask REG_BINARY $(cat mask)\n");
        assertThat(reg.toFile().setExecutable(true)).isTrue();
        Path log = root.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Program.class.getName(),
                        toolkit)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("SystemRoot", root.toString());
        Process program = builder.start();
        program.waitFor(90, TimeUnit.SECONDS);
        program.destroyForcibly();
        assertThat(Files.readAllLines(log)).containsSubsequence("reduced: true", "reduced: false");
    }

    /** A toolkit is started before the system's name changes, since it chooses its native code by that. */
    static final class Program {
        private Program() {}

        public static void main(String[] arguments) throws Exception {
            Files.writeString(Path.of("mask"), "9012078010000000");
            switch (arguments[0]) {
                case "swing" -> swing();
                case "javafx" -> javaFx();
                default -> gdx();
            }
            System.exit(0);
        }

        private static void swing() throws Exception {
            JFrame window = on(EventQueue::invokeLater, () -> {
                JFrame made = new JFrame();
                made.setVisible(true);
                return made;
            });
            follow(
                    EventQueue::invokeLater,
                    () -> SwingAnimator.of(window).isReducedMotion(),
                    // A window manager would send this, and Xvfb has none.
                    () -> List.of(window.getWindowListeners())
                            .forEach(listener ->
                                    listener.windowActivated(new WindowEvent(window, WindowEvent.WINDOW_ACTIVATED))));
        }

        private static void javaFx() throws Exception {
            Platform.startup(() -> {});
            Stage stage = on(Platform::runLater, Stage::new);
            follow(Platform::runLater, () -> FxAnimator.of(stage).isReducedMotion(), () -> {
                stage.show();
                stage.requestFocus();
            });
        }

        private static void gdx() throws Exception {
            pretendToBeWindows();
            GdxAnimator madeBeforeTheApplication = new GdxAnimator();
            List<LifecycleListener> listeners = new ArrayList<>();
            Gdx.app = (Application) Proxy.newProxyInstance(
                    Program.class.getClassLoader(), new Class<?>[] {Application.class}, (self, method, given) -> {
                        if (method.getName().equals("addLifecycleListener")) {
                            listeners.add((LifecycleListener) given[0]);
                        }
                        return method.getName().equals("getType") ? Application.ApplicationType.Desktop : null;
                    });
            follow(
                    Runnable::run,
                    () -> {
                        madeBeforeTheApplication.step(0);
                        return madeBeforeTheApplication.animator().isReducedMotion();
                    },
                    () -> listeners.forEach(LifecycleListener::resume));
        }

        private static void follow(Executor thread, Supplier<Boolean> isReduced, Runnable comeBack) throws Exception {
            pretendToBeWindows();
            await(thread, isReduced, true);
            Files.writeString(Path.of("mask"), "9E1E078012000000");
            thread.execute(comeBack);
            await(thread, isReduced, false);
        }

        private static void pretendToBeWindows() throws Exception {
            // The JDK too chooses by the name, when it first starts a process.
            new ProcessBuilder("true").start().waitFor();
            System.setProperty("os.name", "Windows 11");
        }

        private static void await(Executor thread, Supplier<Boolean> isReduced, boolean wanted) throws Exception {
            while (on(thread, isReduced) != wanted) {
                Thread.sleep(10);
            }
            System.out.println("reduced: " + wanted);
        }

        private static <T> T on(Executor thread, Supplier<T> work) {
            return CompletableFuture.supplyAsync(work, thread).join();
        }
    }
}

package dev.tweenery.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles a user's program with Error Prone as it comes. */
@Tag("slow")
class CheckReturnValueTest {
    private static final List<String> DROPPED = List.of(
            "animator.animate(box, Box.X);",
            "animator.animate(box, Box.FILL);",
            "animator.animate(box, Box.X).from(0);",
            "animator.animate(box, Box.X).withVelocity(900);",
            "animator.animate(box, Box.CENTER).from(box.center);",
            "animator.value(0).animate();",
            "Timeline.animate(box, Box.X).to(1, motion);",
            "Timeline.animate(box, Box.X).from(0).to(1);",
            "Timeline.animate(box, Box.CENTER).to(box.center);",
            "Timeline.pause(Duration.ZERO).repeat(2);",
            "motion.delayed(Duration.ZERO);",
            "motion.repeat(2).alternate();",
            "Keyframes.at(0, 1.0).then(1, 2.0);",
            "Effect.FADE.and(Effect.scale(2));",
            "DragAxis.FREE.snappingTo(0);",
            "Decay.NORMAL.within(0, 1);");

    private static final List<String> STARTED = List.of(
            "animator.animate(box, Box.X).to(1);",
            "animator.animate(box, Box.X).from(0, motion);",
            "animator.animate(box, Box.X).from(0).to(1, motion.repeat(2));",
            "animator.animate(box, Box.CENTER).snapTo(box.center);",
            "animator.play(Timeline.animate(box, Box.X).to(1, motion));",
            "animator.value(0).animateTo(1, motion).onEnd(reason -> {});");

    private static final String HEAD = "import dev.tweenery.*; import dev.tweenery.motion.*;"
            + " import dev.tweenery.gesture.*; import dev.tweenery.transition.*; import dev.tweenery.timeline.*;"
            + " import java.time.*; class Program { void run(Animator animator, Box box, Motion motion) {\n";

    @Test
    void errorProneRefusesWhatIsDroppedAndNothingThatIsStarted(@TempDir Path folder) throws Exception {
        List<String> lines = Stream.concat(DROPPED.stream(), STARTED.stream()).toList();
        String output =
                compile(Files.writeString(folder.resolve("Program.java"), HEAD + String.join("\n", lines) + "}}"));

        Stream<String> refused = Pattern.compile("Program\\.java:(\\d+): error: \\[CheckReturnValue]")
                .matcher(output)
                .results()
                .map(error -> lines.get(Integer.parseInt(error.group(1)) - 2));
        assertThat(refused).as(output).containsExactlyElementsOf(DROPPED);
    }

    /** In a process of its own, since Error Prone needs the compiler's insides opened. */
    private static String compile(Path source) throws IOException {
        String classes = System.getProperty("java.class.path");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
        for (String part : "api code comp file main model parser processing tree util".split(" ", -1)) {
            command.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + part + "=ALL-UNNAMED");
        }
        command.addAll(List.of("-J-Duser.language=en", "-XDcompilePolicy=simple", "--should-stop=ifError=FLOW"));
        command.addAll(List.of("-Xplugin:ErrorProne", "-proc:none", "-processorpath", classes, "-cp", classes));
        command.add(source.toString());
        Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}

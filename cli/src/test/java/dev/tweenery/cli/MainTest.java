package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void everyHelpHasAnExampleOfItsOwn() {
        assertThat(Outcome.of("--help").out()).contains("Examples:", "  tweenery demo");
        for (String name : Main.commandLine().getSubcommands().keySet()) {
            Outcome help = Outcome.of(name, "--help");
            assertThat(help.status()).isZero();
            assertThat(help.out()
                            .substring(help.out().indexOf("Examples:"))
                            .lines()
                            .skip(1))
                    .isNotEmpty()
                    .allMatch(line -> line.contains("tweenery " + name));
        }
    }

    @Test
    void wrongUsageIsNamedOnStandardErrorWithStatusTwo() {
        Outcome outcome = Outcome.of("--frobnicate");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("--frobnicate", "tweenery --help");
    }

    @Test
    void withNoSubcommandItShowsTheHelpAsWrongUsage() {
        assertThat(Outcome.of())
                .isEqualTo(new Outcome(2, "", Outcome.of("--help").out()));
    }

    @Test
    void anUnreadableFileIsOneLineWithStatusTwo() {
        IOException missing = new NoSuchFileException("a.jsonl");
        assertThat(report(missing))
                .isEqualTo(report(new UncheckedIOException(missing)))
                .isEqualTo(new Outcome(2, "", "tweenery: a.jsonl: no such file or folder" + System.lineSeparator()));
    }

    @Test
    void aBugIsNotBlamedOnTheInput() {
        Outcome outcome = report(new IllegalStateException("oops"));
        assertThat(outcome.status()).isEqualTo(70);
        assertThat(outcome.err()).contains("oops", "at dev.tweenery");
    }

    @Test
    void outputThatCouldNotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        assertThat(Main.run(closed, new PrintWriter(err), "--help")).isEqualTo(2);
        assertThat(err.toString()).contains("cannot write to standard output");
    }

    private static Outcome report(Exception error) {
        StringWriter err = new StringWriter();
        int status = new ErrorReporter()
                .handleExecutionException(error, Main.commandLine().setErr(new PrintWriter(err)), null);
        return new Outcome(status, "", err.toString());
    }
}

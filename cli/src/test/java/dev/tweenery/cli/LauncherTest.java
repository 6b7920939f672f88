package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a tiny checkout, with stand-ins for Java and Maven. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a POSIX shell script")
@Timeout(120)
@Tag("slow")
class LauncherTest {
    private static final String MAVEN = """
            echo building "$@"; echo >> builds.log; sleep 0.2
            for word; do case $word in -Dbuild.folder=*) out=cli/${word#*=};; esac; done
            mkdir -p "$out/lib" && : > "$out/tweenery.jar"
            """;

    @TempDir
    Path temp;

    private Path checkout;
    private Path bin;
    private Path source;

    @BeforeEach
    void createCheckout() throws IOException {
        checkout = temp.resolve("a checkout");
        source = Files.createDirectories(checkout.resolve("cli/src/main")).resolve("A.java");
        Files.createDirectories(checkout.resolve(".mvn"));
        for (Path file : List.of(source, checkout.resolve("pom.xml"), checkout.resolve("cli/pom.xml"))) {
            Files.writeString(file, "one");
        }
        Files.copy(Path.of("../tweenery"), checkout.resolve("tweenery"));
        Files.copy(
                Path.of("src/main/zip/lib/launch.sh"),
                Files.createDirectories(checkout.resolve("cli/src/main/zip/lib"))
                        .resolve("launch.sh"));

        bin = Files.createDirectories(temp.resolve("bin"));
        for (String tool : List.of(
                "readlink",
                "dirname",
                "sed",
                "find",
                "cksum",
                "sort",
                "cut",
                "ln",
                "ls",
                "rm",
                "mkdir",
                "mv",
                "sleep")) {
            Path real = Stream.of("/usr/bin", "/bin")
                    .map(folder -> Path.of(folder, tool))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow();
            install(tool, "exec " + real + " \"$@\"");
        }
        installJava("17.0.1+2");
        install("javac", "");
        install("mvn", MAVEN);
    }

    @Test
    void itBuildsOnceAndPassesArgumentsOnThroughLinksAndSpaces() throws Exception {
        Files.createSymbolicLink(bin.resolve("first"), Path.of("../a checkout/tweenery"));
        Path link = Files.createSymbolicLink(temp.resolve("second link"), bin.resolve("first"));
        Outcome first = launch(link);
        assertThat(first.out()).isEqualTo("[two words][*]");
        assertThat(first.err()).contains("building");
        assertThat(launch(link)).isEqualTo(new Outcome(0, first.out(), ""));
    }

    @Test
    void itRebuildsAfterAnEditThatLooksOldAndAfterADeletion() throws Exception {
        launch();
        Files.setLastModifiedTime(Files.writeString(source, "two"), FileTime.fromMillis(0));
        launch();
        Files.delete(source);
        launch();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void severalAtOnceShareOneBuild() throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        for (Future<Outcome> run : pool.invokeAll(Collections.<Callable<Outcome>>nCopies(4, this::launch))) {
            assertThat(run.get().out()).isEqualTo("[two words][*]");
        }
        pool.shutdown();
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aLockLeftByADeadProcessIsTakenOver() throws Exception {
        Path builds = Files.createDirectories(checkout.resolve("cli/target/launcher"));
        Files.createSymbolicLink(builds.resolve(".lock"), Path.of("99999999"));
        assertThat(launch().status()).isZero();
    }

    @Test
    void aFailedBuildNeverRunsTheOldCommand() throws Exception {
        launch();
        Files.writeString(source, "broken");
        install("mvn", "exit 1");
        assertRefused("the build failed");
        install("mvn", MAVEN);
        assertThat(launch().status()).isZero();
    }

    @Test
    void nodeIsNeededOnlyToBuildTheReactParts() throws Exception {
        assertThat(launch().err()).contains("building", "-Dno.react");
        install("node", "");
        install("npm", "");
        assertThat(launch().err()).contains("building").doesNotContain("-Dno.react");
        Files.delete(bin.resolve("node"));
        assertThat(launch().status()).isZero();
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void itNamesWhatIsMissing() throws Exception {
        Files.delete(bin.resolve("mvn"));
        assertRefused("no mvn");
        Files.delete(bin.resolve("javac"));
        assertRefused("no javac");
        installJava("1.8.0_402-b06");
        assertRefused("17 or later, but java is version 1.8.0_402");
        Files.delete(bin.resolve("java"));
        assertRefused("no java;");
    }

    @Test
    void classesAreArchivedOnceForEachJava() throws Exception {
        assertThat(render().err()).contains("shares archive of 17.0.1+2");
        installJava("25.0.1+8");
        assertThat(render()).isEqualTo(new Outcome(0, "[render]", "shares archive of 25.0.1+8\n"));
        installJava("17.0.1+2");
        assertThat(render().err()).isEqualTo("shares archive of 17.0.1+2\n");
        assertThat(Files.readAllLines(temp.resolve("rehearsals.log"))).hasSize(2);
    }

    @Test
    void aJavaThatCannotArchiveClassesIsAskedOnceAndRunsWithout() throws Exception {
        Files.createFile(temp.resolve("cannot-archive"));
        launch();
        assertThat(render()).isEqualTo(new Outcome(0, "[render]", ""));
        assertThat(Files.readAllLines(temp.resolve("rehearsals.log"))).hasSize(1);
    }

    private void assertRefused(String words) throws Exception {
        Outcome outcome = launch();
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(words);
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds.log")).size();
    }

    private Outcome launch() throws Exception {
        return launch(checkout.resolve("tweenery"));
    }

    private Outcome render() throws Exception {
        return launch(checkout.resolve("tweenery"), List.of("render"));
    }

    private Outcome launch(Path script) throws Exception {
        return launch(script, List.of("two words", "*"));
    }

    private Outcome launch(Path script, List<String> arguments) throws Exception {
        ProcessBuilder process = new ProcessBuilder("/bin/sh", script.toString()).directory(temp.toFile());
        process.command().addAll(arguments);
        process.environment().clear();
        process.environment().put("PATH", bin.toString());
        return Outcome.of(process);
    }

    private void installJava(String version) throws IOException {
        install("java", """
                if [ "$1" = -fullversion ]; then echo 'openjdk full version "%1$s"' >&2; exit; fi
                until [ "$1" = -jar ]; do
                  case $1 in
                    -XX:SharedArchiveFile=*) read -r content < "${1#*=}"; echo "shares $content" >&2 ;;
                    -XX:ArchiveClassesAtExit=*)
                      echo >> '%2$s/rehearsals.log'
                      echo 'archive of %1$s' > "${1#*=}"
                      [ ! -e '%2$s/cannot-archive' ] || exit 1 ;;
                  esac
                  shift
                done
                [ -f "$2" ] && shift 2 && printf '[%%s]' "$@"
                """.formatted(version, temp));
    }

    private void install(String name, String script) throws IOException {
        Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}

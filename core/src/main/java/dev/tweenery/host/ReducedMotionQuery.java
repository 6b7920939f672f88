package dev.tweenery.host;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Asks a program of the system's for the reduced-motion setting, which Java has no call for. The programs are named by
 * their whole paths, because Windows would look in the working folder first.
 */
enum ReducedMotionQuery {
    /** "Animation effects" is SPI_GETCLIENTAREAANIMATION, which is stored as bit 1 of the mask's fifth byte. */
    WINDOWS {
        @Override
        ProcessBuilder command() {
            File reg = new File(System.getenv().getOrDefault("SystemRoot", "C:\\Windows"), "System32/reg.exe");
            return new ProcessBuilder(
                    reg.getPath(), "query", "HKCU\\Control Panel\\Desktop", "/v", "UserPreferencesMask");
        }

        @Override
        boolean saysReduced(String output) {
            Matcher mask = Pattern.compile("REG_BINARY\\s+\\p{XDigit}{8}(\\p{XDigit}{2})")
                    .matcher(output);
            return mask.find() && (Integer.parseInt(mask.group(1), 16) & 2) == 0;
        }
    },

    /** The key is missing until the user first changes "Reduce motion". */
    MACOS {
        @Override
        ProcessBuilder command() {
            return new ProcessBuilder("/usr/bin/defaults", "read", "com.apple.universalaccess", "reduceMotion");
        }

        @Override
        boolean saysReduced(String output) {
            return output.trim().equals("1");
        }
    };

    private static final long PATIENCE_SECONDS = 10;

    abstract ProcessBuilder command();

    abstract boolean saysReduced(String output);

    /** Blocks until the program has ended. There is no answer if it cannot be started, or hangs. */
    Optional<Boolean> ask() {
        try {
            Process process = command().start();
            try (BufferedReader output =
                    new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.ISO_8859_1))) {
                // The few lines fit in the pipe, so the program ends without being read.
                return process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        ? Optional.of(saysReduced(output.lines().collect(Collectors.joining("\n"))))
                        : Optional.empty();
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException | SecurityException | InterruptedException unanswered) {
            return Optional.empty();
        }
    }
}

package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stdout.encoding=cp850 sun.stderr.encoding=cp850, IBM850, IBM850, true",
        "Windows 11, sun.stderr.encoding=ms932, UTF-8, windows-31j, true",
        "Windows 11, sun.stdout.encoding=cp437, IBM437, UTF-8, false",
        "Windows 11, stdout.encoding=Cp1252 stderr.encoding=cp1252, UTF-8, windows-1252, true",
        "Windows 11, stdout.encoding=Cp1252 stderr.encoding=Cp1252, UTF-8, UTF-8, false",
        "Windows 11, sun.stdout.encoding=cp0, UTF-8, UTF-8, false",
        "Linux, sun.stdout.encoding=ANSI_X3.4-1968 sun.stderr.encoding=ANSI_X3.4-1968, UTF-8, UTF-8, false",
        "Linux, tweenery.terminal=true, UTF-8, UTF-8, true"
    })
    void onlyAWindowsConsoleGetsItsOwnCodePage(String os, String settings, Charset out, Charset err, boolean watched) {
        Properties system = new Properties();
        system.setProperty("os.name", os);
        system.setProperty("native.encoding", "Cp1252");
        for (String setting : settings.split(" ", -1)) {
            String[] parts = setting.split("=", -1);
            system.setProperty(parts[0], parts[1]);
        }
        Terminal terminal = new Terminal(system);
        assertThat(terminal.outCharset()).isEqualTo(out);
        assertThat(terminal.errCharset()).isEqualTo(err);
        assertThat(terminal.showsErr()).isEqualTo(watched);
    }
}

package dev.tweenery.react.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformsTest {
    @ParameterizedTest
    @CsvSource({"Linux, amd64", "Linux, aarch64", "Mac OS X, x86_64", "Mac OS X, aarch64", "Windows 11, amd64"})
    void theLibraryOfEachSystemIsThere(String system, String processor) {
        assertThat(getClass().getClassLoader().getResource(Platforms.requireSupported(system, processor)))
                .isNotNull();
    }

    @Test
    void windowsOnArmIsToldWhatToDo() {
        assertThatThrownBy(() -> Platforms.requireSupported("Windows 11", "aarch64"))
                .hasMessageContaining("Windows 11 on aarch64")
                .hasMessageContaining("use an x64 Java");
    }
}

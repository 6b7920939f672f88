package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleCommandTest {
    @TempDir
    Path folder;

    private String in(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aBundleRendersWithoutItsSource() throws IOException {
        Path app = Files.writeString(
                folder.resolve("App.jsx"),
                "import {View} from 'react-native'; export default () => <View style={{flex: 1, backgroundColor: 'red'}} />;");
        Outcome bundled = Outcome.of("bundle", in("App.jsx"), "-o", in("app.bundle"));
        assertThat(bundled.status()).isZero();
        assertThat(bundled.out()).isEmpty();
        Files.delete(app);
        assertThat(Outcome.of("render", in("app.bundle"), "-o", in("app.png")).status())
                .isZero();
        assertThat(ImageIO.read(folder.resolve("app.png").toFile()).getRGB(9, 9))
                .isEqualTo(0xffff0000);
    }

    @Test
    void aFaultInTheSourceIsToldFromWrongUsage() throws IOException {
        Files.writeString(folder.resolve("App.jsx"), "\nimport './nowhere';");
        Outcome faulty = Outcome.of("bundle", in("App.jsx"), "-o", in("app.bundle"));
        assertThat(faulty.status()).isEqualTo(1);
        assertThat(faulty.err()).startsWith(in("App.jsx") + ":2: cannot find the module './nowhere'");
        assertThat(Outcome.of("bundle", in("App.jsx"), "-o", in("App.jsx")).status())
                .isEqualTo(2);
        assertThat(Outcome.of("bundle", in("None.jsx"), "-o", in("app.bundle")).status())
                .isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("App.jsx");
    }
}

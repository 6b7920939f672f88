package dev.tweenery.react.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleStoreTest {
    private static final int IMAGES = 40;
    private static final int MEGABYTE = 1 << 20;

    @Test
    void aBundleMayHaveMoreImagesThanTheHeapHolds(@TempDir Path folder) throws Exception {
        SortedMap<String, byte[]> images = new TreeMap<>();
        for (int i = 0; i < IMAGES; i++) {
            byte[] image = new byte[MEGABYTE];
            Arrays.fill(image, (byte) i);
            images.put("/" + i + ".png", image);
        }
        Path file = folder.resolve("art.bundle");
        try (OutputStream out = Files.newOutputStream(file)) {
            new Bundle("/App.jsx", "{}", images).write(out);
        }

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(java, "-Xmx24m", "-cp", classes, Reader.class.getName(), file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(IntStream.range(0, IMAGES)
                        .mapToObj(i -> i + "-" + i + " ")
                        .collect(Collectors.joining()));
    }

    /** Prints the first and the last byte of each image. */
    static final class Reader {
        private Reader() {}

        public static void main(String[] arguments) throws IOException {
            Store store = new BundleStore(new FileStore(Path.of(arguments[0])));
            for (int i = 0; i < IMAGES; i++) {
                try (InputStream in = store.open("/" + i + ".png")) {
                    byte[] image = in.readAllBytes();
                    System.out.print(image[0] + "-" + image[MEGABYTE - 1] + " ");
                }
            }
        }
    }
}

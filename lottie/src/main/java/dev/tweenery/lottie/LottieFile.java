package dev.tweenery.lottie;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens the files and resources that animations are read from. */
final class LottieFile {
    private LottieFile() {}

    static Lottie read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Lottie.read(in, Folder.around(file));
        }
    }

    static Lottie read(Class<?> owner, String name) {
        try {
            URL url = owner.getResource(name);
            if (url == null) {
                throw new FileNotFoundException("there is no resource " + name + " for " + owner.getName()
                        + ", or its package is not open to dev.tweenery.lottie");
            }
            if (url.getProtocol().equals("file")) {
                return read(Path.of(url.toURI()));
            }
            try (InputStream in = url.openStream()) {
                return Lottie.read(in, Folder.aroundResource(owner, name, url));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        } catch (URISyntaxException e) {
            throw new UncheckedIOException(new IOException("the resource " + name + " has no usable address", e));
        }
    }

    static byte[] readWithinLimit(InputStream in, String what) throws IOException {
        byte[] bytes = in.readNBytes(Lottie.MAX_BYTES + 1);
        if (bytes.length > Lottie.MAX_BYTES) {
            throw new LottieException(what + " is larger than the limit of " + Lottie.MAX_BYTES + " bytes");
        }
        return bytes;
    }
}

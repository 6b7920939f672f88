package dev.tweenery.lottie;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gets the bytes of images, and checks the sizes in their headers, so that no host decodes one past the limit. */
final class ImageReader {
    private static final int PNG = 0x89504e47;
    private static final int GIF = 0x47494638;
    private static final int RIFF = 0x52494646;
    private static final int WEBP = 0x57454250;
    private static final short JPEG = (short) 0xffd8;

    private final Reading reading;
    private final LottieAssets files;
    private final Map<String, Layer.@Nullable Image> byId = new HashMap<>();
    private final List<Layer.Image> all = new ArrayList<>();
    private long bytesSoFar;
    private double pixelsSoFar;

    ImageReader(Reading reading, LottieAssets files) {
        this.reading = reading;
        this.files = files;
    }

    List<Layer.Image> all() {
        return List.copyOf(all);
    }

    Layer.@Nullable Image read(String id, Json asset) {
        if (!byId.containsKey(id)) {
            byId.put(id, load(id, asset));
        }
        return byId.get(id);
    }

    private Layer.@Nullable Image load(String id, Json asset) {
        byte[] bytes = bytes(asset);
        if (bytes == null) {
            return null;
        }
        bytesSoFar += bytes.length;
        if (bytesSoFar > Lottie.MAX_BYTES) {
            throw asset.error("the images are larger than the limit of " + Lottie.MAX_BYTES + " bytes");
        }
        double pixels;
        try {
            pixels = pixels(ByteBuffer.wrap(bytes));
        } catch (IndexOutOfBoundsException e) {
            throw new LottieException(asset.path() + ": the image is cut short", e);
        }
        if (pixels < 0) {
            reading.ignore("the image " + Reading.quote(id) + ", which is not a PNG, JPEG, GIF or WebP", asset);
            return null;
        }
        pixelsSoFar += pixels;
        if (pixelsSoFar > Lottie.MAX_IMAGE_PIXELS) {
            throw asset.error("the images have more than the limit of " + Lottie.MAX_IMAGE_PIXELS + " pixels");
        }
        Layer.Image image = new Layer.Image(
                all.size(), "$.assets, " + Reading.quote(id), bytes, asset.number("w", 0), asset.number("h", 0));
        all.add(image);
        return image;
    }

    private byte @Nullable [] bytes(Json asset) {
        Json source = asset.get("p");
        String text = source.text();
        if (text.startsWith("data:")) {
            int comma = text.indexOf(',');
            if (!text.startsWith(";base64,", comma - ";base64".length())) {
                reading.ignore("an embedded image that is not in base 64", source);
                return null;
            }
            try {
                return Base64.getMimeDecoder().decode(text.substring(comma + 1));
            } catch (IllegalArgumentException e) {
                throw new LottieException(source.path() + ": the image's base 64 is damaged: " + e.getMessage(), e);
            }
        }
        String folder = asset.text("u", "");
        String name = folder.isEmpty() || folder.endsWith("/") ? folder + text : folder + "/" + text;
        try {
            byte[] bytes = files.read(name);
            if (bytes == null) {
                reading.ignore("the missing image " + Reading.quote(name), source);
            }
            return bytes;
        } catch (IOException e) {
            throw new LottieException(
                    source.path() + ": cannot read the image " + Reading.quote(name) + ": " + e.getMessage(), e);
        }
    }

    /** The pixels that a header declares, or -1 for an unknown format. */
    private static double pixels(ByteBuffer image) {
        int magic = image.getInt(0);
        if (magic == PNG) {
            return (double) Integer.toUnsignedLong(image.getInt(16)) * Integer.toUnsignedLong(image.getInt(20));
        }
        if (image.getShort(0) == JPEG) {
            return jpegPixels(image);
        }
        if (magic == GIF) {
            return gifPixels(image.order(ByteOrder.LITTLE_ENDIAN));
        }
        if (magic != RIFF || image.getInt(8) != WEBP) {
            return -1;
        }
        image.order(ByteOrder.LITTLE_ENDIAN);
        return switch (image.get(15)) {
            case 'X' -> ((image.getInt(24) & 0xffffff) + 1.0) * ((image.getInt(26) >>> 8) + 1);
            case 'L' -> ((image.getInt(21) & 0x3fff) + 1.0) * ((image.getInt(21) >> 14 & 0x3fff) + 1);
            default -> (double) (image.getChar(26) & 0x3fff) * (image.getChar(28) & 0x3fff);
        };
    }

    private static double jpegPixels(ByteBuffer image) {
        int at = 2;
        while (true) {
            int marker = image.get(at + 1) & 255;
            if (image.get(at) != -1 || marker == 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd9)) {
                at++;
            } else if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
                return (double) image.getChar(at + 5) * image.getChar(at + 7);
            } else {
                at += 2 + image.getChar(at + 2);
            }
        }
    }

    /** The first frame has a size of its own, which may be larger than the screen's. */
    private static double gifPixels(ByteBuffer image) {
        int flags = image.get(10);
        int at = 13 + (flags < 0 ? 6 << (flags & 7) : 0);
        while (image.get(at) == '!') {
            at += 2;
            while (image.get(at) != 0) {
                at += 1 + (image.get(at) & 255);
            }
            at++;
        }
        return Math.max(
                (double) image.getChar(6) * image.getChar(8), (double) image.getChar(at + 5) * image.getChar(at + 7));
    }
}

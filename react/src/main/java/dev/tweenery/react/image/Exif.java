package dev.tweenery.react.image;

import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.StreamReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Orientation;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

/** Reads which way up a camera was held. */
final class Exif {
    private Exif() {}

    /** As in a browser, an image whose metadata is missing or damaged is upright. */
    static Orientation orientation(ImageSource source) {
        try (InputStream file = new BufferedInputStream(source.open())) {
            ExifIFD0Directory tags = read(file).getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer value = tags == null ? null : tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            Orientation[] all = Orientation.values();
            return value == null || value < 1 || value > all.length ? Orientation.UPRIGHT : all[value - 1];
        } catch (IOException | ImageProcessingException | RuntimeException damaged) {
            return Orientation.UPRIGHT;
        }
    }

    /** Only EXIF is parsed, since the library's readers of whole files cost a start much more. */
    private static Metadata read(InputStream file) throws IOException, ImageProcessingException {
        Metadata metadata = new Metadata();
        switch (FileTypeDetector.detectFileType(file)) {
            case Jpeg -> {
                JpegSegmentType type = JpegSegmentType.APP1;
                Iterable<byte[]> segments = JpegSegmentReader.readSegments(new StreamReader(file), Set.of(type))
                        .getSegments(type);
                new ExifReader().readJpegSegments(segments, metadata, type);
            }
            case Png -> {
                for (PngChunk chunk : new PngChunkReader().extract(new StreamReader(file), Set.of(PngChunkType.eXIf))) {
                    new ExifReader().extract(new ByteArrayReader(chunk.getBytes()), metadata);
                }
            }
            default -> {}
        }
        return metadata;
    }
}

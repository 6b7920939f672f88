package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs a component in a root of 400 by 400. An error or a warning that a test has not taken fails it. */
abstract class RootFixture {

    /** On one line, so that the lines of a test's own source count from 1. */
    private static final String IMPORTS = "import React, {useEffect, useRef, useState} from 'react';"
            + "import {Animated, Easing, Image, Pressable, ScrollView, Text, View, useAnimatedValue} from 'react-native';";

    @TempDir
    Path folder;

    final ManualFrameSource frames = new ManualFrameSource();
    final Animator animator = new Animator(frames);
    final FakeLayer layer = new FakeLayer();
    final List<ScriptError> errors = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final List<String> logged = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    ReactRoot root;

    @BeforeEach
    void catchFailures() {
        animator.scheduler().setErrorHandler(failures::add);
    }

    @AfterEach
    void closeAndCheck() {
        if (root != null) {
            root.close();
        }
        assertThat(failures).isEmpty();
        assertThat(errors).isEmpty();
        assertThat(warnings).isEmpty();
    }

    Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    RootBuilder builder(ScriptSource source) {
        return builder(animator, source);
    }

    RootBuilder builder(Animator player, ScriptSource source) {
        return ReactRoot.builder(player, source)
                .onError(errors::add)
                .onConsole((level, text) -> (level == LogLevel.INFO ? logged : warnings).add(text));
    }

    RootBuilder app(String source) {
        return app(animator, source);
    }

    RootBuilder app(Animator player, String source) {
        return builder(player, ScriptSource.file(write("App.jsx", IMPORTS + source)));
    }

    void run(String source) {
        run(app(source));
    }

    void run(RootBuilder builder) {
        if (root != null) {
            root.close();
        }
        root = builder.virtualClock().start(layer);
        advance(0);
    }

    /** Goes on in frames of at most 20 ms. */
    void advance(long millis) {
        long end = frames.clockNanos() + millis * 1_000_000;
        do {
            long time = Math.min(end, frames.clockNanos() + 20_000_000);
            do {
                frames.stepTo(time);
            } while (root.settle());
        } while (frames.clockNanos() < end);
    }

    /** For a root on a real clock: runs frames, without moving the animator's time, until its script has got there. */
    void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("the time left, with errors %s", errors)
                    .isPositive();
            LockSupport.parkNanos(1_000_000);
            frames.step(Duration.ZERO);
        }
    }

    boolean tap(double x, double y) {
        boolean used = root.pointerDown(x, y);
        advance(20);
        root.pointerUp(x, y);
        advance(20);
        return used;
    }

    /** Presses, and moves in ten steps of 20 ms. The pointer stays down. */
    void drag(double x, double y, double dx, double dy) {
        root.pointerDown(x, y);
        for (int step = 1; step <= 10; step++) {
            advance(20);
            root.pointerMove(x + dx * step / 10, y + dy * step / 10);
        }
        advance(0);
    }

    ScriptError takeError() {
        assertThat(errors).hasSize(1);
        return errors.remove(0);
    }

    List<String> takeWarnings() {
        List<String> taken = warnings.stream()
                .map(line -> line.replace(folder + folder.getFileSystem().getSeparator(), ""))
                .toList();
        warnings.clear();
        return taken;
    }

    View view(String testId) {
        return all(root.view())
                .filter(view -> testId.equals(view.testId()))
                .findAny()
                .orElseThrow(() -> new AssertionError("no view " + testId + "; errors: " + errors));
    }

    List<String> texts() {
        return all(root.view())
                .filter(view -> view.paragraph() != null)
                .map(view -> view.paragraph().runs().stream().map(TextRun::text).collect(Collectors.joining()))
                .toList();
    }

    static Stream<View> all(View view) {
        return Stream.concat(
                Stream.of(view),
                IntStream.range(0, view.childCount()).mapToObj(view::child).flatMap(RootFixture::all));
    }

    static List<Double> box(View view) {
        return List.of(view.x(), view.y(), view.width(), view.height());
    }

    static List<Double> box(double x, double y, double width, double height) {
        return List.of(x, y, width, height);
    }

    /** Where a view's top left corner is in its parent. */
    static double left(View view) {
        return view.placement().get(0, 2);
    }

    static double top(View view) {
        return view.placement().get(1, 2);
    }
}

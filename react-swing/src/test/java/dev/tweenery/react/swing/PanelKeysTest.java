package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.View;
import java.awt.BorderLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleText;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real keys and a screen reader's calls, on a panel above a game that wants the keyboard too. */
@Timeout(300)
class PanelKeysTest extends PanelRig {
    private static final String APP = """
            import React, {useState} from 'react';
            import {Modal, Pressable, Switch, Text, TextInput, View} from 'react-native';
            import {useHostEvent} from 'tweenery';
            const row = {width: 100, height: 40};
            export default function App({say, open = false, form}) {
              const [on, setOn] = useState(false);
              useHostEvent('echo', say);
              return <View>
                <Pressable testID='play' style={row} onPress={() => say('play')} onContextMenu={() => say('menu')}
                  accessibilityHint='Starts'><View><Text>Play</Text><Text>now</Text></View></Pressable>
                <Switch testID='music' aria-label='Music' value={on} onValueChange={setOn} />
                <Text role='heading'>Sound</Text>
                <View role='slider' aria-label='Volume' accessibilityValue={{min: 0, max: 10, now: 3}} style={row}
                  accessibilityActions={[{name: 'increment'}]} onAccessibilityAction={e => say(e.nativeEvent.actionName)} />
                <Pressable disabled style={row}><Text>Load</Text></Pressable>
                {form && <><TextInput placeholder='Name' defaultValue='Ada King' /><TextInput aria-label='Code' secureTextEntry value='42' /></>}
                <View aria-hidden><Text>secret</Text></View>
                <Modal visible={open} onRequestClose={() => say('close')}>
                  <Pressable testID='ok' style={row}><Text>OK</Text></Pressable>
                </Modal>
              </View>;
            }""";

    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private JPanel game;

    @BeforeEach
    void showMenu() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("App.jsx"), APP);
        ui(() -> {
            makePanel(file, root -> root.event("say", heard::addAll));
            panel.send("echo", "early");
            game = new JPanel();
            game.setFocusable(true);
            for (String key : List.of("W", "SPACE", "ESCAPE")) {
                game.registerKeyboardAction(
                        event -> heard.add("game " + key),
                        KeyStroke.getKeyStroke(key),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
            }
            makeWindow().add(game, BorderLayout.SOUTH);
            window.setVisible(true);
        });
        assertThat(heard.take()).isEqualTo("early");
        await("the game to have the focus", game::isFocusOwner);
    }

    @Test
    void clicksLeaveTheKeysWithTheGameAndTabGoesThroughThePanelAndOn() throws InterruptedException {
        click(InputEvent.BUTTON1_DOWN_MASK);
        assertThat(heard.take()).isEqualTo("play");
        click(InputEvent.BUTTON3_DOWN_MASK);
        assertThat(heard.take()).isEqualTo("menu");
        strike(KeyEvent.VK_SPACE);
        assertThat(heard.take()).isEqualTo("game SPACE");

        strike(KeyEvent.VK_TAB);
        awaitFocus("play");
        strike(KeyEvent.VK_SPACE);
        assertThat(heard.take()).isEqualTo("play");
        strike(KeyEvent.VK_W);
        assertThat(heard.take()).isEqualTo("game W");
        strike(KeyEvent.VK_DOWN);
        awaitFocus("music");
        strike(KeyEvent.VK_TAB);
        await("the game to have the focus", () -> game.isFocusOwner() && !root().hasFocus());

        robot.keyPress(KeyEvent.VK_SHIFT);
        strike(KeyEvent.VK_TAB);
        robot.keyRelease(KeyEvent.VK_SHIFT);
        awaitFocus("music");
    }

    @Test
    void aModalTakesTheKeysAndGivesThemBack() throws InterruptedException {
        ui(() -> panel.setProps(Map.of("open", true)));
        awaitFocus("ok");
        strike(KeyEvent.VK_TAB);
        strike(KeyEvent.VK_ESCAPE);
        assertThat(heard.take()).isEqualTo("close");
        assertThat(get(() -> children(child(0)))).containsExactly("push button OK");
        assertThat(get(() -> children(panel.getAccessibleContext()))).containsExactly("dialog ");

        ui(() -> panel.setProps(Map.of("open", false)));
        await("the game to have the focus", game::isFocusOwner);
        strike(KeyEvent.VK_ESCAPE);
        assertThat(heard.take()).isEqualTo("game ESCAPE");
    }

    @Test
    void aScreenReaderSeesAndUsesTheViews() throws InterruptedException {
        ui(() -> {
            assertThat(children(panel.getAccessibleContext()))
                    .containsExactly(
                            "push button Play now",
                            "toggle button Music",
                            "header Sound",
                            "slider Volume",
                            "push button Load");
            assertThat(child(0).getAccessibleDescription()).isEqualTo("Starts");
            assertThat(child(1).getAccessibleComponent().getBounds()).isEqualTo(new Rectangle(0, 40, 48, 28));
            assertThat(child(1).getAccessibleComponent().getLocationOnScreen())
                    .isEqualTo(new Point(ORIGIN, ORIGIN + 40));
            assertThat(child(3).getAccessibleValue().getCurrentAccessibleValue())
                    .isEqualTo(3.0);
            assertThat(child(4).getAccessibleStateSet().contains(AccessibleState.ENABLED))
                    .isFalse();
            assertThat(child(4).getAccessibleAction().doAccessibleAction(0)).isFalse();
            assertThat(child(3).getAccessibleAction().doAccessibleAction(0)).isTrue();
        });
        assertThat(heard.take()).isEqualTo("increment");

        ui(() -> {
            child(1).addPropertyChangeListener(event -> heard.add(event.getNewValue()));
            child(1).getAccessibleAction().doAccessibleAction(0);
        });
        assertThat(heard.take()).isEqualTo(AccessibleState.CHECKED);
        ui(() -> child(1).getAccessibleComponent().requestFocus());
        assertThat(heard.take()).isEqualTo(AccessibleState.FOCUSED);
        awaitFocus("music");
    }

    @Test
    void aScreenReaderReadsAFieldButNotAPassword() {
        ui(() -> panel.setProps(Map.of("form", true)));
        await("the fields", () -> panel.getAccessibleContext().getAccessibleChildrenCount() == 7);
        ui(() -> {
            assertThat(children(panel.getAccessibleContext())).endsWith("text Name", "password text Code");
            AccessibleText name = child(5).getAccessibleText();
            assertThat(name.getAtIndex(AccessibleText.WORD, 5)).isEqualTo("King");
            assertThat(name.getBeforeIndex(AccessibleText.CHARACTER, 1)).isEqualTo("A");
            assertThat(name.getAfterIndex(AccessibleText.WORD, 5)).isNull();
            assertThat(child(6).getAccessibleText().getAtIndex(AccessibleText.SENTENCE, 0))
                    .isEqualTo("••");
        });
    }

    private AccessibleContext child(int index) {
        return panel.getAccessibleContext().getAccessibleChild(index).getAccessibleContext();
    }

    private static List<String> children(AccessibleContext parent) {
        return IntStream.range(0, parent.getAccessibleChildrenCount())
                .mapToObj(index -> parent.getAccessibleChild(index).getAccessibleContext())
                .map(child -> name(child.getAccessibleRole()) + " " + child.getAccessibleName())
                .toList();
    }

    private static String name(AccessibleRole role) {
        return role.toDisplayString(Locale.ENGLISH);
    }

    private void click(int button) {
        robot.mouseMove(ORIGIN + 20, ORIGIN + 20);
        robot.mousePress(button);
        robot.mouseRelease(button);
    }

    private void awaitFocus(String testId) {
        await(testId + " to have the focus", () -> {
            View view = root().focusedView();
            return panel.isFocusOwner() && view != null && testId.equals(view.testId());
        });
    }
}

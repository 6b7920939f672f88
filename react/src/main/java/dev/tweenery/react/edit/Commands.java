package dev.tweenery.react.edit;

import dev.tweenery.react.edit.Shortcuts.Command;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.view.Clipboard;
import org.jspecify.annotations.Nullable;

/** Does in an editor what its shortcuts ask for. */
public final class Commands {
    private final Editor editor;
    private final Editor.Rules rules;
    private final Shortcuts shortcuts;
    private final Clipboard clipboard;

    // Steps up and down keep their column across short lines, for as long as nothing else moves the caret.
    private @Nullable Position lastVertical;
    private double column;

    /** Creates the commands of an editor. */
    public Commands(Editor editor, Shortcuts shortcuts, Clipboard clipboard) {
        this.editor = editor;
        this.shortcuts = shortcuts;
        this.clipboard = clipboard;
        rules = editor.rules();
    }

    /**
     * Handles a key, and says whether it was used. The arrows up and down are
     * left for moving the focus once the caret can go no further.
     *
     * @param height how much of the page can be seen
     */
    public boolean run(KeyPress key, Page page, double height) {
        Command command = shortcuts.find(key);
        if (command == null || (command.step().isVertical() && !rules.isMultiline())) {
            return false;
        }
        Position caret = editor.caret();
        if (!caret.equals(lastVertical)) {
            column = page.caret(caret).left();
        }
        Step.Ground ground = new Step.Ground(page, column, height, shortcuts.toWordStart, rules.isSecure());
        boolean used = true;
        switch (command.verb()) {
            case MOVE -> used = move(command.step(), ground);
            case EXTEND -> editor.select(editor.anchor(), command.step().from(caret, ground));
            case DELETE -> editor.delete(command.step().from(caret, ground).index());
            case SELECT_ALL -> editor.selectAll();
            case COPY -> copy();
            case CUT -> {
                if (copy()) {
                    editor.delete(caret.index());
                }
            }
            case PASTE -> editor.paste(clipboard.read());
            case UNDO -> editor.undo();
            case REDO -> editor.redo();
        }
        lastVertical = command.step().isVertical() ? editor.caret() : null;
        return used;
    }

    private boolean move(Step step, Step.Ground ground) {
        Position from = editor.caret();
        boolean collapses = editor.start() < editor.end();
        Position to;
        if (collapses && (step == Step.LEFT || step == Step.RIGHT)) {
            boolean toEnd = (step == Step.RIGHT) != ground.page().lineOf(from).block().rightToLeft;
            to = toEnd ? Position.behind(editor.end()) : Position.before(editor.start());
        } else {
            to = step.from(from, ground);
        }
        editor.select(to.index(), to);
        return collapses || to.index() != from.index() || !step.isVertical();
    }

    private boolean copy() {
        return editor.start() < editor.end()
                && !rules.isSecure()
                && clipboard.write(editor.text().substring(editor.start(), editor.end()));
    }
}

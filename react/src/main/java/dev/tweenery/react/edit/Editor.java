package dev.tweenery.react.edit;

import dev.tweenery.react.edit.History.Kind;
import dev.tweenery.react.edit.History.State;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A text with its selection and history. The selection never ends inside a grapheme. */
public final class Editor {
    /** No edit makes a text longer than this. */
    public static final int LONGEST = 1_000_000;

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern LONE_RETURN = Pattern.compile("\r(?!\n)");
    private static final Pattern OUTER_BREAKS = Pattern.compile("\\A\n++|(?<!\n)\n++\\z");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\uFEFF&&[^\\t\\n]]");
    private static final String BULLET = "•";
    /** It takes no room, and belongs to the grapheme before it. */
    private static final String FILLER = "\u200C";

    /** What a text input allows. It is asked at each edit. */
    public interface Rules {
        /** In UTF-16 units, as a script counts. */
        int maxLength();

        /** Whether the user may change the text. */
        boolean isEditable();

        /** Whether the text may have line breaks. */
        boolean isMultiline();

        /** Whether the text is kept from view. */
        boolean isSecure();

        /** An edit was refused, since it would pass {@link #LONGEST}. */
        void tooLong();
    }

    private final Rules rules;
    private final History history = new History();
    private String text = "";
    private int anchor;
    private Position caret = Position.before(0);
    private int composedStart;
    private int composedEnd;

    /** Creates an editor of an empty text. */
    public Editor(Rules rules) {
        this.rules = rules;
    }

    Rules rules() {
        return rules;
    }

    /** All the text, with what an input method is composing. */
    public String text() {
        return text;
    }

    /** The text as it may be seen, with each character at the same index. */
    public String shown() {
        if (rules.isSecure()) {
            return Boundaries.GRAPHEME
                    .matcher(text)
                    .replaceAll(one -> BULLET + FILLER.repeat(one.end() - one.start() - 1));
        }
        String lines =
                rules.isMultiline() ? text : text.replace("\r\n", " " + FILLER).replace('\n', ' ');
        return LONE_RETURN.matcher(lines).replaceAll(" ");
    }

    /** The end of the selection that stays when it is extended. */
    public int anchor() {
        return anchor;
    }

    /** The end of the selection that moves. */
    public Position caret() {
        return caret;
    }

    /** The lower end of the selection. */
    public int start() {
        return Math.min(anchor, caret.index());
    }

    /** The upper end of the selection. */
    public int end() {
        return Math.max(anchor, caret.index());
    }

    /** Whether an input method has text here that it may still change. */
    public boolean isComposing() {
        return composedEnd > composedStart;
    }

    /** Where that text starts. */
    public int composedStart() {
        return composedStart;
    }

    /** Where that text ends. */
    public int composedEnd() {
        return composedEnd;
    }

    /** Selects as the user asks. */
    public void select(int from, Position to) {
        endComposition();
        history.endStep();
        place(from, to);
    }

    /** Selects the whole text. */
    public void selectAll() {
        endComposition();
        select(0, Position.behind(text.length()));
    }

    /** Takes the script's text and selection, which no rule applies to. */
    public void set(String replacement, int start, int end) {
        boolean sameSelection = start == start() && end == end();
        text = replacement;
        composedEnd = composedStart;
        place(sameSelection ? anchor : start, sameSelection ? caret : Position.behind(end));
    }

    /** Forgets all steps, once the text is no longer the one that they were made in. */
    public void clearHistory() {
        history.clear();
    }

    /** Puts typed text in place of what is being composed, or else of the selection. Each word is one step. */
    public void type(String typed) {
        if (!isComposing() && (start() < end() || typed.isBlank())) {
            history.endStep();
        }
        insert(typed, Kind.TYPING);
    }

    /** Does the same as one step of its own. */
    public void paste(String pasted) {
        insert(pasted, Kind.SINGLE);
    }

    /** Shows an input method's unfinished text, which may pass the longest length until it is typed. */
    public void compose(String composed, int caretWithin) {
        if (!isComposing() && (composed.isEmpty() || !rules.isEditable())) {
            return;
        }
        int start = isComposing() ? composedStart : start();
        replace(start, isComposing() ? composedEnd : end(), composed, Kind.TYPING);
        composedStart = start;
        composedEnd = start + composed.length();
        int index = start + Math.max(0, Math.min(composed.length(), caretWithin));
        place(index, Position.behind(index));
    }

    /** Keeps what is being composed as it stands. */
    public void endComposition() {
        if (isComposing()) {
            type(text.substring(composedStart, composedEnd));
        }
    }

    /** Deletes the selection, or if there is none, all between the caret and an index. */
    public void delete(int to) {
        if (start() < end()) {
            replace(start(), end(), "", Kind.SINGLE);
        } else if (to != anchor) {
            replace(Math.min(to, anchor), Math.max(to, anchor), "", Kind.DELETING);
        }
    }

    /** Goes back one step, if there is one. */
    void undo() {
        restore(rules.isEditable() ? history.undo(state()) : null);
    }

    /** Goes forward one step, if there is one. */
    void redo() {
        restore(rules.isEditable() ? history.redo(state()) : null);
    }

    private void insert(String raw, Kind kind) {
        int start = isComposing() ? composedStart : start();
        int end = isComposing() ? composedEnd : end();
        int kept = text.length() - (end - start);
        int room = Math.max(0, rules.maxLength() - kept);
        if (kept + (long) Math.min(room, raw.length()) > LONGEST) {
            rules.tooLong();
            return;
        }
        String clean = clean(raw);
        String fitting = clean.substring(0, Boundaries.snap(clean, room));
        if (!fitting.isEmpty() || isComposing()) {
            replace(start, end, fitting, kind);
        }
    }

    private String clean(String raw) {
        String lines = CONTROL.matcher(LINE_BREAK.matcher(raw).replaceAll("\n")).replaceAll("");
        return rules.isMultiline()
                ? lines
                : OUTER_BREAKS.matcher(lines).replaceAll("").replace('\n', ' ');
    }

    private void replace(int start, int end, String replacement, Kind kind) {
        if (!rules.isEditable() && !isComposing()) {
            return;
        }
        history.add(state(), kind);
        text = text.substring(0, start) + replacement + text.substring(end);
        composedEnd = composedStart;
        // What was put in may have joined the grapheme that follows.
        int after = start + replacement.length();
        int index = replacement.isEmpty() ? after : Boundaries.next(text, after - 1);
        place(index, Position.behind(index));
    }

    private void place(int from, Position to) {
        anchor = Boundaries.snap(text, from);
        caret = new Position(Boundaries.snap(text, to.index()), to.upstream());
    }

    private State state() {
        return new State(text, anchor, caret.index());
    }

    private void restore(@Nullable State state) {
        if (state != null) {
            text = state.text();
            place(state.anchor(), Position.behind(state.caret()));
        }
    }
}

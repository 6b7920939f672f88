package dev.tweenery.host;

import static dev.tweenery.Rig.linear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Animator;
import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.transition.Edge;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModalModelTest implements Reveal.View {
    private final Rig rig = new Rig();
    private final List<String> log = new ArrayList<>();
    private boolean seen = true;

    @Override
    public Animator animator() {
        return rig.animator;
    }

    @Override
    public boolean isSeen() {
        return seen;
    }

    @Override
    public void add() {
        log.add("add");
    }

    @Override
    public void setOpen(boolean open) {}

    @Override
    public void show(double progress) {}

    @Override
    public void remove() {
        log.add("remove");
    }

    @AfterEach
    void nothingWasReported() {
        assertThat(rig.errors).isEmpty();
    }

    private ModalModel opened(Edge edge, long millis) {
        ModalModel sheet = new ModalModel(this, edge, false, linear(1000));
        sheet.layOut(400, 300, 200, 100);
        sheet.open();
        rig.step(0, millis);
        return sheet;
    }

    @ParameterizedTest
    @CsvSource({"LEFT,-150,0,-1,0", "RIGHT,350,0,1,0", "TOP,0,-75,0,-1", "BOTTOM,0,275,0,1"})
    void comesFromItsEdgeAndIsFlungBackThere(Edge edge, double x, double y, int outX, int outY) {
        ModalModel sheet = opened(edge, 250);
        assertThat(sheet.x()).isCloseTo(x, within(1e-9));
        assertThat(sheet.y()).isCloseTo(y, within(1e-9));
        rig.settle();
        sheet.drag().press(0, 0, 0);
        sheet.drag().move(10 * outX, 10 * outY, 10_000_000);
        sheet.drag().release(20 * outX, 20 * outY, 20_000_000);
        rig.settle();
        assertThat(log).containsExactly("add", "remove");
    }

    @Test
    void itsProgressIsANodeThatKeepsItsPlaceThroughAResize() {
        ModalModel sheet = opened(Edge.LEFT, 250);
        Box page = new Box();
        sheet.progress().bind(page, Box.X);
        rig.step(250);
        sheet.layOut(100, 300, 200, 100);
        assertThat(page.x).isCloseTo(0.5, within(1e-9));
        assertThat(sheet.x()).isCloseTo(-45, within(1e-9));
        rig.settle();
        assertThat(page.x).isEqualTo(1);
    }

    @Test
    void aCallWinsOverThePointer() {
        ModalModel sheet = opened(Edge.LEFT, 1000);
        sheet.drag().press(0, 0, 0);
        sheet.drag().move(-20, 0, 10_000_000);
        sheet.close();
        sheet.drag().release(50, 0, 20_000_000);
        rig.settle();
        assertThat(log).containsExactly("add", "remove");
    }

    @Test
    void oneThatIsNotDismissibleComesBack() {
        ModalModel sheet = opened(Edge.LEFT, 1000);
        sheet.setDismissible(false);
        sheet.dismiss();
        sheet.drag().press(0, 0, 0);
        sheet.drag().release(-190, 0, 10_000_000);
        rig.settle();
        assertThat(sheet.x()).isZero();
    }

    @Test
    void reducedMotionAndAnUnseenWindowLeaveOutTheMovement() {
        rig.animator.setReducedMotion(true);
        ModalModel sheet = opened(Edge.LEFT, 1);
        assertThat(sheet.x()).isZero();
        seen = false;
        sheet.close();
        assertThat(log).containsExactly("add", "remove");
    }

    @Test
    void aListenerMayOpenItAgain() {
        ModalModel sheet = opened(Edge.LEFT, 1000);
        sheet.onClosed(sheet::open);
        sheet.close();
        rig.settle();
        assertThat(log).containsExactly("add", "remove", "add");
        assertThat(sheet.x()).isZero();
    }
}

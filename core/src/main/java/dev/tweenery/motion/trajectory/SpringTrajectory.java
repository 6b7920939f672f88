package dev.tweenery.motion.trajectory;

/** A number on a spring that starts at rest. Going back, it makes the same movement in a mirror. */
public class SpringTrajectory extends NumberTrajectory {
    private final SpringStep step;

    /** Creates a trajectory between two numbers. */
    public SpringTrajectory(SpringStep step, double start, double end) {
        super(start, end);
        this.step = step;
    }

    /** The spring's solver. */
    public final SpringStep step() {
        return step;
    }

    /** The velocity that it starts with. */
    protected double startVelocity() {
        return 0;
    }

    /** How far it is from where it will rest. */
    public final double displacement(long nanos, boolean back) {
        // At the start the step is left as it is, since a frame is about to need it again.
        double displacement =
                nanos == 0 ? start() - end() : step.over(nanos).displacement(start() - end(), startVelocity());
        return back ? -displacement : displacement;
    }

    @Override
    public final double position(long nanos, boolean back) {
        if (nanos == 0) {
            return back ? end() : start();
        }
        return (back ? start() : end()) + displacement(nanos, back);
    }

    @Override
    public final double velocity(long nanos, boolean back) {
        double velocity = nanos == 0 ? startVelocity() : step.over(nanos).velocity(start() - end(), startVelocity());
        return back ? -velocity : velocity;
    }

    @Override
    public double restEnergy() {
        return restEnergy(step, start() - end(), 0);
    }

    @Override
    public long duration() {
        return step.settleFromRest();
    }

    @Override
    public boolean isOver(long nanos) {
        return step.energyAfter(nanos, start() - end(), startVelocity()) <= restEnergy();
    }

    /**
     * What a spring keeps of the last one's energy of rest. A new target is a new journey, whose rest is measured by its
     * own length; but for the same target the level never tightens, or a spring given it on every frame would never rest.
     */
    static double inherited(double restEnergy, double shiftOfTarget) {
        return shiftOfTarget * shiftOfTarget > restEnergy ? 0 : restEnergy;
    }

    /** The energy at which a spring that starts from a state counts as resting. */
    public static double restEnergy(SpringStep step, double displacement, double velocity) {
        return step.energy(displacement * SpringStep.REST_SHARE, velocity * SpringStep.REST_SHARE);
    }
}

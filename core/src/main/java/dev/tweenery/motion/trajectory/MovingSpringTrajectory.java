package dev.tweenery.motion.trajectory;

/** A spring that starts in motion. It is apart from {@link SpringTrajectory} so that the common run stays small. */
public class MovingSpringTrajectory extends SpringTrajectory {
    private double startVelocity;
    private double restEnergy;

    /** Creates a trajectory that rests once its energy is down to the given level. */
    public MovingSpringTrajectory(SpringStep step, double start, double end, double startVelocity, double restEnergy) {
        super(step, start, end);
        this.startVelocity = startVelocity;
        this.restEnergy = restEnergy;
    }

    /** Creates a copy of any spring's trajectory. */
    public MovingSpringTrajectory(SpringTrajectory other) {
        this(other.step(), other.start(), other.end(), other.startVelocity(), other.restEnergy());
    }

    /** Becomes the trajectory that leaves this one for another target, at a time before its end. Nothing may share it. */
    public final void retarget(long nanos, double target) {
        double from = position(nanos, false);
        Origin.checkEnds(from, target);
        startVelocity = velocity(nanos, false);
        restEnergy = Math.max(inherited(restEnergy, target - end()), restEnergy(step(), from - target, startVelocity));
        setEnds(from, target);
    }

    @Override
    protected final double startVelocity() {
        return startVelocity;
    }

    @Override
    public final double restEnergy() {
        return restEnergy;
    }

    @Override
    public final long duration() {
        return step().settle(start() - end(), startVelocity, restEnergy);
    }
}

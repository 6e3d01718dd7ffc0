package dev.parlour.cli.player;

import dev.parlour.protocol.Payload;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A player that is an external process. Each game starts a new one, so a failure cannot affect the next game. */
abstract class ProcessPlayer implements AutomaticPlayer {
    private final ShellCommand command;
    private final RandomGenerator seeds;
    private @Nullable ChildProcess process;

    ProcessPlayer(ShellCommand command, long seed) {
        this.command = command;
        this.seeds = new SplittableRandom(seed);
    }

    @Override
    public final void prepare() throws ForfeitException, InterruptedException {
        process = new ChildProcess(command, seeds.nextInt(Integer.MAX_VALUE));
        awaitReady();
    }

    /** Waits until the program, which has just been started, could answer at once. */
    abstract void awaitReady() throws ForfeitException, InterruptedException;

    /** Sends any last lines before the program's stdin is closed. */
    void beforeClose(ChildProcess running) {}

    ChildProcess program() {
        return Objects.requireNonNull(process);
    }

    @Override
    public ForfeitException refused(Payload move, String why) {
        return program()
                .forfeit("made the move " + ChildProcess.quote(move.toString()) + ", which was refused: " + why);
    }

    @Override
    public void end() {
        if (process != null) {
            beforeClose(process);
            process.close();
        }
    }
}

package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a bot's events, reports the state of its connection, and limits its wait for an opponent. */
final class BotInbox {
    /** How long the server may be silent before a rematch is given up. An opponent can reconnect in that time. */
    static final Duration IDLE_TIMEOUT = Duration.ofSeconds(10);

    private final CommandEventQueue events;
    private final Terminal terminal;
    private final @Nullable Duration wait;
    private final Runnable giveUp;

    /** When the wait for an opponent began, by {@link System#nanoTime}, or null while the bot has one. */
    private @Nullable Long waitingSince;

    /**
     * Creates an inbox.
     *
     * @param wait the longest wait for each opponent, or null for no limit
     * @param giveUp runs when that has passed, before the command is stopped
     */
    BotInbox(CommandEventQueue events, Terminal terminal, @Nullable Duration wait, Runnable giveUp) {
        this.events = events;
        this.terminal = terminal;
        this.wait = wait;
        this.giveUp = giveUp;
    }

    void startWaiting() {
        waitingSince = System.nanoTime();
    }

    void stopWaiting() {
        waitingSince = null;
    }

    /** Gives the end of a sentence that says how long the bot waits. */
    String waitText() {
        return wait == null ? ". --wait SECONDS sets a limit." : ", for up to " + wait.toSeconds() + " s.";
    }

    /**
     * Returns a message, a refused move, or {@link CommandEvent.Idle} after this much silence or a refused rematch. An
     * event that needs no action gives nothing, and any other refusal stops the command.
     */
    Optional<CommandEvent> next(Duration silence) throws InterruptedException {
        CommandEvent next = events.next(timeout(silence));
        CommandEvent idle = new CommandEvent.Idle();
        if (next instanceof CommandEvent.Received received) {
            // Standings may come every second, and must not hide that the room is silent.
            return Optional.of(received.message() instanceof ServerMessage.Standings ? idle : next);
        }
        if (next instanceof CommandEvent.Idle) {
            requireTimeLeft();
            return events.serverUnavailable() ? Optional.empty() : Optional.of(idle);
        }
        if (next instanceof CommandEvent.ConnectionStatus status) {
            terminal.report(status.line());
        } else if (next instanceof CommandEvent.Refused refused) {
            if (refused.request() instanceof ClientMessage.Rematch) {
                return Optional.of(idle);
            }
            if (LateRefusals.cameTooLate(refused)) {
                return Optional.empty();
            }
            if (refused.request() instanceof ClientMessage.Move) {
                return Optional.of(refused);
            }
            throw CommandFailure.because(refused.why());
        }
        return Optional.empty();
    }

    private Duration timeout(Duration silence) {
        if (wait == null || waitingSince == null) {
            return silence;
        }
        Duration remaining = wait.minusNanos(System.nanoTime() - waitingSince);
        return remaining.isNegative() ? Duration.ZERO : Collections.min(List.of(remaining, silence));
    }

    private void requireTimeLeft() {
        if (wait != null && timeout(IDLE_TIMEOUT).isZero()) {
            giveUp.run();
            throw CommandFailure.failed("No opponent came within " + wait.toSeconds() + " s.");
        }
    }
}

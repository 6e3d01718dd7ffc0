package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.Terminal;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Tournament;
import java.util.concurrent.TimeUnit;

/**
 * Deals with a bot's entry if it stops before its tournament does, by Ctrl-C or a fault. A bot that can log in again
 * stays entered. A new guest never can, so it withdraws, and nobody waits for it.
 */
final class EarlyExit implements AutoCloseable {
    private static final int WITHDRAWAL_SECONDS = 2;

    private final Thread hook = new Thread(this::settle);
    private final CommandEventQueue events;
    private final Terminal terminal;
    private final TournamentEntrant entrant;
    private final boolean canReturn;
    private boolean settled;

    EarlyExit(CommandEventQueue events, Terminal terminal, TournamentEntrant entrant, boolean canReturn) {
        this.events = events;
        this.terminal = terminal;
        this.entrant = entrant;
        this.canReturn = canReturn;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Returns whether the JVM is shutting down, in which case it refuses any change to its hooks. */
    static boolean isUnderWay() {
        return !removeHook(new Thread(() -> {}));
    }

    /** Leaves the entry alone, for another connection of the same player that plays on. */
    synchronized void keepEntry() {
        settled = true;
    }

    @Override
    public void close() {
        settle();
        removeHook(hook);
    }

    private static boolean removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException shuttingDown) {
            return false;
        }
    }

    private synchronized void settle() {
        if (settled || !entrant.isEntered() || entrant.tournament().status() == Tournament.Status.OVER) {
            return;
        }
        settled = true;
        if (canReturn) {
            terminal.report("The bot is still entered, and forfeits any game that it misses."
                    + " Run the same command to go on.");
        } else if (withdraw()) {
            terminal.report("The bot has withdrawn, since a guest cannot come back. With --account it could.");
        } else {
            terminal.report("The bot could not withdraw. It forfeits its games unless the creator removes it.");
        }
    }

    private boolean withdraw() {
        return events.request(new ClientMessage.Withdraw(entrant.tournament().code(), null))
                .orTimeout(WITHDRAWAL_SECONDS, TimeUnit.SECONDS)
                .handle((answer, fault) -> fault == null)
                .join();
    }
}

package dev.parlour.cli.load;

import dev.parlour.game.Bot;
import dev.parlour.match.Seed;
import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One game as its players have seen it. It chooses their moves, and checks all that they are sent. */
final class LoadGame {
    private static final Duration THINKING_TIME = Duration.ofMillis(1);

    private final ServerMessage.Room room;
    private final List<Bot<Payload, Payload>> bots = new ArrayList<>();
    private final Map<Integer, ServerMessage.Update> latest = new HashMap<>();
    private final int[] sent;
    private final boolean hidesTurn;

    LoadGame(LoadPlan plan, ServerMessage.Room room, RandomGenerator random) {
        this.room = room;
        hidesTurn = plan.rules().hidesTurn();
        sent = new int[plan.players()];
        while (bots.size() < sent.length) {
            bots.add(plan.rules().bot(Level.EASY, room.options(), random));
        }
    }

    String code() {
        return room.room();
    }

    void see(int seat, ServerMessage.Update update) {
        ServerMessage.Update before = latest.put(seat, update);
        require(before == null || update.seq() >= before.seq(), "an update's seq fell");
        if (before != null && before.timerIn() != null && before.toMove().contains(seat)) {
            // A turn that a timer ends counts like a move.
            sent[seat] = Math.max(sent[seat], Math.min(update.turn(), before.turn() + 1));
        }
        require(update.turn() <= sent[seat], "a move was applied that nobody sent");
        require(before == null || update.turn() >= before.turn(), "a confirmed move was lost");
        require(
                before == null || before.tick() == null || (update.tick() != null && update.tick() >= before.tick()),
                "a tick that was shown was lost");
        Result result = update.result();
        require(
                result == null || new Seed(result.seed()).commitment().equals(room.commitment()),
                "a seed does not match its commitment");
        for (ServerMessage.Update other : latest.values()) {
            require(
                    other.seq() != update.seq()
                            || ((hidesTurn || other.toMove().equals(update.toMove()))
                                    && Objects.equals(other.result(), result)),
                    "two players were told different things");
        }
    }

    /** Returns whether every move sent has been confirmed, and all the players have the same update. */
    boolean isSettled() {
        for (int seat = 0; seat < sent.length; seat++) {
            if (!latest.containsKey(seat)
                    || update(seat).turn() < sent[seat]
                    || update(seat).seq() != update(0).seq()) {
                return false;
            }
        }
        return true;
    }

    boolean isOver() {
        return latest.values().stream().anyMatch(update -> update.result() != null);
    }

    /** Returns one of the load tool's seats that may move. Call it only once the game is settled. */
    Optional<Integer> mover() {
        return IntStream.range(0, sent.length)
                .filter(seat -> update(seat).toMove().contains(seat))
                .boxed()
                .findFirst();
    }

    ClientMessage.Move move(int seat) {
        return new ClientMessage.Move(code(), choose(seat), sent[seat]++);
    }

    /** Returns the move or input that a seat's bot makes in its latest view. */
    Payload choose(int seat) {
        return bots.get(seat).move(update(seat).view(), seat, ThinkingTime.budget(THINKING_TIME, System::nanoTime));
    }

    boolean maySteer(int seat) {
        return !isOver() && update(seat).toMove().contains(seat) && update(seat).paused() == null;
    }

    /** Returns the latest tick that all the players have seen. */
    long tick() {
        return latest.values().stream()
                .mapToLong(update -> Objects.requireNonNullElse(update.tick(), 0L))
                .min()
                .orElse(0);
    }

    private ServerMessage.Update update(int seat) {
        return Objects.requireNonNull(latest.get(seat));
    }

    private static void require(boolean right, String otherwise) {
        if (!right) {
            throw new IllegalStateException(otherwise);
        }
    }
}

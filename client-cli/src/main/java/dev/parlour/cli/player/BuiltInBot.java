package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.match.Rules;
import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.time.Duration;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One of a game's own bots.
 *
 * @param ownOptions those that it is made with, if not the game's
 */
record BuiltInBot(
        String name, Rules rules, Level level, @Nullable Payload ownOptions, ThinkingLimit limit)
        implements PlayerFactory {
    /** This leaves most of a tick for the input to arrive, even at 60 ticks a second. */
    private static final Duration STEERING_TIME = Duration.ofMillis(5);

    @Override
    public AutomaticPlayer create(long seed) {
        return new AutomaticPlayer() {
            private @Nullable Bot<Payload, Payload> bot;

            @Override
            public void begin(Payload options) {
                // A rematch has the same options, and the bot keeps what it has learnt.
                if (bot == null) {
                    bot = rules.bot(level, Objects.requireNonNullElse(ownOptions, options), new SplittableRandom(seed));
                }
            }

            @Override
            public Payload move(Room room, Update update) {
                int seat = Objects.requireNonNull(room.seat());
                Duration time = update.tick() != null && limit.moveTime() == null
                        ? STEERING_TIME
                        : ThinkingTime.within(limit.time(), room.clock(), update.clocks(), seat);
                Budget budget = limit.nodes() == null
                        ? ThinkingTime.budget(time, System::nanoTime)
                        : Budget.nodes(limit.nodes());
                return Objects.requireNonNull(bot).move(update.view(), seat, budget);
            }

            @Override
            public boolean isInEffect(Payload view, int seat, Payload input) {
                return rules.isInEffect(view, seat, input);
            }

            @Override
            public void gameOver(Payload view, int seat) {
                Objects.requireNonNull(bot).gameOver(view, seat);
            }

            @Override
            public ForfeitException refused(Payload move, String why) {
                throw CommandFailure.failed("The move " + move + " was refused: " + why);
            }
        };
    }
}

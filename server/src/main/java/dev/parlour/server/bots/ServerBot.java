package dev.parlour.server.bots;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.match.Rules;
import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.SeatedPlayer;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of the server's bots, for a game and its rematches. It declines draws and accepts rematches. */
final class ServerBot implements Peer {
    private static final Logger LOG = LoggerFactory.getLogger(ServerBot.class);

    private static final Duration TIME_PER_INPUT = Duration.ofMillis(4);

    /** Keeps a tournament from waiting long for a game that two of the server's bots play. */
    private static final Duration TIME_AMONG_SERVER_BOTS = Duration.ofMillis(100);

    private final SeatedPlayer player;
    private final Rules rules;
    private final Rooms rooms;
    private final BotPool pool;
    private final Caller caller;

    private ServerMessage.@Nullable Room room;
    private ServerMessage.@Nullable Update latest;

    /** The update that the bot last steered by, so that one which is sent again brings no second input. */
    private ServerMessage.@Nullable Update steered;

    private boolean busy;
    private boolean sawEnd;

    /** Used only on the pool's threads, by one search at a time. */
    private @Nullable Bot<Payload, Payload> bot;

    /** The input last sent. Like the bot, it belongs to the one search that runs. */
    private @Nullable Payload lastInput;

    ServerBot(SeatedPlayer player, Rules rules, Rooms rooms, BotPool pool) {
        this.player = player;
        this.rules = rules;
        this.rooms = rooms;
        this.pool = pool;
        this.caller = new Caller(this, player.player(), null, 0);
    }

    @Override
    public synchronized void send(OutgoingMessage outgoing) {
        ServerMessage message = outgoing.message();
        if (message instanceof ServerMessage.Room state
                && (room == null || isIn(state.room()) || isIn(state.rematchOf()))) {
            sawEnd &= isIn(state.room());
            room = state;
            if (SeatedPlayer.standsInFor(player.id()).isEmpty()) {
                considerOffers(state);
            }
        } else if (message instanceof ServerMessage.Update update && isIn(update.room())) {
            latest = update;
            act();
        } else if (message instanceof ServerMessage.Failure failure
                && failure.code() == ErrorCode.ILLEGAL_MOVE
                && !hasTickedOn()) {
            LOG.atError()
                    .addKeyValue("room", failure.room())
                    .log(
                            "Room {} is aborted, because its bot's move was refused: {}",
                            failure.room(),
                            failure.reason());
            rooms.tell(Objects.requireNonNull(failure.room()), new RoomCommand.Abort());
        }
    }

    @Override
    public void entered(String code, boolean seated) {
        // A bot never goes away, so it need not know where it is.
    }

    @Override
    public synchronized void left(String code) {
        if (latest != null && latest.room().equals(code)) {
            latest = null;
        }
    }

    /** Says whether the game has changed under the bot's search, which excuses a move that is no longer legal. */
    private boolean hasTickedOn() {
        return rules.ticks() && latest != null;
    }

    private boolean isIn(@Nullable String code) {
        return room != null && room.room().equals(code);
    }

    private void considerOffers(ServerMessage.Room state) {
        if (!state.offers().draw().isEmpty()) {
            rooms.tell(state.room(), new RoomCommand.Request(caller, new ClientMessage.Draw(state.room(), false)));
        }
        var rematch = state.offers().rematch();
        if (state.status() == RoomStatus.OVER && !rematch.isEmpty() && !rematch.contains(state.seat())) {
            rooms.tell(state.room(), new RoomCommand.Request(caller, new ClientMessage.Rematch(state.room(), true)));
        }
    }

    /** Starts on the latest update, unless an earlier one is still being handled. A slow bot thus skips ticks. */
    private void act() {
        ServerMessage.Update update = latest;
        ServerMessage.Room current = room;
        if (busy || update == null || current == null || !current.room().equals(update.room())) {
            return;
        }
        latest = null;
        int seat = Objects.requireNonNull(current.seat());
        if (update.result() != null && !sawEnd) {
            sawEnd = true;
            think(pool.moves(), current, Duration.ZERO, budget -> {
                bot(current).gameOver(update.view(), seat);
                finish();
            });
        } else if (update.paused() != null) {
            steered = null;
        } else if (update.toMove().contains(seat) && rules.ticks()) {
            steer(current, update, seat);
        } else if (update.toMove().contains(seat)) {
            move(current, update, seat);
        }
    }

    /** An update does not say whether its game is at rest, so the bot learns that from the refusal of its input. */
    private void steer(ServerMessage.Room current, ServerMessage.Update update, int seat) {
        if (steered != null && steered.seq() == update.seq() && steered.room().equals(update.room())) {
            return;
        }
        steered = update;
        think(pool.inputs(), current, TIME_PER_INPUT, budget -> {
            Payload input = bot(current).move(update.view(), seat, budget);
            if (Objects.equals(input, lastInput) && rules.isInEffect(update.view(), seat, input)) {
                finish();
                return;
            }
            lastInput = input;
            rooms.submit(
                            update.room(),
                            new RoomCommand.Request(caller, new ClientMessage.Input(update.room(), input, null)))
                    .whenComplete((done, failure) -> {
                        if (failure != null && asksForAMove(failure)) {
                            move(current, update, seat);
                        } else {
                            finish();
                        }
                    });
        });
    }

    private static boolean asksForAMove(Throwable failure) {
        return Refusal.unwrap(failure) instanceof Refusal refusal && Refusal.SEND_MOVE.equals(refusal.reason());
    }

    private synchronized void move(ServerMessage.Room current, ServerMessage.Update update, int seat) {
        steered = null;
        boolean hurried = current.tournament() != null && isPlayedOnlyBy(current, Occupant::bot);
        Duration pause =
                ThinkingTime.within(hurried ? Duration.ZERO : pool.pause(), current.clock(), update.clocks(), seat);
        long due = pool.time().millis() + pause.toMillis();
        boolean amongServerBots = hurried && isPlayedOnlyBy(current, occupant -> occupant.level() != null);
        Duration usual = amongServerBots ? TIME_AMONG_SERVER_BOTS : ThinkingTime.DEFAULT;
        Duration wanted = ThinkingTime.within(usual, current.clock(), update.clocks(), seat);
        think(pool.moves(), current, wanted, budget -> {
            Payload move = bot(current).move(update.view(), seat, budget);
            playAt(due, new ClientMessage.Move(update.room(), move, update.turn()));
        });
    }

    private static boolean isPlayedOnlyBy(ServerMessage.Room current, Predicate<Occupant> kind) {
        return current.players().stream().allMatch(occupant -> occupant != null && kind.test(occupant));
    }

    private void think(SearchQueue queue, ServerMessage.Room current, Duration wanted, Consumer<Budget> search) {
        busy = true;
        queue.run(wanted, budget -> {
            try {
                search.accept(budget);
            } catch (LinkageError e) {
                rooms.tell(current.room(), new RoomCommand.Unlinked(e.toString()));
                finish();
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                LOG.atError()
                        .addKeyValue("room", current.room())
                        .setCause(e)
                        .log("Room {} is aborted, because its bot threw", current.room());
                rooms.tell(current.room(), new RoomCommand.Abort());
                finish();
            }
        });
    }

    /** If the store is down the move is lost, and the update that follows the room's reload prompts another. */
    private void playAt(long due, ClientMessage.Move move) {
        Runnable play = () -> {
            rooms.submit(move.room(), new RoomCommand.Request(caller, move)).whenComplete((done, failure) -> finish());
        };
        long wait = due - pool.time().millis();
        if (wait > 0) {
            pool.time().after(wait, play);
        } else {
            play.run();
        }
    }

    private synchronized void finish() {
        busy = false;
        act();
    }

    private Bot<Payload, Payload> bot(ServerMessage.Room current) {
        if (bot == null) {
            bot = rules.bot(Objects.requireNonNull(player.level()), current.options(), pool.newRandom());
        }
        return bot;
    }
}

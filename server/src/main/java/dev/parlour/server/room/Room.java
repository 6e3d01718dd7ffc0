package dev.parlour.server.room;

import dev.parlour.game.Sitter;
import dev.parlour.match.Rules;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One room's state machine. It is not thread-safe: its host gives it one command at a time. It applies each entry before
 * that is committed, so when a commit fails the host discards the room and loads it again from the store.
 */
public final class Room {
    /** What the store has of a room, besides what its entries fold to. */
    record Stored(int entries, JournalEntry.@Nullable Checkpoint checkpoint, RoomNotes notes, boolean suspended) {}

    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final ForfeitRules forfeits;
    private final RoomMessages messages;
    private final GameEnding ending;
    private final InputBuffer inputs;
    private final SeatAssignment assignment;
    private final Seating seating;
    private final PlayerActions actions;
    private final RoomChat chat;
    private final RematchHandler rematches;
    private final TickScheduler tickScheduler;
    private final ListingUpdates listings;
    private final CheckpointPolicy checkpoints;
    private final boolean restored;
    private boolean suspended;
    private int journalled;
    private long lingerUntil;
    private long lastUsed;

    Room(String code, RoomState state, Stored stored, Timeouts timeouts, long now) {
        this.code = code;
        this.state = state;
        journalled = stored.entries();
        suspended = stored.suspended();
        restored = journalled > 0;
        checkpoints = new CheckpointPolicy(state, stored.checkpoint());
        connected = new ConnectedPeers(state.seats().size(), new RematchOffers(state, stored.notes()), now);
        MatchPause pause = new MatchPause(state, connected);
        inputs = new InputBuffer(state);
        forfeits = new ForfeitRules(state, connected, pause, timeouts);
        forfeits.awaitReturns(now);
        messages = new RoomMessages(code, state, connected, forfeits, pause, inputs);
        ending = new GameEnding(state, connected, messages, forfeits);
        tickScheduler = new TickScheduler(state, connected, messages, ending, pause, inputs);
        actions = new PlayerActions(state, connected, messages, ending, tickScheduler);
        chat = new RoomChat(code, state, connected, messages, stored.notes().chat());
        assignment = new SeatAssignment(state, connected, messages);
        seating = new Seating(code, state, connected, messages, assignment, actions, ending, chat);
        rematches = new RematchHandler(code, state, connected, messages, chat);
        pause.pause();
        if (state.rules().ticks()) {
            state.restartTurns(now);
        }
        listings = new ListingUpdates(code, state, connected, forfeits, restored);
        lastUsed = now;
        lingerUntil = now + Timeouts.LINGER.toMillis();
    }

    /** Makes a room that is not yet stored, with any chat that it takes over. Its first command must be {@link RoomCommand.Open}. */
    public static Room open(
            String code, Rules rules, JournalEntry.Opened opened, List<ChatLine> chat, Timeouts timeouts) {
        Stored nothing = new Stored(0, null, new RoomNotes(chat, List.of(), null), false);
        return new Room(code, new RoomState(rules, opened), nothing, timeouts, opened.at());
    }

    /** Says whether a command may take too long for an event loop. */
    public boolean isHeavy(RoomCommand command) {
        try {
            return rules().hasHeavyMoves()
                    && state.status() == RoomStatus.PLAYING
                    && command instanceof RoomCommand.Request request
                    && request.message() instanceof ClientMessage.Move move
                    && state.match().isHeavy(move.move());
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            return true; // Whatever is wrong with the move, handling it will say so.
        }
    }

    public RoomEffects handle(RoomCommand command, long now) {
        RoomEffects out = new RoomEffects(now);
        if (journalled == 0) {
            out.entries.add(state.opened());
            chat.lines().forEach(line -> out.notes().added.add(line));
        }
        if (!connected.isEmpty()) {
            lastUsed = now;
        }
        if (suspended && state.status() != RoomStatus.OVER) {
            state.restartWaits(out); // The players could not get in, so their clocks must not have run.
        }
        suspended = false;
        boolean started = state.started();
        boolean heavy = isHeavy(command);
        try {
            runWhatIsDue(out);
            dispatch(command, out);
            ending.endIfOver(null, out);
            rematches.requestIfAgreed(out);
            tickScheduler.adjust(out);
            out.checkpoint = checkpoints.next(journalled, heavy, out);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
            if (fault instanceof LinkageError && restored) {
                return RoomEffects.suspension(
                        fault, now); // It ran before, so the fault is probably in the game's new jar.
            }
            abort(command, fault, out);
        }
        out.began = !started && state.started();
        listings.update(command, out);
        return withCommit(out, now);
    }

    /**
     * Buffers an input for the next tick. Nothing is stored or sent until then.
     *
     * @throws Refusal if the input is bad, or is not from a seat that may steer
     */
    public void steer(Caller caller, ClientMessage.Input input) {
        try {
            inputs.add(seating.seatOf(caller), input);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw new Refusal(ErrorCode.INTERNAL, "The game could not read this input.");
        }
    }

    /** Stops the ticks while the store is behind, and tells everyone. Nothing in the effects waits for a commit. */
    public RoomEffects stall(long now) {
        RoomEffects out = new RoomEffects(now);
        tickScheduler.stall(out);
        return out;
    }

    /** Lets the next command start the ticks again after a {@link #stall}. */
    public void endStall() {
        tickScheduler.endStall();
    }

    /** Notes how many milliseconds {@link #handle} took to give these effects, so that slow ticks are spaced out. */
    public void recordTime(RoomEffects handled, long took) {
        tickScheduler.recordTime(handled, took);
    }

    /** Applies the entries that the store added to a commit, such as the new ratings. */
    public RoomEffects applyStoreEntries(List<JournalEntry> added, long now) {
        RoomEffects out = new RoomEffects(now);
        added.forEach(state::apply);
        messages.announceRoom(null, out);
        return out;
    }

    /** Takes over the peers of the room that this one was restored to replace, and brings them up to date. */
    public RoomEffects takeOverFrom(Room failed, long now) {
        RoomEffects out = new RoomEffects(now);
        seating.takeOverPeers(failed.state, failed.connected, out);
        tickScheduler.adjust(out);
        return out;
    }

    /** Removes every peer from a room that is being closed. */
    public RoomEffects dismiss(long now) {
        RoomEffects out = new RoomEffects(now);
        connected.everyone().forEach(peer -> connected.release(peer, out));
        return out;
    }

    /** Removes every peer and tells them why, for a room that cannot go on just now. */
    public RoomEffects dismiss(Refusal why, long now) {
        return dismiss(why.toMessage(code), now);
    }

    /** Removes every peer from a room that {@link #canClose}, and tells them if they may come back. */
    public RoomEffects close(long now) {
        String message = "This room has been quiet for a while, so it has closed. It opens again when you return.";
        return state.started()
                ? dismiss(new ServerMessage.Notice(ServerMessage.Notice.CLOSED, message, code), now)
                : dismiss(now);
    }

    private RoomEffects dismiss(ServerMessage farewell, long now) {
        List<Peer> everyone = connected.everyone();
        RoomEffects out = dismiss(now);
        everyone.forEach(peer -> RoomMessages.tell(peer, farewell, null, out));
        return out;
    }

    /** Gives the time at which the room needs a {@link RoomCommand.Wake}. */
    public long deadline() {
        if (assignment.isReadyToStart()) {
            return lastUsed;
        }
        return state.status() == RoomStatus.OVER
                ? lingerUntil
                : Math.min(forfeits.deadline(), Math.min(state.timers().deadline(), tickScheduler.deadline()));
    }

    /** Gives the time from which an empty shared world need not be in memory before its {@link #deadline}. */
    public long unloadAt() {
        return state.policy().unloadsWhenEmpty() && connected.isEmpty()
                ? lastUsed + Timeouts.KEEP_LOADED.toMillis()
                : ForfeitRules.NEVER;
    }

    /** Says whether the room is over and nobody has any more use for it in memory. */
    public boolean canClose(long now) {
        return state.status() == RoomStatus.OVER && (now >= lingerUntil || !state.started() || !seating.hasPeople());
    }

    /** Gives the server's bots that should be playing here and have no peer. */
    public List<SeatedPlayer> missingBots() {
        return seating.missingBots();
    }

    /** Estimates the bytes of the game's state, if the game has started and tells that. */
    public OptionalLong footprint() {
        return state.started() ? state.match().footprint() : OptionalLong.empty();
    }

    /** Says whether this is a match that ticks, which costs the server time, and not a shared world or a game of turns. */
    public boolean isRealTimeMatch() {
        return state.policy().isSteered();
    }

    /** Gives the updates a second that the match makes or, before its start, will make: its rate times its seats. */
    public long updatesPerSecond() {
        if (state.status() == RoomStatus.OVER) {
            return 0;
        }
        int rate = state.started() ? state.match().ticksPerSecond() : firstRate();
        return (long) rate * state.seats().size();
    }

    /** Starts a trial game, since only a state tells its rate. */
    private int firstRate() {
        List<Sitter> sitters = Collections.nCopies(state.seats().size(), new Sitter("Anyone", false));
        try {
            return rules().start(
                            state.terms().options(), sitters, state.opened().seed())
                    .ticksPerSecond();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            return 0; // The real start will throw too, and abort the room.
        }
    }

    /** Says whether the room still waits for its players. */
    public boolean isWaiting() {
        return state.status() == RoomStatus.WAITING;
    }

    /** From now on, asks this limit before a move is accepted. */
    public void limitMemory(MemoryLimit limit) {
        actions.limitMemory(limit);
    }

    public Rules rules() {
        return state.rules();
    }

    public @Nullable String rematchOf() {
        return state.opened().rematchOf();
    }

    public String origin() {
        return state.opened().origin();
    }

    /** Every command first runs the ticks and timers that are due, so a busy room keeps time as a quiet one does. */
    private void runWhatIsDue(RoomEffects out) {
        ending.endIfOver(null, out);
        tickScheduler.runDue(out);
        while (out.now >= state.timers().deadline()) {
            if (state.systemInputBytes() >= CheckpointPolicy.HISTORY_BYTES) {
                throw new IllegalStateException("The game's timers have filled its history.");
            }
            boolean endsOffer = !state.offers().takeback().isEmpty();
            state.recordInput(new SystemInput.Timer(state.timers().first()), out);
            ending.announceStep(null, out);
            if (endsOffer) {
                messages.announceRoom(null, out);
            }
        }
        ending.enforceDeadlines(out);
    }

    private void dispatch(RoomCommand command, RoomEffects out) {
        try {
            if (command instanceof RoomCommand.Request request) {
                request(request.caller(), request.message(), out);
            } else if (command instanceof RoomCommand.Join join) {
                seating.join(join.caller(), join.player(), join.seat(), out);
            } else if (command instanceof RoomCommand.Open open) {
                seating.open(open.places(), out);
            } else if (command instanceof RoomCommand.Resume resume) {
                seating.resume(resume.caller(), resume.seated(), out);
            } else if (command instanceof RoomCommand.Gone gone) {
                seating.gone(gone.peer(), out);
            } else if (command instanceof RoomCommand.RematchDecided decided) {
                rematches.decided(decided.opened(), out);
            } else if (command instanceof RoomCommand.Continued continued) {
                rematches.continued(continued.rematch(), out);
            } else if (command instanceof RoomCommand.LapseRematch lapse) {
                rematches.lapse(lapse.playerId(), out);
            } else if (command instanceof RoomCommand.Rename rename) {
                seating.rename(rename.player(), out);
            } else if (command instanceof RoomCommand.Wake && assignment.startIfReady(out)) {
                messages.announceAll(null, out); // Its last player came back in some other way than by joining.
            } else if (command instanceof RoomCommand.Expel expel) {
                seating.expel(expel.playerId(), out);
            } else if (command instanceof RoomCommand.Unlinked unlinked) {
                throw new LinkageError(unlinked.cause());
            } else if (command instanceof RoomCommand.Abort || command instanceof RoomCommand.End) {
                ending.abort(null, out);
            }
        } catch (Refusal refusal) {
            refuse(command, refusal, out);
        }
    }

    private void request(Caller caller, ClientMessage.ToRoom message, RoomEffects out) {
        if (message instanceof ClientMessage.Move move) {
            actions.move(caller, seating.seatOf(caller), move, out);
        } else if (message instanceof ClientMessage.Resign) {
            actions.resign(caller, seating.seatOf(caller), out);
        } else if (message instanceof ClientMessage.Abort) {
            actions.abort(caller, seating.seatOf(caller), out);
        } else if (message instanceof ClientMessage.Draw draw) {
            actions.draw(caller, seating.seatOf(caller), !Boolean.FALSE.equals(draw.accept()), out);
        } else if (message instanceof ClientMessage.Takeback takeback) {
            actions.takeback(caller, seating.seatOf(caller), takeback, out);
        } else if (message instanceof ClientMessage.Start start) {
            assignment.start(caller, seating.seatOf(caller), start.bot(), out);
        } else if (message instanceof ClientMessage.SeatBot bot) {
            assignment.seatBot(caller, seating.seatOf(caller), bot, out);
        } else if (message instanceof ClientMessage.Rematch rematch) {
            keepOpen(caller, out);
            rematches.request(caller, !Boolean.FALSE.equals(rematch.accept()), out);
        } else if (message instanceof ClientMessage.Chat line) {
            keepOpen(caller, out);
            chat.say(caller, line.text(), out);
        } else if (message instanceof ClientMessage.Watch) {
            seating.watch(caller, out);
        } else if (message instanceof ClientMessage.Leave) {
            seating.leave(caller, out);
        }
    }

    private void keepOpen(Caller caller, RoomEffects out) {
        seating.returnIfOver(caller, out);
        lingerUntil = out.now + Timeouts.LINGER.toMillis();
    }

    /** A game that throws ends its own room, and nothing that was made from its broken state goes out. */
    private void abort(RoomCommand command, Throwable fault, RoomEffects out) {
        out.fault = fault;
        messages.discard(out);
        refuse(command, new Refusal(ErrorCode.INTERNAL, "The game broke, so it has been aborted."), out);
        ending.abort(null, out);
    }

    private void refuse(RoomCommand command, Refusal refusal, RoomEffects out) {
        if (command instanceof RoomCommand.Request request) {
            RoomMessages.answer(request.caller(), refusal.toMessage(code), out);
        } else if (command instanceof RoomCommand.Join join) {
            RoomMessages.answer(join.caller(), refusal.toMessage(code), out);
        } else if (command instanceof RoomCommand.Open open) {
            for (RoomSpec.Place place : open.places()) {
                if (place.peer() != null) {
                    RoomMessages.tell(place.peer(), refusal.toMessage(code), place.re(), out);
                }
            }
        }
    }

    private RoomEffects withCommit(RoomEffects out, long now) {
        if (out.entries.isEmpty() && out.checkpoint == null && out.idleTicks == null) {
            return out;
        }
        RoomSummary summary = out.changesSeats() ? state.summary() : null;
        out.commit = new Commit(code, journalled, out.entries, out.checkpoint, summary, out.idleTicks);
        journalled += out.entries.size();
        lingerUntil = now + Timeouts.LINGER.toMillis();
        return out;
    }
}

package dev.parlour.server.simulation;

import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.SystemInput;
import dev.parlour.match.Teams;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.SeatedPlayer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks all that is stored and sent against the invariants of {@code docs/architecture.md}. */
final class InvariantChecker {
    /** Something that a player may ask for, and that leaves an entry. */
    private record Action(String room, String player, String what) {}

    private final Catalog catalog;
    private final EventLog eventLog;
    private final SteeringChecker steering;
    private final Map<String, ReferenceRoom> rooms = new LinkedHashMap<>();
    private final Map<ReferenceRoom, Long> highestSeq = new HashMap<>();
    /** How often each was asked for, less how often it was refused or stored. */
    private final Map<Action, Integer> outstanding = new HashMap<>();

    InvariantChecker(Catalog catalog, EventLog eventLog) {
        this.catalog = catalog;
        this.eventLog = eventLog;
        this.steering = new SteeringChecker(eventLog);
    }

    Map<String, ReferenceRoom> rooms() {
        return rooms;
    }

    SteeringChecker steering() {
        return steering;
    }

    void asked(Player player, ClientMessage.ToRoom request) {
        count(player, request, 1);
    }

    void stored(String room, JournalEntry entry) {
        eventLog.note("store " + room, entry);
        if (entry instanceof JournalEntry.Opened opened) {
            rooms.put(
                    room,
                    new ReferenceRoom(
                            opened, catalog.find(opened.terms().game()).orElseThrow()));
            eventLog.noteKind(opened.rematchOf() == null ? opened.terms().game() : "rematch");
            eventLog.require(
                    opened.rematchOf() == null
                            || rooms.get(opened.rematchOf()).opened.tournament() == null,
                    "a tournament's game has no rematch");
        }
        ReferenceRoom reference = rooms.get(room);
        if (reference.opened.tournament() != null) {
            storedInATournament(reference, entry);
        }
        if (entry instanceof JournalEntry.Moved moved) {
            int turn = reference.moves(moved.seat()).size();
            eventLog.require(!reference.hasATimerDue(moved.at()), "no move overtakes a timer");
            if (reference.forfeit(moved.seat()) == null) {
                spend(reference.at(moved.seat()), new ClientMessage.Move(room, moved.move(), turn));
            } else {
                eventLog.noteKind("stand-in");
            }
        } else if (entry instanceof JournalEntry.Drew drew) {
            spend(reference.at(drew.seat()), new ClientMessage.Draw(room, drew.offered()));
        } else if (entry instanceof JournalEntry.TakenBack takeback) {
            GameTerms terms = reference.opened.terms();
            eventLog.require(
                    !terms.rated() && terms.game().equals("tally"), "only an open, unrated game is taken back");
            // The last yes is the takeback itself.
            eventLog.require(reference.takebackAwaits() == 1, "a takeback is agreed");
            eventLog.require(
                    takeback.steps() == reference.stepsSinceMoveOf(takeback.seat()),
                    "a takeback undoes its asker's last move");
            eventLog.noteKind("takeback");
        } else if (entry instanceof JournalEntry.Stood stood) {
            spend(reference.at(stood.seat()), new ClientMessage.Leave(room));
        } else if (entry instanceof JournalEntry.Ended ended) {
            eventLog.noteKind(ended.reason());
            ranksEverySeat(reference.teams(), ended.places());
        } else {
            storedAtATable(reference, entry);
        }
        reference.take(entry);
    }

    private void storedInATournament(ReferenceRoom reference, JournalEntry entry) {
        eventLog.require(
                !(entry instanceof JournalEntry.TakenBack || entry instanceof JournalEntry.Stood),
                "a tournament's game keeps its moves and its players");
        if (entry instanceof JournalEntry.Moved) {
            eventLog.noteKind("tournament");
        } else if (entry instanceof JournalEntry.Ended ended) {
            boolean unplayed =
                    reference.moves(0).isEmpty() && reference.moves(1).isEmpty();
            eventLog.require(reference.started(), "a tournament's game has a result, played or not");
            eventLog.require(unplayed || !ended.reason().equals(Result.NO_SHOW), "whoever has played has come");
        }
    }

    private void storedAtATable(ReferenceRoom reference, JournalEntry entry) {
        if (entry instanceof JournalEntry.Started) {
            long players = IntStream.range(0, reference.teams().seats())
                    .filter(seat -> reference.at(seat) != null)
                    .count();
            eventLog.require(
                    players >= reference.rules.minSeats(reference.opened.terms().options()),
                    "a game starts with enough players");
            eventLog.noteKind("early start");
        } else if (entry instanceof JournalEntry.Returned returned) {
            String forfeit = reference.forfeit(returned.seat());
            eventLog.require(forfeit != null && !forfeit.equals(Result.RESIGNED), "only who was late or away returns");
            eventLog.noteKind("return");
        } else if (entry instanceof JournalEntry.Applied applied) {
            SystemInput input = applied.input().asOneOf(SystemInput.class);
            eventLog.require(
                    !(input instanceof SystemInput.Timer) || reference.hasATimerDue(applied.at()),
                    "no timer runs out early");
            eventLog.noteKind(applied.input().kind());
        }
    }

    private void ranksEverySeat(Teams teams, @Nullable List<Integer> places) {
        if (places == null) {
            return;
        }
        eventLog.require(places.size() == teams.seats() && places.contains(1), "a ranking places every seat");
        for (int seat = 0; seat < places.size(); seat++) {
            int partner = teams.bySeat().indexOf(teams.bySeat().get(seat));
            eventLog.require(places.get(seat).equals(places.get(partner)), "partners share a place");
        }
        if (teams.exist()) {
            eventLog.noteKind("teams");
        }
    }

    void ticksStored(String room, long count) {
        rooms.get(room).ticksStored(count);
    }

    void answered(Player player, ClientMessage.ToRoom request, ServerMessage answer) {
        if (answer instanceof ServerMessage.Failure failure) {
            eventLog.require(!failure.message().isBlank(), "a refusal says what to do");
            if (failure.code() != ErrorCode.INTERNAL) { // The move that broke a game may be in its journal.
                count(player, request, -1);
            }
        } else if (request instanceof ClientMessage.Move move) {
            ReferenceRoom reference = rooms.get(move.room());
            List<@Nullable Payload> stored = reference.moves(reference.seatOf(player));
            eventLog.require(
                    move.turn() < stored.size() && move.move().equals(stored.get(move.turn())),
                    "an accepted move is stored");
        }
    }

    void sent(Player player, OutgoingMessage outgoing) {
        String text = new String(outgoing.bytes(), StandardCharsets.UTF_8);
        eventLog.note("to " + player.name(), text);
        eventLog.require(!text.contains(SimulatedPlayer.ID_PREFIX), "no room tells a player's id");
        if (outgoing.message() instanceof ServerMessage.Room room) {
            ReferenceRoom reference = rooms.get(room.room());
            eventLog.require(
                    room.seat() == null || reference.hasSat(player, room.seat()),
                    "a seat is stored before it is given");
            eventLog.require(
                    room.status() != RoomStatus.OVER || reference.over(), "an end is stored before it is seen");
            keepsSecrets(reference, player, text);
        } else if (outgoing.message() instanceof ServerMessage.Update update) {
            ReferenceRoom reference = rooms.get(update.room());
            eventLog.require(update.seq() >= highestSeq.getOrDefault(reference, 0L), "seq never falls");
            highestSeq.put(reference, update.seq());
            eventLog.require(
                    update.tick() == null || update.tick() <= reference.ticks(), "a tick is stored before it is shown");
            if (update.resumesIn() != null) {
                eventLog.noteKind("countdown");
            }
            keepsSecrets(reference, player, text);
            showsWhatIsStored(reference, player, update);
        }
    }

    private void showsWhatIsStored(ReferenceRoom reference, Player player, ServerMessage.Update update) {
        List<ReferenceRoom.Moment> stored = reference.momentsAt(update.seq()).stream()
                .filter(moment -> (update.result() != null) == moment.over())
                .toList();
        eventLog.require(!stored.isEmpty(), "an update is of what is stored");
        eventLog.require(
                stored.stream().anyMatch(moment -> isOwnOrAWatchers(moment, player, update)),
                "a view is the receiver's own, or a watcher's");
        if (reference.rules.hidesTurn()) {
            eventLog.require(
                    update.toMove().stream().allMatch(seat -> seat.equals(reference.seatOf(player))),
                    "a hidden turn is known to its seat alone");
        }
    }

    private static boolean isOwnOrAWatchers(ReferenceRoom.Moment moment, Player player, ServerMessage.Update update) {
        String shown = update.view().toString();
        Integer seat = moment.seatOf(player);
        boolean own = seat != null
                && update.turn() == moment.turns().get(seat)
                && shown.equals(view(moment.match(), seat, moment.over()));
        return own || (update.turn() == 0 && shown.equals(view(moment.match(), null, moment.over())));
    }

    private static String view(Match match, @Nullable Integer seat, boolean over) {
        try {
            return match.view(new Viewer(seat, over)).toString();
        } catch (IllegalStateException brokenOnPurpose) {
            return "{}";
        }
    }

    /** Looks at the bytes, so that a secret is found in whichever field it travels. */
    private void keepsSecrets(ReferenceRoom reference, Player player, String text) {
        if (!reference.over()) {
            eventLog.require(!text.contains(reference.opened.seed().hex()), "the seed is secret until the end");
            eventLog.require(
                    reference.secretsFrom(player).noneMatch(text::contains), "a secret is known to its owner alone");
        }
    }

    private void spend(SeatedPlayer seated, ClientMessage.ToRoom request) {
        if (seated.isServerBot()) {
            eventLog.noteKind("bot");
        } else {
            count(seated.player(), request, -1);
        }
    }

    private void count(Player player, ClientMessage.ToRoom request, int change) {
        // Moving to another seat leaves the same entry as leaving does.
        ClientMessage.ToRoom stored = request instanceof ClientMessage.Join join && join.seat() != null
                ? new ClientMessage.Leave(request.room())
                : request;
        Action action = new Action(request.room(), player.id(), stored.toString());
        int left = outstanding.merge(action, change, Integer::sum);
        if (left < 0 && request instanceof ClientMessage.Move move) {
            // A game of Ticks stores an input as a move, so an entry that no move accounts for uses up an input.
            outstanding.put(action, 0);
            count(player, new ClientMessage.Input(move.room(), move.move(), null), left);
            return;
        }
        eventLog.require(left >= 0, "a request counts once at most, and not at all if it is refused");
    }
}

package dev.parlour.cli.arena;

import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game, in which each player is shown what a server would show it. */
final class ArenaGame implements Callable<ArenaGame.Outcome> {
    private static final int MAX_MOVES = 10_000;

    /** One seat's count of moves and its thinking time. */
    record SeatStats(int entrant, int moves, long nanos) {}

    /** A finished game. The winner and the forfeiter are entrants, not seats. */
    record Outcome(
            List<SeatStats> seats,
            @Nullable Integer winner,
            @Nullable Integer forfeiter,
            List<String> remarks) {}

    private final Rules rules;
    private final Payload options;
    private final List<PlayerFactory> entrants;
    private final List<Integer> seating;
    private final long number;
    private final RandomGenerator random;
    private final List<AutomaticPlayer> players = new ArrayList<>();
    private final int[] turns;
    private final long[] nanos;

    /** The seat whose player was called last, which is the one to blame for a forfeit. */
    private int active;

    ArenaGame(
            Rules rules,
            Payload options,
            List<PlayerFactory> entrants,
            List<Integer> seating,
            long number,
            RandomGenerator random) {
        this.rules = rules;
        this.options = options;
        this.entrants = entrants;
        this.seating = seating;
        this.number = number;
        this.random = random;
        turns = new int[seating.size()];
        nanos = new long[seating.size()];
    }

    @Override
    public Outcome call() throws InterruptedException {
        try {
            for (active = 0; active < seating.size(); active++) {
                players.add(entrants.get(seating.get(active)).create(random.nextLong()));
                players.get(active).prepare();
                players.get(active).begin(options);
            }
            return play();
        } catch (ForfeitException forfeit) {
            int loser = seating.get(active);
            List<Integer> others =
                    seating.stream().distinct().filter(other -> other != loser).toList();
            return outcome(
                    others.size() == 1 ? others.get(0) : null,
                    loser,
                    forfeit.report("Game " + number + ": " + entrants.get(loser).name()));
        } finally {
            players.forEach(AutomaticPlayer::end);
        }
    }

    private Outcome play() throws ForfeitException, InterruptedException {
        Seed seed = Seed.draw(random);
        List<Room> rooms = IntStream.range(0, seating.size())
                .mapToObj(seat -> room(seat, seed))
                .toList();
        List<Sitter> sitters = IntStream.range(0, seating.size())
                .mapToObj(seat -> new Sitter(name(seat), true))
                .toList();
        var last = new Step.Accepted<>(rules.start(options, sitters, seed), List.of());
        for (int moves = 0; moves < MAX_MOVES; moves++) {
            Match match = last.state();
            if (match.status() instanceof Status.Over over) {
                return outcome(over.winner() == null ? null : seating.get(over.winner()), null, List.of());
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            active = match.toMove().stream()
                    .min(Comparator.comparingInt(seat -> turns[seat]))
                    .orElseThrow();
            Room room = rooms.get(active);
            Payload view = match.view(new Viewer(active, false));
            List<Payload> events = last.events().stream().map(Payload::ofKind).toList();
            List<Payload> legal = rules.legalMoves(view, active).orElse(null);
            last = turn(
                    match,
                    room,
                    new Update(
                            room.room(), moves + 1L, turns[active], match.toMove(), null, view, events, legal, null));
        }
        return outcome(null, null, List.of("Game " + number + " is drawn, unfinished after " + MAX_MOVES + " moves."));
    }

    private Step.Accepted<Match> turn(Match match, Room room, Update update)
            throws ForfeitException, InterruptedException {
        AutomaticPlayer player = players.get(active);
        long start = System.nanoTime();
        Payload move = player.move(room, update);
        nanos[active] += System.nanoTime() - start;
        turns[active]++;
        try {
            Step<Match> step = match.play(active, move);
            if (step instanceof Step.Refused<Match> refused) {
                throw player.refused(move, refused.message());
            }
            return (Step.Accepted<Match>) step;
        } catch (BadJsonException e) {
            throw player.refused(move, String.valueOf(e.getMessage()));
        }
    }

    private Room room(int seat, Seed seed) {
        List<@Nullable Occupant> occupants = new ArrayList<>();
        for (int other = 0; other < seating.size(); other++) {
            occupants.add(new Occupant(name(other), true, true, true, null, null, null));
        }
        return new Room(
                "ARENA" + number,
                rules.id(),
                options,
                null,
                false,
                RoomStatus.PLAYING,
                seat,
                occupants,
                0,
                new Offers(List.of(), List.of()),
                seed.commitment(),
                null);
    }

    private String name(int seat) {
        return "Bot " + (seating.get(seat) + 1);
    }

    private Outcome outcome(@Nullable Integer winner, @Nullable Integer forfeiter, List<String> remarks) {
        List<SeatStats> seats = IntStream.range(0, seating.size())
                .mapToObj(seat -> new SeatStats(seating.get(seat), turns[seat], nanos[seat]))
                .toList();
        return new Outcome(seats, winner, forfeiter, remarks);
    }
}

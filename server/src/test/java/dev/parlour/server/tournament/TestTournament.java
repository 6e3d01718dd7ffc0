package dev.parlour.server.tournament;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a tournament's state machine as the server would, with no rooms. Entrant {@code n} has the id {@code pn}. */
final class TestTournament {
    static final String CREATOR = "creator";

    final List<TournamentEntry> journal = new ArrayList<>();
    TournamentState state;
    long now = 1_000;

    TestTournament(Format format, @Nullable Integer rounds, long lot) {
        GameTerms terms = new GameTerms("tictactoe", 1, Payload.parse("{}"), null, false);
        Player creator = new Player(CREATOR, "Teacher", false, false);
        journal.add(new TournamentEntry.Created(now, "secret" + lot, creator, "Cup", terms, format, rounds, false));
        state = TournamentState.of("CODE", journal);
    }

    /** Makes one whose entrants are seeded in the order of their numbers. */
    static TestTournament open(Format format, int entrants, @Nullable Integer rounds) {
        TestTournament tournament = new TestTournament(format, rounds, 0);
        IntStream.rangeClosed(1, entrants)
                .forEach(n -> tournament.append(tournament.commands().enter(player(n, 3_000 - n))));
        return tournament;
    }

    static TestTournament started(Format format, int entrants, @Nullable Integer rounds) {
        return open(format, entrants, rounds).start();
    }

    static SeatedPlayer player(int number, int rating) {
        return new SeatedPlayer(new Player("p" + number, "Player " + number, true, false), null, rating);
    }

    TournamentCommands commands() {
        return new TournamentCommands(state);
    }

    List<TournamentEntry> addBot(String by) {
        return commands()
                .addBot(by, Level.EASY, Catalog.installed().find("battleship").orElseThrow());
    }

    /** Appends entries and all that follows from them, and gives each game that is called a room. */
    void append(List<TournamentEntry> entries) {
        store(entries);
        store(TournamentProgress.due(state, ++now));
        state.toOpen().forEach(game -> store(commands().opened(game.number(), "ROOM" + game.number())));
    }

    void store(List<TournamentEntry> entries) {
        journal.addAll(entries);
        state = state.after(entries);
    }

    TestTournament start() {
        append(commands().start(CREATOR));
        return this;
    }

    void withdraw(int entrant) {
        append(commands().withdraw("p" + entrant));
    }

    void finish(ScheduledGame game, @Nullable Integer winner, String reason) {
        append(commands().finished(game.number(), winner, reason));
    }

    void finishAtRandom(ScheduledGame game, Random random) {
        int roll = random.nextInt(5);
        finish(game, roll == 4 ? null : Integer.valueOf(roll % 2), "played");
    }

    void win(int entrant) {
        ScheduledGame game = gameOf(entrant);
        finish(game, game.entrants().indexOf(entrant), "played");
    }

    ScheduledGame gameOf(int entrant) {
        return state.live().stream()
                .filter(game -> game.entrants().contains(entrant))
                .findFirst()
                .orElseThrow();
    }

    void playOut(Consumer<ScheduledGame> finisher) {
        while (!state.live().isEmpty()) {
            finisher.accept(state.live().get(0));
        }
    }

    Tournament view() {
        return new TournamentView(state).tournament();
    }

    Standing standing(int entrant) {
        return view().standings().stream()
                .filter(row -> row.entrant() == entrant)
                .findFirst()
                .orElseThrow();
    }
}

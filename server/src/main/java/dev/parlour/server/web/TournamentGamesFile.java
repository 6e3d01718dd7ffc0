package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.game.HasTournamentExport;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a tournament's finished games in their game's own format, by round and in parts of a few games. */
final class TournamentGamesFile {
    private static final int GAMES_PER_PART = 16;

    private final String name;
    private final Iterator<Game> games;
    private final Catalog catalog;
    private final Function<String, Optional<Replay>> replays;

    /** {@code replays} reads a room's record, and may block. */
    TournamentGamesFile(Tournament tournament, Catalog catalog, Function<String, Optional<Replay>> replays) {
        this.name = tournament.name();
        this.games = tournament.games().stream()
                .filter(game -> game.result() != null)
                .sorted(Comparator.comparingInt(Game::round))
                .toList()
                .iterator();
        this.catalog = catalog;
        this.replays = replays;
    }

    static Optional<HasTournamentExport> format(Rules rules) {
        return rules.export().filter(HasTournamentExport.class::isInstance).map(HasTournamentExport.class::cast);
    }

    /** Returns the next part, which may be empty, or nothing after the last. */
    Optional<ByteBuffer> next() {
        if (!games.hasNext()) {
            return Optional.empty();
        }
        StringBuilder part = new StringBuilder();
        for (int count = 0; count < GAMES_PER_PART && games.hasNext(); count++) {
            text(games.next()).ifPresent(part::append);
        }
        return Optional.of(ByteBuffer.wrap(part.toString().getBytes(UTF_8)));
    }

    private Optional<String> text(Game game) {
        boolean forfeit =
                game.result() != null && Boolean.TRUE.equals(game.result().forfeit());
        return Optional.ofNullable(game.room())
                .flatMap(replays)
                .filter(replay -> !forfeit || !replay.moves().isEmpty())
                .flatMap(replay -> catalog.find(replay.game(), replay.version())
                        .flatMap(TournamentGamesFile::format)
                        .map(format -> format.export(withNamesOf(game, replay), name, game.round())));
    }

    /** A tournament tells namesakes apart, which a room's record does not. */
    private static Replay withNamesOf(Game game, Replay replay) {
        List<@Nullable Participant> players = new ArrayList<>();
        for (Participant entrant : game.players()) {
            Participant seated = replay.players().get(players.size());
            players.add(seated == null ? entrant : named(entrant.name(), seated));
        }
        return replay.with(players, replay.moves());
    }

    private static Participant named(String name, Participant player) {
        return new Participant(
                name,
                player.guest(),
                player.bot(),
                player.level(),
                player.rating(),
                player.ratingChange(),
                player.provisional(),
                player.team(),
                player.profile());
    }
}

package dev.parlour.server.web;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.address.Address;
import dev.parlour.server.director.Tournaments;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.PublicQueries;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** Answers the routes under {@code /api/tournaments}. */
final class TournamentRoutes {
    private final Tournaments tournaments;
    private final Catalog catalog;
    private final PublicQueries queries;
    private final ReplayService replays;

    TournamentRoutes(Tournaments tournaments, Catalog catalog, PublicQueries queries, ReplayService replays) {
        this.tournaments = tournaments;
        this.catalog = catalog;
        this.queries = queries;
        this.replays = replays;
    }

    CompletableFuture<WebResponse> list(QueryString query) {
        Tournament.Status status =
                query.text("status").map(TournamentRoutes::status).orElse(null);
        return tournaments.list(status, query.page()).thenApply(WebResponse::json);
    }

    /** Answers {@code CODE} with the tournament, and {@code CODE.extension} with a file. */
    CompletableFuture<WebResponse> get(String name, Address client) {
        String[] parts = name.split("\\.", 2);
        return tournaments
                .find(parts[0])
                .thenApply(found -> found.map(tournament -> parts.length == 1
                                ? WebResponse.json(tournament)
                                : file(tournament, parts[1].toLowerCase(Locale.ROOT), client))
                        .orElseGet(() -> WebResponse.notFound("No tournament has that code.")));
    }

    private WebResponse file(Tournament tournament, String extension, Address client) {
        String attachment = "attachment; filename=\"tournament-" + tournament.code() + "." + extension + "\"";
        if (extension.equals("csv")) {
            return new WebResponse(200, "text/csv; charset=utf-8", StandingsCsv.of(tournament))
                    .with("content-disposition", attachment);
        }
        return catalog.find(tournament.game())
                .flatMap(TournamentGamesFile::format)
                .filter(format -> format.extension().equalsIgnoreCase(extension))
                .map(format -> games(tournament, format.mediaType(), client).with("content-disposition", attachment))
                .orElseGet(() ->
                        WebResponse.notFound("Tournaments of " + tournament.game() + " are not kept in that format."));
    }

    private WebResponse games(Tournament tournament, String mediaType, Address client) {
        TournamentGamesFile file = new TournamentGamesFile(
                tournament, catalog, room -> queries.replay(room).join());
        return replays.stream(client, mediaType + "; charset=utf-8", file::next);
    }

    private static Tournament.Status status(String typed) {
        return Arrays.stream(Tournament.Status.values())
                .filter(status -> Codec.word(status).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new Refusal(ErrorCode.BAD_MESSAGE, "\"status\" is open, playing or over."));
    }
}

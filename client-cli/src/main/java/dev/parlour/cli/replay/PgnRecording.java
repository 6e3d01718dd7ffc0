package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.games.chess.ChessUi;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.games.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game of a PGN file, which may or may not have more games after it. */
record PgnRecording(PgnEntry.Game game, boolean more) implements Recording {
    private static final Pattern TAG_OR_MOVE =
            Pattern.compile("\\[ *\\w+ *\"|\\b1\\.\\s*\\p{Lu}?[a-h][1-4]|\\A\\s*N?[a-h][1-4]");

    static boolean recognises(String head) {
        return TAG_OR_MOVE.matcher(head).find();
    }

    /** Reads one game of the file, counted from 1. */
    static Recording read(Reader text, int number) throws IOException {
        PgnReader games = new PgnReader(text);
        long seen = 0;
        for (var next = games.next(); next.isPresent(); next = games.next()) {
            seen++;
            if (seen == number) {
                if (next.get() instanceof PgnEntry.Fault fault) {
                    throw CommandFailure.wrongUsage(fault.sentence());
                }
                return new PgnRecording((PgnEntry.Game) next.get(), games.next().isPresent());
            }
        }
        throw Recording.noSuchGame(number, seen);
    }

    @Override
    public String verify() {
        return "All " + game.moves().size() + " moves of game " + game.number()
                + " are legal. PGN has no commitment, so nothing else was checked.";
    }

    @Override
    public Pages pages() {
        List<List<String>> pages = ChessUi.diagrams(game);
        for (int ply = 1; ply < pages.size(); ply++) {
            pages.get(ply).add(0, "Move " + ply + " of " + game.moves().size());
        }
        pages.get(pages.size() - 1).add(ending());
        return new Pages(heading(), pages, 0);
    }

    private List<String> heading() {
        String title = Stream.of(name("White") + " against " + name("Black"), tag("Event"), tag("Date"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ", "Game " + game.number() + ": ", "."));
        return more ? List.of(title, "The file has more games: choose one with --game N.") : List.of(title);
    }

    private String ending() {
        return switch (game.result()) {
            case "1-0" -> "Game over: " + name("White") + " wins (1-0).";
            case "0-1" -> "Game over: " + name("Black") + " wins (0-1).";
            case "1/2-1/2" -> "Game over: a draw.";
            default -> "The record ends here, with no result.";
        };
    }

    private String name(String colour) {
        return tag(colour).isEmpty() ? colour : tag(colour);
    }

    /** PGN writes what is unknown as question marks. */
    private String tag(String name) {
        return game.tags().getOrDefault(name, "").replaceAll("\\.?\\?", "").strip();
    }
}

package dev.parlour.games.chess;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.games.chess.notation.San;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes a finished game in PGN's export format. */
final class PgnExport {
    private static final int WIDTH = 79;
    private static final List<String> COLOURS = List.of("White", "Black");
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final StringBuilder text = new StringBuilder();
    private int column;

    private PgnExport() {}

    static String of(Replay replay) {
        return of(replay, replay.rated() ? "Rated game" : "Casual game", "-");
    }

    static String of(Replay replay, String event, String round) {
        PgnExport pgn = new PgnExport();
        Chess.Options options = replay.options().as(Chess.Options.class);
        pgn.tags(replay, options, event, round);
        pgn.text.append('\n');
        pgn.moves(replay, options.start());
        pgn.word(score(replay.result()));
        return pgn.text.append("\n\n").toString();
    }

    private static Participant player(Replay replay, String colour) {
        return Objects.requireNonNull(replay.players().get(COLOURS.indexOf(colour)));
    }

    private void tags(Replay replay, Chess.Options options, String event, String round) {
        tag("Event", event);
        tag("Site", "Parlour room " + replay.room());
        tag("Date", DATE.format(Instant.ofEpochMilli(replay.date())));
        tag("Round", round);
        COLOURS.forEach(colour -> tag(colour, player(replay, colour).name()));
        tag("Result", score(replay.result()));
        extraTags(replay, options).forEach(this::tag);
    }

    /** Section 8.1.1 of the standard puts the tags after the first seven in ASCII order of their names. */
    private static SortedMap<String, String> extraTags(Replay replay, Chess.Options options) {
        SortedMap<String, String> tags = new TreeMap<>();
        for (String colour : COLOURS) {
            Participant player = player(replay, colour);
            if (player.rating() != null) {
                int before = player.rating() - Objects.requireNonNullElse(player.ratingChange(), 0);
                tags.put(colour + "Elo", String.valueOf(before));
            }
        }
        tags.put("TimeControl", replay.clock() == null ? "-" : replay.clock().toString());
        tags.put(
                "Termination",
                switch (replay.result().reason()) {
                    case Result.TIMEOUT -> "time forfeit";
                    case Result.ABANDONED, Result.ABORTED, Result.NO_SHOW -> "abandoned";
                    default -> "normal";
                });
        if (options.variant() == Variant.RELAXED) {
            tags.put("Variant", "Relaxed");
        }
        if (options.fen() != null) {
            tags.put("SetUp", "1");
            tags.put("FEN", options.fen());
        }
        return tags;
    }

    private void moves(Replay replay, Board start) {
        Board board = start;
        boolean needsNumber = true;
        for (Replay.Turn turn : replay.moves()) {
            int move = MoveReader.legal(board, turn.move().as(Chess.Move.class).text());
            if (board.side() == Board.WHITE || needsNumber) {
                word(San.number(board));
            }
            word(San.write(board, move));
            Long left = turn.left();
            needsNumber = left != null;
            if (left != null) {
                Duration time = Duration.ofMillis(Math.max(0, left));
                word(String.format(
                        Locale.ROOT,
                        "{[%%clk %d:%02d:%02d]}",
                        time.toHours(),
                        time.toMinutesPart(),
                        time.toSecondsPart()));
            }
            board = board.after(move);
        }
    }

    private static String score(Result result) {
        if (result.winner() == null) {
            return List.of(Result.ABORTED, Result.NO_SHOW).contains(result.reason()) ? "*" : "1/2-1/2";
        }
        return result.winner() == Board.WHITE ? "1-0" : "0-1";
    }

    private void tag(String name, String value) {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ");
        text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }

    private void word(String word) {
        if (column > 0) {
            boolean fits = column + 1 + word.length() <= WIDTH;
            text.append(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        text.append(word);
        column += word.length();
    }
}

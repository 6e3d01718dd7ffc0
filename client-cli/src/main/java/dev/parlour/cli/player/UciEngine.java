package dev.parlour.cli.player;

import dev.parlour.cli.local.Stop;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.Moves;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chess engine that speaks the Universal Chess Interface. */
record UciEngine(ShellCommand command, Pace pace) implements Entrant {
    @Override
    public String name() {
        return "uci:" + command.text();
    }

    @Override
    public void requireFit(String game, Payload options) {
        if (!game.equals("chess")) {
            throw Stop.wrongUsage("A UCI engine plays chess, not " + game + ".");
        }
        Variant variant = read(options).variant();
        if (variant != Variant.STANDARD) {
            throw Stop.wrongUsage("A UCI engine plays standard chess, not the " + Codec.word(variant) + " variant.");
        }
    }

    @Override
    public Contender enter(Payload options, long seed) {
        Board start = read(options).start();
        return new ProgramContender(command, seed) {
            @Override
            public void begin() throws Forfeit, InterruptedException {
                super.begin();
                program().tell("uci");
                program().await("uciok"::equals, "uciok", pace.patience());
                program().tell("ucinewgame");
                program().tell("isready");
                program().await("readyok"::equals, "readyok", pace.patience());
            }

            @Override
            public Payload move(Room room, Update update) throws Forfeit, InterruptedException {
                List<Long> clocks = update.clocks();
                Duration time = clocks == null || pace.moveTime() != null
                        ? pace.time()
                        : Duration.ofMillis(clocks.get(Objects.requireNonNull(room.seat())));
                program().tell(position(start, update.view().as(ChessView.class).history()));
                program().tell(go(room.clock(), clocks, Objects.requireNonNull(room.seat())));
                String[] words = program()
                        .await(line -> line.startsWith("bestmove"), "bestmove", time.plus(pace.patience()))
                        .split("\\s+", -1);
                return Payload.ofKind(new Chess.Move(words.length > 1 ? words[1] : ""));
            }
        };
    }

    private static Chess.Options read(Payload options) {
        return options.over(new Chess().defaults(), Chess.Options.class);
    }

    /** The engine needs the moves, and not only where they led, to know what would be a repetition. */
    private static String position(Board start, List<String> history) {
        StringBuilder line =
                new StringBuilder("position fen " + Fen.write(start) + (history.isEmpty() ? "" : " moves"));
        Board board = start;
        for (String san : history) {
            int move = MoveReader.legal(board, san);
            line.append(' ').append(Moves.uci(move));
            board = board.after(move);
        }
        return line.toString();
    }

    private String go(@Nullable TimeControl control, @Nullable List<Long> clocks, int seat) {
        if (pace.nodes() != null) {
            return "go nodes " + pace.nodes();
        }
        String moveTime = " movetime " + pace.time().toMillis();
        if (control == null || clocks == null) {
            return "go" + moveTime;
        }
        if (control.perMove() != null) {
            // Time that is not used is lost, so there is nothing to manage. Half is kept for a slow engine or network.
            long usable = Math.max(1, clocks.get(seat) / 2);
            return "go movetime "
                    + (pace.moveTime() == null
                            ? usable
                            : Math.min(usable, pace.time().toMillis()));
        }
        long increment = control.increment() * 1000L;
        return "go wtime " + clocks.get(0) + " btime " + clocks.get(1) + " winc " + increment + " binc " + increment
                + (pace.moveTime() == null ? "" : moveTime);
    }
}

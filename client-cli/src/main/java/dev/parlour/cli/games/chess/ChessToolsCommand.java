package dev.parlour.cli.games.chess;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.Perft;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.games.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.Reader;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The chess tools that need no server. */
@Command(name = "chess", description = "Reads PGN files and counts chess moves.", synopsisSubcommandLabel = "COMMAND")
public final class ChessToolsCommand {
    private static final int MAX_DEPTH = 12;

    private final Terminal terminal;

    public ChessToolsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(description = "Prints the number, plies and final FEN of each game in a PGN file.")
    int read(@Parameters(paramLabel = "FILE", description = "The PGN file.") String file) {
        return TextFiles.read(file, text -> list(file, text));
    }

    private int list(String file, Reader text) throws IOException {
        PgnReader games = new PgnReader(text);
        var next = games.next();
        if (next.isEmpty()) {
            throw CommandFailure.wrongUsage(file + " holds no game in PGN.");
        }
        int status = ExitCode.OK;
        for (; next.isPresent(); next = games.next()) {
            if (next.get() instanceof PgnEntry.Game game) {
                terminal.sayRow(game.number(), game.moves().size(), Fen.write(game.end()));
            } else if (next.get() instanceof PgnEntry.Fault fault) {
                terminal.report(fault.sentence());
                status = ExitCode.USAGE;
            }
        }
        return status;
    }

    @Command(description = "Counts the ways to play so many plies from a position.")
    void perft(
            @Option(names = "--depth", required = true, paramLabel = "N", description = "How many plies.") int depth,
            @Option(names = "--fen", defaultValue = Fen.START, paramLabel = "FEN", description = "Default: the start.")
                    String fen) {
        if (depth < 0 || depth > MAX_DEPTH) {
            throw CommandFailure.wrongUsage("--depth is from 0 to " + MAX_DEPTH + ".");
        }
        terminal.say(Long.toString(Perft.count(position(fen), depth)));
    }

    private static Board position(String fen) {
        try {
            return Fen.read(fen, Variant.STANDARD);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(String.valueOf(e.getMessage()));
        }
    }
}

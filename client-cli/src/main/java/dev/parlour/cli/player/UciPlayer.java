package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The GUI's side of the Universal Chess Interface, for one engine in one seat. */
final class UciPlayer extends ProcessPlayer {
    private static final int MAX_OPTIONS = 1000;
    private static final Pattern BEST_MOVE = Pattern.compile("bestmove(?:\\s+(\\S+).*)?", Pattern.DOTALL);
    private static final Pattern NODES = Pattern.compile("\\snodes\\s+(\\d{1,18})\\b");

    private final UciEngine engine;
    private final ThinkingLimit limit;

    UciPlayer(UciEngine engine, long seed) {
        super(engine.command(), seed);
        this.engine = engine;
        this.limit = engine.limit();
    }

    @Override
    void awaitReady() throws ForfeitException, InterruptedException {
        Map<String, UciOption> options = identify();
        if (!engine.settings().isEmpty()) {
            engine.settings().forEach(setting -> program().writeLine(setOption(options, setting)));
            synchronise();
        }
        program().writeLine("ucinewgame");
        synchronise();
    }

    @Override
    public Payload move(Room room, Update update) throws ForfeitException, InterruptedException {
        UciSearch search = UciSearch.of(limit, room.clock(), update.clocks(), Objects.requireNonNull(room.seat()));
        Board start = UciEngine.options(room.options()).start();
        program().writeLine(position(start, update.view().as(ChessView.class).history()));
        program().writeLine(search.go());
        Optional<String> answer = program()
                .poll(line -> isBestMove(line) || reportsAllNodesSearched(line), "bestmove", search.stopAfter())
                .filter(UciPlayer::isBestMove);
        String line = answer.isPresent() ? answer.get() : stop();
        return Payload.ofKind(new Chess.Move(BEST_MOVE.matcher(line).replaceFirst("$1")));
    }

    @Override
    void beforeClose(ChildProcess running) {
        running.writeLine("quit");
    }

    /** Returns the options that the engine lists, by their names in lower case. */
    private Map<String, UciOption> identify() throws ForfeitException, InterruptedException {
        Map<String, UciOption> options = new LinkedHashMap<>();
        program().writeLine("uci");
        program()
                .await(
                        line -> {
                            UciOption.parse(line)
                                    .filter(option -> options.size() < MAX_OPTIONS)
                                    .ifPresent(option -> options.put(lowerCase(option.name()), option));
                            return line.equals("uciok");
                        },
                        "uciok",
                        limit.patience());
        return options;
    }

    private String setOption(Map<String, UciOption> options, UciSetting setting) {
        UciOption option = options.get(lowerCase(setting.name()));
        if (option == null) {
            String listed = options.values().stream().map(UciOption::name).collect(Collectors.joining(", "));
            throw CommandFailure.wrongUsage("Wrong --uci-option: "
                    + engine.command().text() + " has no option " + ChildProcess.quote(setting.name()) + ". It lists "
                    + (options.isEmpty() ? "none" : listed) + ".");
        }
        return option.setTo(setting.value());
    }

    /** Waits until the engine has processed all its input, and answers any demand for registration. */
    private void synchronise() throws ForfeitException, InterruptedException {
        program().writeLine("isready");
        String answer = program()
                .await(
                        line -> {
                            if (line.matches("registration\\s+error")) {
                                program().writeLine("register later");
                            }
                            return line.matches("readyok|copyprotection\\s+error");
                        },
                        "readyok",
                        limit.patience());
        if (!answer.equals("readyok")) {
            throw program().forfeit("failed its own check of its copy protection.");
        }
    }

    private String stop() throws ForfeitException, InterruptedException {
        program().writeLine("stop");
        return program().await(UciPlayer::isBestMove, "bestmove after stop", limit.patience());
    }

    private static boolean isBestMove(String line) {
        return BEST_MOVE.matcher(line).matches();
    }

    /** Some engines take no notice of {@code go nodes}, but they do report their count. */
    private boolean reportsAllNodesSearched(String line) {
        if (limit.nodes() == null || !line.startsWith("info")) {
            return false;
        }
        // Whatever follows "string" is free text.
        Matcher count = NODES.matcher(line.split("\\sstring\\s", 2)[0]);
        return count.find() && Long.parseLong(count.group(1)) >= limit.nodes();
    }

    /** The engine needs the moves, and not only where they led, to know what would be a repetition. */
    private static String position(Board start, List<String> history) {
        String fen = Fen.write(start);
        StringBuilder line = new StringBuilder(fen.equals(Fen.START) ? "position startpos" : "position fen " + fen);
        line.append(history.isEmpty() ? "" : " moves");
        Board board = start;
        for (String san : history) {
            int move = MoveReader.legal(board, san);
            line.append(' ').append(MoveEncoding.uci(move));
            board = board.after(move);
        }
        return line.toString();
    }

    private static String lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}

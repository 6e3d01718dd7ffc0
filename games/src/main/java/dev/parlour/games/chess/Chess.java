package dev.parlour.games.chess;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasTournamentExport;
import dev.parlour.game.JudgesForfeits;
import dev.parlour.game.LabelsBots;
import dev.parlour.game.LimitsRating;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.engine.SkillLevel;
import dev.parlour.games.chess.notation.MoveReadResult;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Replay;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Chess. Seat 0 is White. */
public sealed class Chess
        implements Game<Chess.Options, ChessState, Chess.Move, ChessView>,
                HasBots<Chess.Options, Chess.Move, ChessView>,
                JudgesForfeits<ChessState>,
                LabelsBots<Chess.Options>,
                LimitsRating<Chess.Options>,
                HasTournamentExport
        permits ChessVersion1 {

    /**
     * The options of a game.
     *
     * @param fen a position to start from, if not the usual one
     * @param strength how well bots play, from 1 to 8, in place of their level
     */
    public record Options(
            Variant variant, @Nullable String fen, @Nullable Integer strength) {
        public Options {
            if (strength != null && (strength < 1 || strength > SkillLevel.STEPS.size())) {
                throw new IllegalArgumentException("The strength is from 1 to " + SkillLevel.STEPS.size() + ".");
            }
            if (fen != null) {
                Board board = Fen.read(fen, variant);
                if (ChessState.from(board).status() instanceof Status.Over over) {
                    throw new IllegalArgumentException(
                            "In that position the game is already over (" + over.reason() + ").");
                }
                fen = Fen.write(board);
            }
        }

        /** Makes options under which bots play at their level. */
        public Options(Variant variant, @Nullable String fen) {
            this(variant, fen, null);
        }

        /** Gives the position that the game starts from. */
        public Board start() {
            return Fen.read(fen == null ? Fen.START : fen, variant);
        }
    }

    /** A move in UCI or SAN, as people type them. */
    public record Move(String text) {}

    /** The event of each move, in both notations. */
    public record Moved(int seat, String uci, String san) {}

    @Override
    public About about() {
        return new About("chess", "Chess", """
                Lead sixteen pieces against sixteen, and trap the other king before yours is caught. White moves \
                first, and an attack on the king that it cannot escape is checkmate. Give a move as two squares \
                (e2e4) or in algebraic notation (Nf3, exd5, O-O, e8=Q).

                A rook moves along ranks and files, a bishop along diagonals, and a queen along both; none of them \
                jumps. A knight jumps in an L, and a king steps one square. A pawn steps forward, two squares from \
                its start, captures diagonally, and is promoted on the last rank. Castling and en passant are as usual.

                The game is drawn by stalemate, when neither side has the pieces to mate, when a position stands for \
                the third time, or after fifty moves with no capture or pawn move. It is also drawn if you resign, leave or \
                run out of time when the other side could not have won.

                The relaxed variant is for beginners: a pawn steps one square only and always becomes a queen, there \
                is no check, castling or en passant, and you win by taking the king. Even a lone king can do that, so \
                the game is never drawn for lack of pieces.""");
    }

    @Override
    public int version() {
        return 2;
    }

    /** Version 2 changed relaxed chess only. */
    @Override
    public int versionFor(Options options) {
        return options.variant() == Variant.STANDARD ? 1 : version();
    }

    @Override
    public List<Class<?>> events() {
        return List.of(Moved.class);
    }

    @Override
    public Options defaults() {
        return new Options(Variant.STANDARD, null);
    }

    @Override
    public ChessState start(Setup<Options> setup) {
        return ChessState.from(setup.options().start());
    }

    @Override
    public Status status(ChessState state) {
        return state.status();
    }

    @Override
    public Step<ChessState> play(ChessState state, int seat, Move move, Dice dice) {
        MoveReadResult result = MoveReader.read(state.board(), move.text());
        if (result instanceof MoveReadResult.Refused refused) {
            return Step.refuse(refused.reason(), refused.message());
        }
        ChessState next = state.after(((MoveReadResult.Legal) result).move());
        return Step.to(
                next,
                new Moved(
                        seat,
                        MoveEncoding.uci(next.lastMove()),
                        next.history().get(state.history().size())));
    }

    @Override
    public ChessView view(ChessState state, Viewer viewer) {
        return ChessView.of(state.board(), state.lastMove(), state.history(), viewer.gameOver());
    }

    @Override
    public Bot<Move, ChessView> bot(Level level, Options options, RandomGenerator random) {
        Integer strength = options.strength();
        SkillLevel skill = strength == null ? skillOf(level) : SkillLevel.STEPS.get(strength - 1);
        return new ChessBot(skill, options.start(), random);
    }

    @Override
    public Optional<String> botLabel(Options options) {
        return Optional.ofNullable(options.strength()).map(strength -> "strength " + strength);
    }

    private static SkillLevel skillOf(Level level) {
        return switch (level) {
            case EASY -> SkillLevel.BEGINNER;
            case NORMAL -> SkillLevel.CASUAL;
            case HARD -> SkillLevel.FULL;
        };
    }

    @Override
    public boolean couldWin(ChessState state, int seat) {
        return WinnabilitySearch.couldWin(state, seat);
    }

    @Override
    public boolean rateable(Options options) {
        return options.fen() == null && options.strength() == null;
    }

    @Override
    public String extension() {
        return "pgn";
    }

    @Override
    public String mediaType() {
        return "application/vnd.chess-pgn";
    }

    @Override
    public String export(Replay replay) {
        return PgnExport.of(replay);
    }

    @Override
    public String export(Replay replay, String tournament, int round) {
        return PgnExport.of(replay, tournament, String.valueOf(round));
    }
}

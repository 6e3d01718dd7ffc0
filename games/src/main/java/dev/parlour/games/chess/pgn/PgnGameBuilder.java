package dev.parlour.games.chess.pgn;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.ForeignLetters;
import dev.parlour.games.chess.notation.MoveReadResult;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.games.chess.notation.San;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a game from tokens. It uses only a {@link Board}, since a recorded game may go on past an automatic draw. */
final class PgnGameBuilder {
    /** More than the seventy-five-move rule allows. */
    static final int MAX_PLIES = 20_000;

    private static final int MAX_TAGS = 1000;
    private static final Set<String> ONCE_A_GAME = Set.of("event", "white", "black");
    private static final Set<String> SCORES = Set.of("1-0", "0-1", "1/2-1/2");

    /** Older records give a pawn's capture by its two files alone, as in ed or exd. */
    private static final Pattern CAPTURE_BY_FILES = Pattern.compile("([a-h])[x:]?(?!\\1)([a-h])(=?[QRBN]|)");

    private static final Board STANDARD_START = Fen.read(Fen.START, Variant.STANDARD);

    private final long number;
    private final Map<String, String> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Integer> moves = new ArrayList<>();
    private Board start = STANDARD_START;
    private Board board = STANDARD_START;
    private boolean pastTags;
    private boolean numbered;
    private long words;
    private String result = "*";
    private PgnEntry.@Nullable Fault fault;

    PgnGameBuilder(long number) {
        this.number = number;
    }

    /** Says whether a token belongs to the next game, though this one has had no result. */
    boolean endsBefore(PgnToken token) {
        if (token instanceof PgnToken.Tag tag) {
            return pastTags
                    || (tags.containsKey(tag.name())
                            && ONCE_A_GAME.contains(tag.name().toLowerCase(Locale.ROOT)));
        }
        if (token instanceof PgnToken.MoveNumber move) {
            return move.first() && tags.isEmpty() && (words > 1 || (fault != null && !numbered));
        }
        return token instanceof PgnToken.End;
    }

    /** Tells a game from the prose that may stand between games. */
    boolean isGame() {
        return !tags.isEmpty() || !moves.isEmpty() || (numbered && words > 0);
    }

    void add(PgnToken token) {
        if (token instanceof PgnToken.Tag tag) {
            tag(tag);
            return;
        }
        leaveTags();
        numbered |= token instanceof PgnToken.MoveNumber;
        if (token instanceof PgnToken.Word word) {
            words++;
            if (fault == null && !isDoubleForfeit(word)) {
                play(word.text());
            }
        } else if (token instanceof PgnToken.SyntaxError error) {
            fail("move " + San.number(board), error.cause());
        } else if (token instanceof PgnToken.Score score) {
            result = score.text();
        }
    }

    PgnEntry finish() {
        leaveTags();
        return fault != null
                ? fault
                : new PgnEntry.Game(
                        number, Collections.unmodifiableMap(tags), start, List.copyOf(moves), board, result);
    }

    private void tag(PgnToken.Tag tag) {
        if (tags.size() < MAX_TAGS) {
            tags.put(tag.name(), tag.value());
        } else {
            fail("tags", "A game may have at most " + MAX_TAGS + " tags.");
        }
    }

    private void leaveTags() {
        if (pastTags) {
            return;
        }
        pastTags = true;
        String declared = tags.getOrDefault("Result", "");
        result = SCORES.contains(declared) ? declared : "*";
        String fen = tags.getOrDefault("FEN", "");
        try {
            start = Fen.readRecorded(fen.isBlank() ? Fen.START : fen, variant(tags.getOrDefault("Variant", "")));
            board = start;
        } catch (IllegalArgumentException e) {
            fail("tags", String.valueOf(e.getMessage()));
        }
    }

    private static Variant variant(String name) {
        return switch (name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "")) {
            case "", "?", "standard", "chess", "normal", "fromposition", "standardchess", "classical", "orthodox" ->
                Variant.STANDARD;
            case "relaxed" -> Variant.RELAXED;
            default -> throw new IllegalArgumentException("The variant " + name + " is not supported.");
        };
    }

    /** Tournament files write a double forfeit as 0-0. Only the Result tag tells that from castling. */
    private boolean isDoubleForfeit(PgnToken.Word word) {
        return word.text().equals("0-0") && word.text().equals(tags.get("Result"));
    }

    private void play(String word) {
        MoveReadResult read = read(word);
        if (read instanceof MoveReadResult.Legal legal) {
            moves.add(legal.move());
            board = board.after(legal.move());
        } else if (read instanceof MoveReadResult.Refused refused) {
            fail("move " + San.number(board) + " " + word, refused.message());
        }
    }

    private MoveReadResult read(String word) {
        if (moves.size() == MAX_PLIES) {
            return new MoveReadResult.Refused("unreadable", "A game may have at most " + MAX_PLIES + " plies.");
        }
        Matcher byFiles = CAPTURE_BY_FILES.matcher(word);
        if (byFiles.matches()) {
            return captureByFiles(byFiles);
        }
        if (!PgnLexer.isPass(word)) {
            // This comes first because MoveReader ignores letter case, and would play a German Dd4 as a pawn's move.
            return ForeignLetters.refusal(board, word).orElseGet(() -> MoveReader.read(board, word));
        }
        return board.inCheck()
                ? new MoveReadResult.Refused("king_in_check", "A side in check cannot pass.")
                : new MoveReadResult.Legal(MoveEncoding.NONE);
    }

    private MoveReadResult captureByFiles(MatchResult files) {
        List<MoveReadResult> legal = IntStream.rangeClosed(1, 8)
                .mapToObj(rank -> "P" + files.group(1) + "x" + files.group(2) + rank + files.group(3))
                .map(move -> MoveReader.read(board, move))
                .filter(MoveReadResult.Legal.class::isInstance)
                .toList();
        return legal.size() == 1
                ? legal.get(0)
                : new MoveReadResult.Refused(
                        "unreadable", "That fits " + legal.size() + " captures by a pawn, and not one.");
    }

    private void fail(String place, String cause) {
        if (fault == null) {
            fault = new PgnEntry.Fault(number, place, cause);
        }
    }
}

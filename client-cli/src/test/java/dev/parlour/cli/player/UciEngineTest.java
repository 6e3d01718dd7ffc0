package dev.parlour.cli.player;

import static dev.parlour.cli.RunningCommand.withArguments;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.arena.ArenaReport;
import dev.parlour.cli.arena.BotResult;
import dev.parlour.protocol.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said to a UCI engine, which here is a shell script that logs what it hears and plays the fool's mate. */
@EnabledOnOs(OS.LINUX)
@Tag("system")
class UciEngineTest extends CommandTestBase {
    private static final String AT_ONCE = "go*) echo \"bestmove $move ponder a7a6\";;";
    private static final String ENGINE = """
            while read -r line; do
              echo "$line" >>'%s'
              case $line in
                %s
                uci) echo 'id name Fool'
                  echo 'option name Skill Level type spin default 20 min -1 max 20'
                  echo 'option  name Clear Hash\ttype button'
                  echo 'option name OwnBook type check default true'
                  echo 'option name Style type combo default Solid var Solid var Very Risky'
                  echo 'option name Book File type string default <empty>'
                  echo uciok;;
                isready) echo readyok;;
                *g2g4) move=d8h4;;
                *e7e5) move=g2g4;;
                *f2f3) move=e7e5;;
                position*) move=f2f3;;
              esac
            done""";

    @TempDir
    Path folder;

    /** Makes an engine, whose further cases come before its usual ones. */
    private String engine(String name, String cases) {
        return ENGINE.formatted(folder.resolve(name), cases);
    }

    private List<String> heardBy(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    private RunningCommand bot(String flags, String... more) throws IOException {
        return withArguments("bot --game chess --server 127.0.0.1:" + server.port() + " " + flags, more);
    }

    private RunningCommand arena(String flags, String cases, String... more) throws IOException {
        Stream<String> engines = Stream.of("white", "black").map(name -> "uci:" + engine(name, cases));
        return withArguments(
                "arena --game chess --games 1 --json --patience 50 " + flags,
                Stream.concat(Stream.of(more), engines).toArray(String[]::new));
    }

    private static void assertBlackMated(RunningCommand arena) throws Exception {
        assertThat(Codec.read(arena.succeeds(), ArenaReport.class).bots())
                .extracting(bot -> List.of(bot.wins(), bot.forfeits(), bot.moves()))
                .containsExactly(List.of(0L, 0L, 2L), List.of(1L, 0L, 2L));
    }

    @Test
    void theUsualOpeningIsStartposAndTheEngineIsToldToQuit() throws Exception {
        assertBlackMated(arena("--nodes 100", AT_ONCE));

        assertThat(heardBy("white"))
                .containsExactly(
                        "uci",
                        "ucinewgame",
                        "isready",
                        "position startpos",
                        "go nodes 100",
                        "position startpos moves f2f3 e7e5",
                        "go nodes 100",
                        "quit");
    }

    @Test
    void anyOtherOpeningIsAFen() throws Exception {
        String fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
        assertBlackMated(arena("--nodes 100 --option", AT_ONCE, "fen=" + fen));

        assertThat(heardBy("black")).contains("position fen " + fen + " moves f2f3");
    }

    @ParameterizedTest
    @CsvSource({"--nodes 100, info depth 3 nodes 100 pv a2a3", "--move-time 1, info depth 1"})
    void anEngineThatSearchesPastItsLimitIsStoppedAndPlaysOn(String limit, String info) throws Exception {
        assertBlackMated(arena(limit, "go*) echo " + info + ";; stop) echo bestmove $move;;"));
    }

    @Test
    void anEngineWithinItsNodesIsNotStopped() throws Exception {
        assertBlackMated(
                arena("--nodes 100", "go*) echo info nodes 99; echo info string at nodes 500; echo bestmove $move;;"));

        assertThat(heardBy("white")).doesNotContain("stop");
    }

    @Test
    void anEngineThatIgnoresStopForfeits() throws Exception {
        RunningCommand arena = withArguments(
                "arena --game chess --games 1 --json --move-time 1 --patience 2 easy", "uci:" + engine("e", ""));

        assertThat(arena.status()).isZero();
        assertThat(arena.err()).contains("gave no bestmove after stop within 2000 ms");
        assertThat(Codec.read(arena.out(), ArenaReport.class).bots())
                .extracting(BotResult::forfeits)
                .containsExactly(0L, 1L);
    }

    @Test
    void anEngineThatWantsRegisteringIsPutOff() throws Exception {
        assertBlackMated(arena("--nodes 100", AT_ONCE + "ucinewgame) echo registration error;;"));

        assertThat(heardBy("white")).contains("register later");
    }

    @ParameterizedTest
    @CsvSource({
        "600+2, go wtime 59\\d{4} btime 59\\d{4} winc 2000 binc 2000",
        "600/move, go movetime (300000|2\\d{5})",
        "600/move --move-time 70, go movetime 70"
    })
    void anEngineOnAServerIsToldTheClocks(String clock, String go) throws Exception {
        RunningCommand bot = bot("--vs easy --clock " + clock + " --uci", engine("e", "go*) echo bestmove 0000;;"));

        assertThat(bot.status()).isEqualTo(1);
        assertThat(heardBy("e")).anyMatch(line -> line.matches(go));
    }

    @ParameterizedTest
    @CsvSource({"uci, exit 3, status 3 and no uciok", "isready, echo copyprotection error, copy protection"})
    void noSeatIsTakenUntilTheEngineIsReady(String command, String failure, String told) throws Exception {
        RunningCommand bot = bot("--vs easy --uci", engine("e", command + ") echo oops >&2; " + failure + ";;"));

        assertThat(bot.failsWith(1)).contains("did not start", told);
        assertThat(bot.err().lines()).contains("  stderr: oops");
        assertThat(bot.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            skill   level = +5 | Skill Level value 5
            Skill Level=-1     | Skill Level value -1
            Clear Hash         | Clear Hash
            OwnBook=FALSE      | OwnBook value false
            Style=very risky   | Style value Very Risky
            Book File=a=b, c   | Book File value a=b, c
            Book File=         | Book File value <empty>
            """)
    void optionsAreSetInOrderBeforeTheGameAsTheEngineSpellsThem(String typed, String sent) throws Exception {
        bot("--vs easy --uci-option Style=Solid --uci-option", typed, "--uci", engine("e", "go*) exit;;"))
                .status();

        assertThat(heardBy("e"))
                .startsWith(
                        "uci",
                        "setoption name Style value Solid",
                        "setoption name " + sent,
                        "isready",
                        "ucinewgame",
                        "isready");
    }

    @Test
    void inTheArenaAnOptionIsForEveryEngineOrForOne() throws Exception {
        assertBlackMated(arena("--uci-option OwnBook=false --uci-option", AT_ONCE, "2:Skill Level=3"));

        assertThat(heardBy("white"))
                .filteredOn(line -> line.startsWith("setoption"))
                .containsOnly("setoption name OwnBook value false");
        assertThat(heardBy("black"))
                .contains("setoption name OwnBook value false", "setoption name Skill Level value 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Skill=3           | has no option 'Skill'. It lists Skill Level, Clear Hash, OwnBook, Style, Book File.
            Skill Level=21    | Skill Level takes a whole number from -1 to 20, not '21'.
            Skill Level       | Skill Level takes a whole number from -1 to 20, not ''.
            OwnBook=yes       | OwnBook takes true or false, not 'yes'.
            Style=Risky       | Style takes Solid or Very Risky, not 'Risky'.
            Clear Hash=now    | Clear Hash takes no value, not 'now'.
            =3                | is NAME=VALUE
            UCI_Chess960=true | this is standard chess
            """)
    void aWrongOptionIsRefusedBeforeAnyGame(String typed, String told) throws Exception {
        String engine = engine("e", AT_ONCE);
        // The engine's first game would come after a million others.
        RunningCommand arena =
                withArguments("arena --game chess --games 1000000 easy easy --uci-option", typed, "uci:" + engine);
        RunningCommand bot = bot("--vs easy --uci-option", typed, "--uci", engine);

        for (RunningCommand command : List.of(arena, bot)) {
            assertThat(command.failsWith(2)).contains(told);
            assertThat(command.out()).isEmpty();
        }
    }

    @Test
    void anOptionCannotCarryASecondCommand() throws Exception {
        RunningCommand bot = bot("--uci true --uci-option", "Book File=x\nquit");

        assertThat(bot.failsWith(2)).contains("a single line");
    }
}

package dev.parlour.cli.newgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlour.cli.Main;
import dev.parlour.cli.console.Terminal;
import dev.parlour.game.About;
import dev.parlour.game.Game;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What the command writes and refuses. The smoke test builds a project with Maven, and plays its game. */
class NewGameTest {
    private static final Pattern VERSIONED =
            Pattern.compile("<artifactId>(jspecify|maven-.*)</artifactId>\\s*<version>.*");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            my-game        | my-game       | My Game       | com.example.mygame
            my_game        | my-game       | My Game       | com.example.mygame
            Tic Tac Toe    | tic-tac-toe   | Tic Tac Toe   | com.example.tictactoe
            TicTacToe      | tic-tac-toe   | Tic Tac Toe   | com.example.tictactoe
            Liar's dice 2! | liars-dice-2  | Liar's Dice 2 | com.example.liarsdice2
            échecs à trois | echecs-a-trois | Échecs À Trois | com.example.echecsatrois
            "a" <b> \\u     | a-b-u         | A B U         | com.example.abu
            """)
    void aNameIsTakenAsPeopleTypeIt(String typed, String id, String title, String javaPackage) {
        assertThat(GameNames.of(typed, null, null)).isEqualTo(new GameNames(id, title, javaPackage));
    }

    @Test
    void theRulesCompileAgainstTheProjectsOwnJarAndAreFoundAsAGame() throws IOException {
        Path project = home.resolve("my games/2048");
        assertThat(newGame(project + "/", "--id", "twenty", "--package", "org.acme.twenty"))
                .isZero();

        Path classes = Files.createDirectory(home.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString(), "-cp"));
        arguments.add(project.resolve("lib/parlour-api.jar").toString());
        filesIn(project.resolve("src/main/java/org/acme/twenty")).forEach(file -> arguments.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        URL[] path = {
            classes.toUri().toURL(),
            project.resolve("src/main/resources").toUri().toURL()
        };
        try (URLClassLoader loader = new URLClassLoader(path, Game.class.getClassLoader())) {
            List<About> games = new ArrayList<>();
            for (Game<?, ?, ?, ?> game : ServiceLoader.load(Game.class, loader)) {
                games.add(game.about());
            }
            assertThat(games)
                    .filteredOn(about -> about.id().equals("twenty"))
                    .extracting(About::title)
                    .containsExactly("2048");
            assertThat(loader.findResource("web/games/twenty.js")).isNotNull();
        }
    }

    @Test
    void aFreshRepositoryGetsAWholeProjectAndTheNextCommands() throws IOException {
        Path project = home.resolve("Anne's game");
        Files.createDirectories(project.resolve(".git"));

        assertThat(newGame(project + "/.")).isZero();

        assertThat(project.resolve("mvnw")).isExecutable().hasSameBinaryContentAs(Path.of("../mvnw"));
        assertThat(project.resolve(".gitignore")).content().contains("target/");
        assertThat(filesIn(project))
                .filteredOn(file -> !file.toString().endsWith(".jar"))
                .allSatisfy(file -> assertThat(file).content().doesNotContainPattern("__[a-z]+__"));
        String folder = "'" + home + "/Anne'\\''s game/.";
        assertThat(out.toString())
                .contains(folder + "/mvnw' -f " + folder + "' package", folder + "/target' --games annes-game");
    }

    @Test
    void aQuotedTildeIsTheHomeFolder() {
        assertThat(new CommandLine(new NewGameCommand(terminal(), home)).execute("~/My Game"))
                .isZero();
        assertThat(home.resolve("My Game/pom.xml")).content().contains("my-game");
    }

    @Test
    void theProjectUsesTheVersionsThatParlourDoes() throws IOException {
        assertThat(newGame(home + "/nim")).isZero();
        String parlours = Files.readString(Path.of("../pom.xml"));
        assertThat(VERSIONED
                        .matcher(Files.readString(home.resolve("nim/pom.xml")))
                        .results())
                .hasSize(3)
                .allSatisfy(found -> assertThat(parlours).containsIgnoringWhitespaces(found.group()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Chess                                     | built-in game with the id chess
            life_duel                                 | built-in game with the id life-duel
            mine --id chess                           | built-in game with the id chess
            any                                       | generic view
            Switch                                    | switch is a Java keyword
            null                                      | null is a Java keyword
            2048                                      | give an id with --id
            a2345678901234567890123456789012345678901 | up to 40
            ???                                       | has no letters
            mine --id ../mine                         | cannot be a game's id
            mine --package a..b                       | not a Java package
            mine --package java.util                  | belongs to Java
            tic tac toe                               | Unmatched arguments
            """)
    void aNameThatWouldNotWorkIsRefusedAndNothingIsWritten(String typed, String advice) {
        String[] arguments = typed.split(" ");
        arguments[0] = home + "/" + arguments[0];
        assertThat(newGame(arguments)).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(advice);
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"mine, 2, is not empty", "mine/notes, 2, is a file", "mine/notes/below, 1, cannot be written"})
    void whatIsThereIsLeftAlone(String target, int status, String advice) throws IOException {
        Path notes =
                Files.writeString(Files.createDirectory(home.resolve("mine")).resolve("notes"), "kept");
        assertThat(newGame(home + "/" + target)).isEqualTo(status);
        assertThat(err.toString()).hasLineCount(1).contains(advice);
        assertThat(filesIn(home)).containsExactly(notes);
        assertThat(notes).hasContent("kept");
    }

    @Test
    void aFailureHalfWayLeavesNothingBehind() {
        Map<String, byte[]> clashing = new TreeMap<>(Map.of("a/b", new byte[1], "a/b/c", new byte[1]));
        assertThatIOException().isThrownBy(() -> ProjectFolder.create(home.resolve("games/mine"), clashing));
        assertThat(home).isEmptyDirectory();
    }

    private Terminal terminal() {
        return new Terminal(Reader.nullReader(), new PrintWriter(out), new PrintWriter(err), false);
    }

    private int newGame(String... arguments) {
        return Main.run(
                terminal(),
                home,
                Stream.concat(Stream.of("new-game"), Stream.of(arguments)).toArray(String[]::new));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}

package dev.parlour.cli.newgame;

import static dev.parlour.cli.console.CommandFailure.require;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.game.About;
import dev.parlour.plugin.Plugins;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** What a new game is called. None of the three has a character that Java, XML or CSS would need escaped. */
record GameNames(String id, String title, String javaPackage) {
    private static final int MAX_TITLE = 60;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'’]*");
    private static final Pattern CAMEL_CASE_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    /** The page's view for games that have none goes by this id. */
    private static final String GENERIC_VIEW = "any";

    /** Derives from a folder's name whatever was not chosen, and refuses names that would not build or load. */
    static GameNames of(String name, @Nullable String chosenId, @Nullable String chosenPackage) {
        List<String> words = WORD.matcher(CAMEL_CASE_BREAK.matcher(name).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .toList();
        require(!words.isEmpty(), "The name \"" + name + "\" has no letters. Try one like my-game.");
        String title = words.stream().map(GameNames::capitalised).collect(Collectors.joining(" "));
        require(title.length() <= MAX_TITLE, "A game's name may have at most " + MAX_TITLE + " characters.");
        String id = chosenId == null ? idOf(words) : chosenId;
        checkId(id);
        String javaPackage = chosenPackage == null ? "com.example." + id.replace("-", "") : chosenPackage;
        checkPackage(javaPackage);
        return new GameNames(id, title, javaPackage);
    }

    private static String capitalised(String word) {
        return Character.toTitleCase(word.charAt(0)) + word.substring(1);
    }

    private static String idOf(List<String> words) {
        return Normalizer.normalize(String.join("-", words), Normalizer.Form.NFKD)
                .replaceAll("[\\p{M}'’]", "")
                .toLowerCase(Locale.ROOT);
    }

    private static void checkId(String id) {
        String advice = " Choose another name, or give an id with --id.";
        try {
            new About(id, "", "");
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage("\"" + id + "\" cannot be a game's id, which starts with a letter and has"
                    + " up to 40 of a-z, 0-9 and the hyphen." + advice);
        }
        require(!id.equals(GENERIC_VIEW), "The id " + id + " is kept for the page's generic view." + advice);
        require(
                Plugins.catalog(null).find(id).isEmpty(),
                "Parlour has a built-in game with the id " + id + "." + advice);
    }

    private static void checkPackage(String name) {
        String advice = " Choose another name, or give a package like com.example.mygame with --package.";
        for (String part : name.split("\\.", -1)) {
            require(
                    !SourceVersion.isKeyword(part),
                    part + " is a Java keyword, so " + name + " cannot be a package." + advice);
            require(part.matches("[A-Za-z_][A-Za-z0-9_]*"), "\"" + name + "\" is not a Java package." + advice);
        }
        require(
                !name.matches("(java|dev\\.parlour)(\\..*)?"),
                "The package " + name + " belongs to Java or to Parlour." + advice);
    }
}

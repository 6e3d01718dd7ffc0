package dev.parlour.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A command's input and output, line by line. Control characters are removed from all output here, because any line may
 * hold another player's text.
 *
 * @param interactive whether a person is typing, who may speak at any time; a pipe is read only when a line is needed
 * @param editor reads the lines in place of {@code in}, if they are typed at the process's own terminal
 */
public record Terminal(
        Reader in,
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        @Nullable LineEditor editor) {
    private static final int MAX_LINE = 4096;
    /** Controls, line breaks, and the marks that reverse the direction of text. */
    private static final Pattern HARMFUL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final Pattern BLANKS = Pattern.compile("[\\h\\r\\uFEFF]");

    public Terminal(Reader in, PrintWriter out, PrintWriter err, boolean interactive) {
        this(in, out, err, interactive, null);
    }

    @SuppressWarnings("SystemConsoleNull") // See isTerminal.
    public static Terminal system() {
        Console console = System.console();
        var charset = console == null ? UTF_8 : console.charset();
        boolean interactive = console != null && isTerminal(console);
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, charset)),
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                interactive,
                interactive ? LineEditor.system(charset) : null);
    }

    /** JDK 22 to 24 give a console even to a pipe, and a method that tells the two apart. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /** Returns whether this is the process's own terminal, which the full-screen client could draw on. */
    public boolean isAScreen() {
        return editor != null;
    }

    /** Gets ready to read lines. */
    public void prepare() {
        if (editor != null) {
            editor.prepare();
        }
    }

    /** Restores the terminal's settings, for the shell or the full-screen client. */
    public void release() {
        if (editor != null) {
            editor.close();
        }
    }

    /** Writes a result, or a line of the game. */
    public void say(String line) {
        print(out, harmless(line));
    }

    public void say(List<String> lines) {
        lines.forEach(this::say);
    }

    /** Writes a line of fields with tabs between them. */
    public void sayRow(Object... fields) {
        out.println(
                Arrays.stream(fields).map(field -> harmless(field.toString())).collect(Collectors.joining("\t")));
    }

    /** Writes progress or a fault. */
    public void report(String line) {
        print(err, harmless(line));
    }

    private void print(PrintWriter to, String line) {
        if (editor == null || !editor.printAbove(line)) {
            to.println(line);
        }
    }

    /** Waits for a line, which is stripped, and cut short if absurdly long. Gives nothing at the end of input. */
    public Optional<String> readLine() {
        return (editor == null ? readAsTyped() : editor.read(false)).map(Terminal::tidy);
    }

    /** Waits for a line that a terminal does not echo, and keeps its spaces. */
    Optional<String> readSecret() {
        return editor == null ? readAsTyped().map(line -> line.replaceFirst("\r$", "")) : editor.read(true);
    }

    private Optional<String> readAsTyped() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = in.read(); next != '\n'; next = in.read()) {
                if (next < 0) {
                    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
                }
                if (line.length() < MAX_LINE) {
                    line.append((char) next);
                }
            }
        } catch (IOException e) {
            return Optional.empty();
        }
        return Optional.of(line.toString());
    }

    private static String tidy(CharSequence line) {
        return BLANKS.matcher(line).replaceAll(" ").strip();
    }

    private static String harmless(String text) {
        return HARMFUL.matcher(text).replaceAll(" ");
    }
}

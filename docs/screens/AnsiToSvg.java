import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws what {@code tmux capture-pane -e} printed as an SVG that follows the reader's dark or light theme. */
final class AnsiToSvg {
    private static final int WIDTH = 9;
    private static final int HEIGHT = 18;
    private static final String INK = "var(--ink)";
    private static final String PAPER = "var(--paper)";
    private static final List<String> BASIC =
            List.of("#000", "#e0443e", "#2a9d4a", "#b8900a", "#3b82e0", "#b05cc6", "#1b9aaa", "#ccc");

    /** A change of style, a run of one block character, a chess piece, or a word. */
    private static final Pattern TOKEN = Pattern.compile("\u001B\\[([0-9;]*)m|([█▀▄ ])\\2*|[♔-♟]|[^\u001B█▀▄♔-♟ ]+");

    private static final String PAGE = """
            <svg xmlns="http://www.w3.org/2000/svg" width="744" height="456" viewBox="-12 -12 744 456">
            <style>svg{--ink:#24292f;--paper:#fbfaf7;font:15px "DejaVu Sans Mono",Menlo,Consolas,monospace}
            @media(prefers-color-scheme:dark){svg{--ink:#ddd;--paper:#16181d}}
            text{fill:var(--ink)}path{shape-rendering:crispEdges}</style>
            <rect x="-11.5" y="-11.5" width="743" height="455" rx="8" style="fill:var(--paper)" stroke="#8886"/>
            %s%s</svg>
            """;

    private final StringBuilder blocks = new StringBuilder();
    private final StringBuilder words = new StringBuilder();
    private String foreground = INK;
    private String background = PAPER;
    private boolean bold;
    private boolean faint;
    private boolean inverse;

    /** Takes the folder to write to, and then the captures. */
    public static void main(String[] args) throws IOException {
        for (String name : List.of(args).subList(1, args.length)) {
            Path capture = Path.of(name);
            Path picture = Path.of(args[0], capture.getFileName().toString().replace(".ansi", ".svg"));
            Files.writeString(picture, new AnsiToSvg().draw(Files.readAllLines(capture)));
        }
    }

    private String draw(List<String> rows) {
        for (int row = 0; row < rows.size(); row++) {
            int column = 0;
            for (Matcher token = TOKEN.matcher(rows.get(row)); token.find(); ) {
                if (token.group(1) == null) {
                    put(token.group(), column * WIDTH, row * HEIGHT);
                    column += token.group().length();
                } else {
                    restyle(token.group(1));
                }
            }
        }
        return PAGE.formatted(blocks, words);
    }

    /** Blocks are drawn as shapes, since a font's would leave seams. */
    private void put(String run, int x, int y) {
        int width = run.length() * WIDTH;
        String ink = inverse ? background : foreground;
        String paper = inverse ? foreground : background;
        if (!paper.equals(PAPER)) {
            block(x, y, width, HEIGHT, "fill:" + paper);
        }
        String style = "fill:" + ink + (faint ? ";opacity:.6" : "");
        switch (run.charAt(0)) {
            case ' ' -> {}
            case '█' -> block(x, y, width, HEIGHT, style);
            case '▀' -> block(x, y, width, HEIGHT / 2, style);
            case '▄' -> block(x, y + HEIGHT / 2, width, HEIGHT / 2, style);
            case '♔', '♕', '♖', '♗', '♘', '♙', '♚', '♛', '♜', '♝', '♞', '♟' ->
                word(run, x + WIDTH / 2, y + 3, style + ";font-size:26px;text-anchor:middle");
            default -> word(run, x, y, style + (bold ? ";font-weight:700" : ""));
        }
    }

    private void block(int x, int y, int width, int height, String style) {
        blocks.append("<path d=\"M%s %sh%sv%sH%sz\" style=\"%s\"/>\n".formatted(x, y, width, height, x, style));
    }

    /** Each character is given its place, so that the columns hold in any font. */
    private void word(String run, int x, int y, String style) {
        String places = IntStream.range(0, run.length())
                .mapToObj(index -> Integer.toString(x + index * WIDTH))
                .collect(Collectors.joining(" "));
        String own = style.equals("fill:" + INK) ? "" : " style=\"" + style + "\"";
        String text = run.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        words.append("<text x=\"%s\" y=\"%s\"%s>%s</text>\n".formatted(places, y + 14, own, text));
    }

    private void restyle(String parameters) {
        Iterator<Integer> codes = Arrays.stream(parameters.split(";", -1))
                .map(code -> Integer.valueOf("0" + code))
                .iterator();
        while (codes.hasNext()) {
            int code = codes.next();
            switch (code) {
                case 0 -> restyle("22;27;39;49");
                case 1 -> bold = true;
                case 2 -> faint = true;
                case 22 -> bold = faint = false;
                case 7, 27 -> inverse = code == 7;
                case 30, 31, 32, 33, 34, 35, 36, 37, 90, 91, 92, 93, 94, 95, 96, 97 -> foreground = colour(code % 10);
                case 40, 41, 42, 43, 44, 45, 46, 47 -> background = colour(code % 10);
                case 38 -> foreground = indexed(codes);
                case 48 -> background = indexed(codes);
                case 39 -> foreground = INK;
                case 49 -> background = PAPER;
                default -> {}
            }
        }
    }

    private static String indexed(Iterator<Integer> codes) {
        if (codes.next() != 5) {
            throw new IllegalArgumentException("Only the 256-colour palette is drawn.");
        }
        return colour(codes.next());
    }

    /** Gives xterm's colour: sixteen basic ones, a cube of side six, and then greys. */
    private static String colour(int index) {
        if (index < 16) {
            return BASIC.get(index % 8);
        }
        if (index >= 232) {
            return "#" + "%02x".formatted(8 + 10 * (index - 232)).repeat(3);
        }
        return IntStream.of(36, 6, 1)
                .map(place -> (index - 16) / place % 6)
                .mapToObj(level -> "%02x".formatted(level == 0 ? 0 : 55 + 40 * level))
                .collect(Collectors.joining("", "#", ""));
    }
}

package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import java.util.List;

/** Words in large letters. */
enum LargeText {
    TITLE("""
            ▄▀▀▀ █  █ ▄▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▄▀▀▄ █  █ ▀▀█▀▀
            ▀▄▄  █▄▄█ █  █ █  █   █   █  █ █  █   █
               █ █  █ █  █ █  █   █   █  █ █  █   █
            ▀▀▀  ▀  ▀  ▀▀   ▀▀    ▀    ▀▀   ▀▀    ▀
            """, """
             ### #  #  ##   ##  #####  ##  #  # #####
            #    #  # #  # #  #   #   #  # #  #   #
             ##  #### #  # #  #   #   #  # #  #   #
               # #  # #  # #  #   #   #  # #  #   #
            ###  #  #  ##   ##    #    ##   ##    #
            """),
    GOAL("""
             ██████    ██████    ██████   ██        ██
            ██        ██    ██  ██    ██  ██        ██
            ██  ████  ██    ██  ████████  ██        ██
            ██    ██  ██    ██  ██    ██  ██
             ██████    ██████   ██    ██  ████████  ██
            """),
    EXTRA_TIME("""
            █████ ██  ██ ██████ █████   ████     ██████ ██ ██   ██ █████
            ██     ████    ██   ██  ██ ██  ██      ██   ██ ███ ███ ██
            ████    ██     ██   █████  ██████      ██   ██ ██ █ ██ ████
            ██     ████    ██   ██ ██  ██  ██      ██   ██ ██   ██ ██
            █████ ██  ██   ██   ██  ██ ██  ██      ██   ██ ██   ██ █████
            """);

    private final String art;
    private final String ascii;

    /** Art made of whole blocks converts to ASCII by itself. Art with half blocks needs a second drawing. */
    LargeText(String art) {
        this(art, art);
    }

    LargeText(String art, String ascii) {
        this.art = art;
        this.ascii = ascii;
    }

    /** Centres the banner, and gives the row after it. */
    int draw(Canvas canvas, int y, TextStyle style) {
        List<String> lines = (canvas.unicode() ? art : ascii).lines().toList();
        return canvas.centre(y, lines, style);
    }
}

package dev.parlour.cli.screen.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import java.util.List;

/** Words in large letters. */
enum Banner {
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

    /** Whole blocks need no second drawing, as half blocks do. */
    Banner(String art) {
        this(art, art);
    }

    Banner(String art, String ascii) {
        this.art = art;
        this.ascii = ascii;
    }

    /** Centres the banner, and gives the row after it. */
    int draw(Canvas canvas, int y, Ink ink) {
        List<String> lines = (canvas.unicode() ? art : ascii).lines().toList();
        return canvas.centre(y, lines, ink);
    }
}

package dev.parlour.cli.games.chess;

/** How a square is highlighted: by its background, and by characters beside the piece for terminals without colour. */
enum SquareHighlight {
    NONE(" ", " ", 223, 180),
    LAST_MOVE("·", "·", 229, 185),
    CHECK("!", "!", 210, 203),
    PICKED("(", ")", 153, 110),
    PREMOVE("{", "}", 183, 140),
    TARGET(" ", " ", 151, 108),
    CAPTURE("×", "×", 151, 108);

    final String before;
    final String after;
    final int onLight;
    final int onDark;

    SquareHighlight(String before, String after, int onLight, int onDark) {
        this.before = before;
        this.after = after;
        this.onLight = onLight;
        this.onDark = onDark;
    }
}

package dev.parlour.cli.games.chess;

/** What there is to say of a square: a tint, and characters to each side of the piece that say the same. */
enum SquareHighlight {
    NONE(" ", " ", 223, 180),
    LAST_MOVE("·", "·", 229, 185),
    CHECK("!", "!", 210, 203),
    PICKED("(", ")", 153, 110),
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

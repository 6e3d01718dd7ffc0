package dev.parlour.cli.games.life;

import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;

/** The patterns that every visitor should meet. */
enum ClassicPattern {
    GLIDER("Glider", "Five cells that walk, a square in four generations.", ".O./..O/OOO"),
    GUN("Glider gun", "Gosper's, which fires a glider every 30 generations.", """
            ........................O.........../\
            ......................O.O.........../\
            ............OO......OO............OO/\
            ...........O...O....OO............OO/\
            OO........O.....O...OO............../\
            OO........O...O.OO....O.O.........../\
            ..........O.....O.......O.........../\
            ...........O...O..................../\
            ............OO......................"""),
    SPACESHIP("Lightweight spaceship", "It flies sideways, twice as fast as a glider.", "O..O./....O/O...O/.OOOO"),
    PENTADECATHLON("Pentadecathlon", "It comes round every 15 generations.", "..O....O../OO.OOOO.OO/..O....O.."),
    R_PENTOMINO("R-pentomino", "Given room, five cells boil for 1,103 generations.", ".OO/OO./.O."),
    ACORN("Acorn", "Given room, seven cells grow for 5,206 generations.", ".O...../...O.../OO..OOO"),
    DIEHARD("Diehard", "It vanishes at generation 130.", "......O./OO....../.O...OOO");

    final String label;
    final String note;
    private final String rows;

    ClassicPattern(String label, String note, String rows) {
        this.label = label;
        this.note = note;
        this.rows = rows;
    }

    /** Gives the pattern with Conway's rule, since it would fall apart under another. */
    Pattern pattern() {
        return PatternFile.read("#r B3/S23\n" + rows.replace('/', '\n'));
    }
}

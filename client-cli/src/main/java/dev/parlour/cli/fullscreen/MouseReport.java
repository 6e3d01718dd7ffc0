package dev.parlour.cli.fullscreen;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a terminal says of the mouse, in xterm's protocol. The cell is counted from 0 at the top left. */
record MouseReport(Action action, int x, int y) {

    /** What happened. The first three are of the left button. */
    enum Action {
        PRESS,
        DRAG,
        RELEASE,
        RIGHT_PRESS,
        WHEEL_UP,
        WHEEL_DOWN,
        WHEEL_LEFT,
        WHEEL_RIGHT
    }

    private static final Pattern SGR = Pattern.compile("<(\\d{1,3});(-?\\d{1,5});(-?\\d{1,5})([Mm])");

    /** The bits for Shift, Alt and Ctrl. */
    private static final int MODIFIERS = 4 | 8 | 16;

    private static final int X10_RELEASE = 3;

    /** Reads what follows {@code ESC [} in the SGR format, which has no limit on the window's size. */
    static Optional<MouseReport> ofSgr(String sequence) {
        Matcher report = SGR.matcher(sequence);
        if (!report.matches()) {
            return Optional.empty();
        }
        int button = Integer.parseInt(report.group(1)) & ~MODIFIERS;
        boolean released = report.group(4).equals("m");
        if (released && button != 0 && button != X10_RELEASE) {
            return Optional.empty();
        }
        return of(
                released ? X10_RELEASE : button, Integer.parseInt(report.group(2)), Integer.parseInt(report.group(3)));
    }

    /**
     * Reads the three characters after {@code ESC [ M}, from a terminal that lacks the SGR format. Past column 95 they
     * are not valid UTF-8, and the position is lost.
     */
    static Optional<MouseReport> ofX10(String code) {
        return code.matches("[ -\\x7F]{3}")
                ? of((code.charAt(0) - ' ') & ~MODIFIERS, code.charAt(1) - ' ', code.charAt(2) - ' ')
                : Optional.empty();
    }

    private static Optional<MouseReport> of(int button, int column, int row) {
        return Optional.ofNullable(
                        switch (button) {
                            case 0 -> Action.PRESS;
                            case 2 -> Action.RIGHT_PRESS;
                            case X10_RELEASE -> Action.RELEASE;
                            case 32 -> Action.DRAG;
                            case 64 -> Action.WHEEL_UP;
                            case 65 -> Action.WHEEL_DOWN;
                            case 66 -> Action.WHEEL_LEFT;
                            case 67 -> Action.WHEEL_RIGHT;
                            default -> null;
                        })
                .map(action -> new MouseReport(action, column - 1, row - 1));
    }
}

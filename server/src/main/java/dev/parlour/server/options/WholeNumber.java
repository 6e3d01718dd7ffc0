package dev.parlour.server.options;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converts an option's value to a whole number in a range, which the error message states. */
abstract class WholeNumber implements ITypeConverter<Integer> {
    private final int min;
    private final int max;

    private WholeNumber(int min, int max) {
        this.min = min;
        this.max = max;
    }

    @Override
    public Integer convert(String text) {
        int number = text.matches("0*\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number < min || number > max) {
            throw new TypeConversionException("'" + text + "' is not a whole number from " + min + " to " + max);
        }
        return number;
    }

    /** This applies to every number whose option names no other converter. */
    static final class Positive extends WholeNumber {
        Positive() {
            super(1, 99_999_999);
        }
    }

    static final class UnderAMillion extends WholeNumber {
        UnderAMillion() {
            super(1, 999_999);
        }
    }

    static final class ZeroOrMore extends WholeNumber {
        ZeroOrMore() {
            super(0, 999_999_999);
        }
    }

    static final class Port extends WholeNumber {
        Port() {
            super(0, 65_535);
        }
    }
}

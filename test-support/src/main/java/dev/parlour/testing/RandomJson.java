package dev.parlour.testing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Makes series of JSON objects, as maps and lists, in which each differs a little from the one before. They have what
 * patches find hard: nulls, arrays that shrink, numeric and special names, and values that change their type.
 */
public final class RandomJson {
    /** How many series the server's patches and the page's are both held to. */
    public static final int SERIES = 60;

    private static final int LENGTH = 40;
    private static final int DEPTH = 4;
    private static final List<String> NAMES = List.of("0", "1", "2", "10", "-1", "", "a", "length", "__proto__", "re");
    private static final List<Object> SCALARS =
            List.of(0, -7, 1L << 40, 0.5, true, false, "", "0", "null", "\"é\"\n", "long enough to be worth keeping");

    private final Random random;

    private RandomJson(long seed) {
        random = new Random(seed);
    }

    /** Gives the series of a seed. */
    public static List<Map<String, @Nullable Object>> series(long seed) {
        RandomJson json = new RandomJson(seed);
        List<Map<String, @Nullable Object>> series = new ArrayList<>();
        Map<String, @Nullable Object> object = Map.of();
        while (series.size() < LENGTH) {
            object = json.changeObject(json.changeObject(object, DEPTH), DEPTH);
            series.add(object);
        }
        return series;
    }

    private @Nullable Object change(@Nullable Object value, int depth) {
        if (random.nextInt(10) == 0) {
            return create(depth);
        }
        if (value instanceof Map<?, ?> object) {
            return changeObject(object, depth);
        }
        return value instanceof List<?> array ? changeArray(array, depth) : create(depth);
    }

    private Map<String, @Nullable Object> changeObject(Map<?, ?> object, int depth) {
        Map<String, @Nullable Object> changed = new LinkedHashMap<>();
        object.forEach((name, value) -> changed.put(name.toString(), value));
        String name = NAMES.get(random.nextInt(NAMES.size()));
        if (random.nextInt(6) == 0) {
            changed.remove(name);
        } else {
            changed.put(name, change(changed.get(name), depth - 1));
        }
        return changed;
    }

    private List<@Nullable Object> changeArray(List<?> array, int depth) {
        List<@Nullable Object> changed = new ArrayList<>(array);
        int index = random.nextInt(array.size() + 1);
        if (index == array.size()) {
            changed.add(create(depth - 1));
        } else if (random.nextInt(4) == 0) {
            changed.remove(index);
        } else {
            changed.set(index, change(changed.get(index), depth - 1));
        }
        return changed;
    }

    private @Nullable Object create(int depth) {
        if (depth == 0 || random.nextInt(3) == 0) {
            return random.nextInt(8) == 0 ? null : SCALARS.get(random.nextInt(SCALARS.size()));
        }
        boolean isArray = random.nextBoolean();
        Map<String, @Nullable Object> object = Map.of();
        List<@Nullable Object> array = new ArrayList<>();
        for (int left = random.nextInt(5); left > 0; left--) {
            if (isArray) {
                array.add(create(depth - 1));
            } else {
                object = changeObject(object, depth);
            }
        }
        return isArray ? array : object;
    }
}

package dev.parlour.server.store;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flywaydb.core.api.migration.Context;

/**
 * Schema 12 drops the table {@code daybook}, in which earlier schemas kept SQLite's newest moves. After a crash it has
 * moves that the journals lack, each a line of the room, the entry's number and the entry.
 */
final class MoveTableMigration extends JavaSchemaMigration {
    private static final Pattern LINE = Pattern.compile("(\\w+) (\\d{1,9}) (.*)", Pattern.DOTALL);

    MoveTableMigration() {
        super("12", "move log");
    }

    @Override
    public void migrate(Context context) {
        Sql sql = Sql.on(context.getConnection());
        Map<String, Integer> lengths = new HashMap<>();
        for (String entries : sql.texts("SELECT entries FROM daybook ORDER BY id")) {
            for (String line : EntryCodec.split(entries)) {
                Matcher parts = LINE.matcher(line);
                if (parts.matches()) {
                    String room = parts.group(1);
                    int n = Integer.parseInt(parts.group(2));
                    int length = lengths.computeIfAbsent(room, unseen -> JournalReader.length(sql, room));
                    if (length > 0 && n >= length) {
                        sql.execute("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)", room, n, parts.group(3));
                        lengths.put(room, n + 1);
                    }
                }
            }
        }
        sql.execute("DROP TABLE daybook");
    }
}

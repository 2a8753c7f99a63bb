package rgame.app.inspect;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import rgame.app.cli.Terminal;

/** Lays out an asset's facts for people: one to a line, and lists of like things as tables. */
final class FactTable {
    private static final String INDENT = "  ";
    // A longer cell pushes the rest of its own row aside, and not the whole column.
    private static final int WIDEST_COLUMN = 32;

    private final StringBuilder text = new StringBuilder();

    private FactTable() {}

    static String of(Map<String, Object> facts) {
        Map<String, Object> rest = new LinkedHashMap<>(facts);
        FactTable table = new FactTable();
        table.text.append(cell(rest.remove("path"))).append('\n');
        table.members(rest, INDENT);
        return table.text.toString();
    }

    private void members(Map<?, ?> members, String indent) {
        List<List<String>> plain = new ArrayList<>();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            if (!isBlock(member.getValue())) {
                plain.add(List.of(cell(member.getKey()), cell(member.getValue())));
            }
        }
        align(plain, indent);
        for (Map.Entry<?, ?> member : members.entrySet()) {
            if (isBlock(member.getValue())) {
                block(cell(member.getKey()), member.getValue(), indent);
            }
        }
    }

    private void block(String title, Object value, String indent) {
        text.append(indent).append(title).append('\n');
        String deeper = indent + INDENT;
        if (value instanceof Map<?, ?> members) {
            if (areMaps(members.values())) {
                table(new ArrayList<>(members.keySet()), members.values(), deeper);
            } else {
                members(members, deeper);
            }
        } else if (value instanceof Collection<?> rows) {
            List<Integer> numbers = new ArrayList<>();
            for (int i = 0; i < rows.size(); i++) {
                numbers.add(i);
            }
            table(numbers, rows, deeper);
        } else {
            for (String line : value.toString().lines().toList()) {
                text.append(deeper)
                        .append(Terminal.line(line.replace("\t", "    ")))
                        .append('\n');
            }
        }
    }

    /** A row that holds a list of its own, as a layer holds objects, shows it in a table further down. */
    private void table(List<?> labels, Collection<?> rows, String indent) {
        List<Object> columns = new ArrayList<>();
        for (Object row : rows) {
            for (Map.Entry<?, ?> member : ((Map<?, ?>) row).entrySet()) {
                if (fitsCell(member.getValue()) && !columns.contains(member.getKey())) {
                    columns.add(member.getKey());
                }
            }
        }
        columns.sort((one, other) -> Boolean.compare(holdsMaps(rows, one), holdsMaps(rows, other)));
        List<List<String>> lines = new ArrayList<>();
        lines.add(cells("", columns));
        Map<String, Object> inner = new LinkedHashMap<>();
        for (Object row : rows) {
            Map<?, ?> members = (Map<?, ?>) row;
            String label = cell(labels.get(lines.size() - 1));
            List<@Nullable Object> values = new ArrayList<>();
            for (Object column : columns) {
                values.add(fitsCell(members.get(column)) ? members.get(column) : null);
            }
            lines.add(cells(label, values));
            for (Map.Entry<?, ?> member : members.entrySet()) {
                if (isTable(member.getValue())) {
                    inner.put(member.getKey() + " of " + label, member.getValue());
                }
            }
        }
        align(lines, indent);
        members(inner, indent);
    }

    private void align(List<List<String>> lines, String indent) {
        int[] widths = new int[lines.isEmpty() ? 0 : lines.get(0).size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], Math.min(line.get(i).length(), WIDEST_COLUMN));
            }
        }
        for (List<String> line : lines) {
            StringBuilder row = new StringBuilder(indent);
            for (int i = 0; i < widths.length; i++) {
                row.append(line.get(i));
                row.append(" ".repeat(Math.max(widths[i] - line.get(i).length(), 0) + 2));
            }
            text.append(row.toString().stripTrailing()).append('\n');
        }
    }

    private static boolean holdsMaps(Collection<?> rows, Object column) {
        for (Object row : rows) {
            if (((Map<?, ?>) row).get(column) instanceof Map) {
                return true;
            }
        }
        return false;
    }

    private static boolean fitsCell(@Nullable Object value) {
        return !isTable(value) && !cell(value).isEmpty();
    }

    private static boolean isBlock(@Nullable Object value) {
        return isTable(value)
                || (value instanceof Map<?, ?> members && !members.isEmpty())
                || (value instanceof String string && string.indexOf('\n') >= 0);
    }

    private static boolean isTable(@Nullable Object value) {
        return value instanceof Collection<?> rows && areMaps(rows);
    }

    private static boolean areMaps(Collection<?> values) {
        for (Object value : values) {
            if (!(value instanceof Map)) {
                return false;
            }
        }
        return !values.isEmpty();
    }

    private static List<String> cells(String label, List<?> values) {
        List<String> cells = new ArrayList<>(List.of(label));
        for (Object value : values) {
            cells.add(cell(value));
        }
        return cells;
    }

    private static String cell(@Nullable Object value) {
        StringJoiner parts = new StringJoiner(", ");
        if (value instanceof Map<?, ?> members) {
            members.forEach((name, member) -> parts.add(cell(name) + "=" + nested(member)));
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> parts.add(nested(item)));
        } else if ((value instanceof Double || value instanceof Float)
                && Double.isFinite(((Number) value).doubleValue())) {
            parts.add(new BigDecimal(value.toString()).stripTrailingZeros().toPlainString());
        } else if (value != null) {
            parts.add(Terminal.line(value.toString()));
        }
        return parts.toString();
    }

    private static String nested(@Nullable Object value) {
        return value instanceof Map || value instanceof Collection ? "(" + cell(value) + ")" : cell(value);
    }
}

package rgame.core.spi;

import java.util.Locale;

/**
 * The rule by which a name in a file matches a record's component or an enum's constant: without regard to letter
 * case, spaces, {@code _} and {@code -}. So {@code max_HP} and {@code Max Hp} both name {@code maxHp}.
 */
public final class MemberNames {
    private MemberNames() {}

    /** Returns what all spellings of a name have in common, to look it up by: {@code max_HP} gives {@code maxhp}. */
    public static String plain(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Tells whether two names are spellings of one. */
    public static boolean match(String one, String other) {
        return plain(one).equals(plain(other));
    }
}

package rgame.core.internal.loading;

import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.core.Limits;
import rgame.core.internal.files.Mounts;
import rgame.core.spi.LoadListener;

/**
 * What every run of a loader in one manager can reach.
 *
 * @param mounts the files
 * @param locator the file of a key
 * @param catalog the entries of parts
 * @param limits the ceilings
 * @param services what the game has offered
 * @param shared what loaders keep for one another
 * @param lazyTypes the types whose requested parts stay unread
 * @param listeners who hears of each run
 */
public record Environment(
        Mounts mounts,
        Locator locator,
        Catalog catalog,
        Limits limits,
        Map<Class<?>, Object> services,
        SharedObjects shared,
        Set<Class<?>> lazyTypes,
        List<LoadListener> listeners) {}

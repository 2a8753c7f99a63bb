/** What a loader implements and what it is given. Start at {@link rgame.core.spi.AssetLoader}. */
@NullMarked
package rgame.core.spi;

import org.jspecify.annotations.NullMarked;

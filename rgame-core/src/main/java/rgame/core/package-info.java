/** The manager, its handles and groups. Start at {@link rgame.core.AssetManager}. */
@NullMarked
package rgame.core;

import org.jspecify.annotations.NullMarked;

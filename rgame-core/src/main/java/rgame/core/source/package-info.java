/** Where files come from: folders, archives, resources, memory, or a game's own. Start at {@link rgame.core.source.Source}. */
@NullMarked
package rgame.core.source;

import org.jspecify.annotations.NullMarked;

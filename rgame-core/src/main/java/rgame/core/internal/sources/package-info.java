/** The sources that {@link rgame.core.source.Source} makes: folders, archives, resources and maps. */
@NullMarked
package rgame.core.internal.sources;

import org.jspecify.annotations.NullMarked;

/** The web format, for what writes a site and what reads one. A game needs neither: it mounts an {@code HttpSource}. */
@NullMarked
package rgame.core.web;

import org.jspecify.annotations.NullMarked;

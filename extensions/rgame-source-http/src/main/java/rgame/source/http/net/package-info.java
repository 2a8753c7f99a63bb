/** Requests to one host, and what is done when they fail. */
@NullMarked
package rgame.source.http.net;

import org.jspecify.annotations.NullMarked;

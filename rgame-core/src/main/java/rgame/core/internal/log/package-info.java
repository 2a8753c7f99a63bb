/** The log and Flight Recorder's events. Neither starts up before it is needed. */
@NullMarked
package rgame.core.internal.log;

import org.jspecify.annotations.NullMarked;

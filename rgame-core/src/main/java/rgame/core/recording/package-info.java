/** Events for JDK Flight Recorder. */
@NullMarked
package rgame.core.recording;

import org.jspecify.annotations.NullMarked;

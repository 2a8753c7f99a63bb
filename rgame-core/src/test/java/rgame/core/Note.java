package rgame.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The value that {@link Stage} loads, which remembers what happened to it. */
final class Note {
    final String path;
    final List<Note> inputs = new ArrayList<>();
    final List<Handle<Note>> handles = new ArrayList<>();
    final AtomicInteger uploads = new AtomicInteger();
    final AtomicInteger disposals = new AtomicInteger();
    String words = "";
    Supplier<Note> successor;
    volatile Thread uploadedOn;
    volatile Thread disposedOn;

    Note(String path) {
        this.path = path;
    }

    /** Its own words, then those of the notes that it was built from. */
    String text() {
        StringBuilder text = new StringBuilder(words);
        inputs.forEach(input -> text.append('(').append(input.text()).append(')'));
        return text.toString();
    }
}

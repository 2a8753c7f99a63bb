package rgame.source.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A static host on the loopback address that can be told to delay, cut, corrupt and refuse. */
final class Server implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 1000;
    private static final int MOST_HEADERS = 50;

    /** How one request is answered. The connection is closed after it. */
    interface Behaviour {
        void answer(Exchange exchange) throws IOException;
    }

    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final List<Exchange> requests = new CopyOnWriteArrayList<>();

    private final Map<String, Queue<Behaviour>> scripts = new ConcurrentHashMap<>();
    private final Map<String, Behaviour> habits = new ConcurrentHashMap<>();
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private volatile boolean down;

    final class Exchange {
        final String target;
        final String file;
        final Map<String, String> headers;
        volatile boolean hasHungUp;

        private final Socket socket;

        Exchange(String target, Map<String, String> headers, Socket socket) {
            this.target = target;
            this.file = target.replaceFirst("^/game/", "").replaceFirst("\\?.*", "");
            this.headers = headers;
            this.socket = socket;
        }

        byte[] content() {
            return files.get(file).clone();
        }

        int start() {
            return Integer.parseInt(headers.getOrDefault("range", "0").replaceAll("\\D", ""));
        }

        void serve() throws IOException {
            if (files.containsKey(file)) {
                send(content(), start(), Integer.MAX_VALUE);
            } else {
                head(404, "Content-Length: 0");
            }
        }

        /** Promises all from a start on, and sends no more than so many bytes. */
        void send(byte[] content, int start, int most) throws IOException {
            String range = "Content-Range: bytes " + start + "-" + (content.length - 1) + "/" + content.length;
            head(
                    start == 0 ? 200 : 206,
                    "Content-Length: " + (content.length - start) + (start == 0 ? "" : "\r\n" + range));
            write(Arrays.copyOfRange(content, start, (int) Math.min(content.length, (long) start + most)));
        }

        void head(int status, String header) throws IOException {
            write(("HTTP/1.1 " + status + " Words\r\nConnection: close\r\n" + header + "\r\n\r\n")
                    .getBytes(ISO_8859_1));
        }

        void write(byte[] bytes) throws IOException {
            OutputStream out = socket.getOutputStream();
            out.write(bytes);
            out.flush();
        }

        /** Says nothing more until the client hangs up. */
        void stall() throws IOException {
            try {
                socket.getInputStream().read();
            } finally {
                hasHungUp = true;
            }
        }
    }

    Server() throws IOException {
        inBackground(() -> {
            for (int i = 0; i < MOST_CONNECTIONS; i++) {
                Socket socket = listener.accept();
                sockets.add(socket);
                inBackground(() -> converse(socket));
            }
        });
    }

    static Behaviour refusing(int status, String header) {
        return exchange -> exchange.head(status, "Content-Length: 0\r\n" + header);
    }

    static Behaviour cuttingAfter(int bytes) {
        return exchange -> exchange.send(exchange.content(), exchange.start(), bytes);
    }

    static Behaviour stallingAfter(int bytes) {
        return exchange -> {
            cuttingAfter(bytes).answer(exchange);
            exchange.stall();
        };
    }

    static Behaviour corrupting() {
        return exchange -> {
            byte[] content = exchange.content();
            content[content.length / 2] ^= 1;
            exchange.send(content, 0, Integer.MAX_VALUE);
        };
    }

    URI uri() {
        return URI.create("http://127.0.0.1:" + listener.getLocalPort() + "/game/");
    }

    /** Answers the next requests for a file in these ways, and later ones as before. */
    void next(String file, Behaviour... behaviours) {
        scripts.put(file, new ConcurrentLinkedQueue<>(List.of(behaviours)));
    }

    void always(String file, Behaviour behaviour) {
        habits.put(file, behaviour);
    }

    /** Hangs up on everyone, but keeps its port from other programs. */
    void setDown(boolean down) {
        this.down = down;
    }

    List<Exchange> requestsFor(String file) {
        return requests.stream().filter(request -> request.file.equals(file)).toList();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void converse(Socket socket) throws IOException {
        try (socket) {
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            List<String> lines = in.lines()
                    .limit(MOST_HEADERS)
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            if (lines.isEmpty() || down) {
                return;
            }
            Map<String, String> headers = new HashMap<>();
            for (String line : lines.subList(1, lines.size())) {
                String[] halves = line.split(": ", 2);
                headers.put(halves[0].toLowerCase(Locale.ROOT), halves[1]);
            }
            Exchange exchange = new Exchange(lines.get(0).split(" ", -1)[1], headers, socket);
            Behaviour scripted = scripts.getOrDefault(exchange.file, new ConcurrentLinkedQueue<>())
                    .poll();
            Behaviour behaviour = scripted != null ? scripted : habits.getOrDefault(exchange.file, Exchange::serve);
            requests.add(exchange);
            behaviour.answer(exchange);
        } finally {
            sockets.remove(socket);
        }
    }

    private interface Talk {
        void run() throws IOException;
    }

    private static void inBackground(Talk talk) {
        Thread thread = new Thread(() -> {
            try {
                talk.run();
            } catch (IOException | UncheckedIOException hungUp) {
                // The client or the test is done.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}

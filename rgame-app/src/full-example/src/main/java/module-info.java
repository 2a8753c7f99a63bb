module com.example.game {
    requires rgame.desktop;
    requires static com.google.auto.service;

    opens com.example.game to
            com.fasterxml.jackson.databind;

    provides rgame.core.spi.AssetLoader with
            com.example.game.talk.DialogueLoader;
}

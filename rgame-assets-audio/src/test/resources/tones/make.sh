#!/bin/sh
# Writes the files in this folder: the tones of Tones.java, as real encoders save them.
set -e
cd "$(dirname "$0")"
tone() { # channels, sample rate, seconds, file, ffmpeg's options
  expression=$(echo 220 330 440 30 550 660 | cut -d' ' -f"1-$1" | sed -E 's/[0-9]+/0.4*sin(2*PI*(&+40*t)*t)/g; s/ /|/g')
  input="aevalsrc=$expression:s=$2:d=$3"; file=$4; shift 4
  ffmpeg -v error -y -f lavfi -i "$input" -bitexact "$@" "$file"
}
loop="-metadata LOOPSTART=3001 -metadata looplength=7000"
tone 2 16000 1 stereo.ogg -page_duration 100000 $loop
tone 1 44100 0.25 mono.ogg
tone 6 44100 0.25 surround.ogg
tone 2 48000 1 stereo.opus -b:a 64k -page_duration 100000 $loop
tone 6 48000 0.25 surround.opus -b:a 256k
tone 2 16000 1 stereo.flac -sample_fmt s16 -frame_size 512 -metadata_header_padding 0 $loop
tone 6 8000 0.25 surround.flac -sample_fmt s32 -metadata_header_padding 0
tone 1 8000 0.25 - -sample_fmt s16 -metadata_header_padding 0 -f flac | cat > piped.flac
tone 2 8000 0.25 - -c:a pcm_s32le -f wav | flac -sf --ignore-chunk-sizes --no-padding --no-seektable -o 32-bit.flac -
tone 2 44100 1 t.wav && lame --quiet -V5 --add-id3v2 --tt Tone t.wav stereo.mp3
tone 1 16000 1 t.wav && lame --quiet -b 48 t.wav mono.mp3 && lame --quiet -t -b 16 t.wav no-header.mp3
rm t.wav
for codec in pcm_u8 pcm_s24le pcm_s32le pcm_f32le pcm_f64le pcm_alaw pcm_mulaw adpcm_ms adpcm_ima_wav; do
  tone 2 16000 0.05 $codec.wav -c:a $codec
done
tone 1 8000 0.25 - -f wav | cat > piped.wav
tone 1 8000 0.25 rf64.wav -rf64 always
tone 2 16000 1 t.wav && flac -sf --ogg --serial-number=1 --no-padding --no-seektable -b 512 -T LOOPSTART=3001 -T LOOPLENGTH=7000 -o flac.oga t.wav
rm t.wav
tone 1 8000 0.25 paged-flac.oga -c:a flac -sample_fmt s16 -frame_size 256 -page_duration 50000
for codec in pcm_s8 pcm_s16be pcm_s16le pcm_s24be pcm_s32be pcm_u8 pcm_f32be pcm_f64be pcm_alaw pcm_mulaw; do
  tone 2 16000 0.05 $codec.aiff -c:a $codec
done
tone 1 8000 0.25 - -f aiff | cat > piped.aiff
tone 3 8000:c=2.1 0.05 2.1.flac -sample_fmt s16 -metadata_header_padding 0

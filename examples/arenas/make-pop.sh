#!/bin/sh
# Makes pop.wav with SoX: a tone that falls for a fifth of a second, and fades as it falls.
sox -D -n -r 11025 -b 16 "$(dirname "$0")/pop.wav" synth 0.2 triangle 900/90 fade t 0.003 0.2 0.19 gain -8

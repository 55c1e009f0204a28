# The starter decks' format, with the new set in it.
extends: starter
sets: [Awakenings, Outer Drift]

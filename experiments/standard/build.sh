#!/bin/sh
# Rebuilds the built-in field "standard" beside this script. Each deck starts as a team, with a
# few cards that set its theme, and optimize fills the rest against the Galactic Struggle decks.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build() { # NAME TITLE CARD...
	name=$1 title=$2
	shift 2
	printf '%s\n' "$@" >"$work/$name.txt"
	"${SELFPLAY:-selfplay}" optimize "$work/$name.txt" --field gs-villain --field gs-hero --format ARHS \
		--games "${GAMES:-150000}" --out "$work/$name"
	sed "1s/.*/$title (computer-built)/" "$work/$name/decks/list-1.txt" >"$name.txt"
}

build melee-hero 'Melee, Mace and Kanan' 'Elite 18047' 'Elite 22043'
build melee-villain 'Melee, Dooku and Grievous' 'Elite 18002' 'Elite 18017'
build ranged-hero 'Ranged, Cody and Cobb Vanth' 'Elite 18061' 'Elite 21071'
build ranged-villain 'Ranged, Iden and Embo' 'Elite 18018' 'Elite 22101'
build vehicles-hero 'Vehicles, Hera and Nien Nunb' 'Elite 22059' 'Elite 19020' '2x 19022' '2x 19023' '2x 18067' 22065
build vehicles-villain 'Vehicles, Soontir Fel and Tarkin' 'Elite 21016' 'Elite 18019' '2x 19004' '2x 19006' '2x 21027' 22096
build mill-hero 'Mill, Padmé and the Daughter' 'Elite 18073' 'Elite 22046'
build wide-villain 'Wide, Maul and three more' 22031 '3x 21001'

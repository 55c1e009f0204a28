package engine

import "math/bits"

// Chance is keyed, not drawn from a stream: each outcome is a hash of the
// game's seed, a card's key, what the outcome is for, and which occasion it is.
// So two variants of a deck meet the same luck, even after their games diverge.

type purpose uint64

const (
	forRoll purpose = iota + 1
	forShuffle
	forPick
	forSeating
	forTie
)

const golden = 0x9e3779b97f4a7c15

// mix is the finalizer of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func below(hash uint64, n int) int {
	high, _ := bits.Mul64(hash, uint64(n))
	return int(high)
}

// GameSeed is the seed of one game of a run. Neighbouring runs share no games.
func GameSeed(runSeed uint64, index int) uint64 {
	return mix(mix(runSeed+golden) + golden*uint64(index+1))
}

// Random is a stream of random numbers, for agents. Its value is its state.
type Random uint64

// Uint64 is the next number.
func (r *Random) Uint64() uint64 {
	*r += golden
	return mix(uint64(*r))
}

// Below is the next number from 0 to n-1.
func (r *Random) Below(n int) int { return below(r.Uint64(), n) }

// Luck dictates chance, so that a scenario can say what is rolled and picked.
// Whatever it declines is left to the seed.
type Luck interface {
	Roll(d Die) (side int, ok bool)
	Pick(among CardSet) (c Card, ok bool)
}

func (s *State) key(c Card) uint64 {
	if key := s.match.keys[c]; key != 0 {
		return key
	}
	return s.outsiderKey(c)
}

func (s *State) outsiderKey(c Card) uint64 {
	return mix(uint64(s.def(c).title) + uint64(c-Card(s.match.opening.cardCount)))
}

// occasion is the seed for one purpose, at its nth time in this round.
func (s *State) occasion(p purpose, n uint16) uint64 {
	return s.seed + golden*(uint64(p)<<32|uint64(s.round)<<16|uint64(n))
}

func (s *State) rollSide(d Die) uint8 {
	if s.luck != nil {
		if side, ok := s.luck.Roll(d); ok {
			return uint8(side)
		}
	}
	k := s.die(d)
	k.rolls++
	return uint8(below(mix(s.occasion(forRoll, uint16(k.serial)<<8|uint16(k.rolls))^s.key(k.origin)), 6))
}

// pickRandom takes the card whose key hashes lowest.
func (s *State) pickRandom(among CardSet) Card {
	if s.luck != nil {
		if c, ok := s.luck.Pick(among); ok {
			return c
		}
	}
	owner := s.seat(s.cards[among.First()].owner)
	owner.picks++
	occasion := s.occasion(forPick, uint16(owner.picks))
	var picked Card
	lowest := ^uint64(0)
	for c := range among.All {
		if h := mix(occasion ^ s.key(c)); h <= lowest {
			picked, lowest = c, h
		}
	}
	return picked
}

// shuffle orders a deck by its cards' hashes. Each card takes a random free
// place out of 256, which sorts them without comparing and is exactly uniform.
func (s *State) shuffle(p Seat) {
	seat := s.seat(p)
	seat.shuffles++
	occasion := s.occasion(forShuffle, uint16(seat.shuffles))
	var taken [4]uint64
	var places [256]Card
	for c := range seat.zones[DrawDeck].All {
		h := mix(occasion ^ s.key(c))
		for taken[h>>62]>>(h>>56&63)&1 != 0 {
			h = mix(h + golden)
		}
		taken[h>>62] |= 1 << (h >> 56 & 63)
		places[h>>56] = c
		s.cards[c].seen = 0
	}
	deck := s.decks[p%MaxSeats][:0]
	for i, word := range taken {
		for ; word != 0; word &= word - 1 {
			deck = append(deck, places[uint8(i<<6+bits.TrailingZeros64(word))])
		}
	}
}

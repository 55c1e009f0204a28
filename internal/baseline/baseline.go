// Package baseline is a Destiny with no card abilities: the speed that a
// complete engine could at best approach. Timings are quoted as ratios to it.
package baseline

import "time"

// playOut plays uniformly random moves to the end.
func playOut(g *game, r *rng) {
	var buffer [64]move
	for g.ask != over {
		legal := g.moves(buffer[:0])
		choice := 0
		if len(legal) > 1 {
			choice = r.below(len(legal))
		}
		g.apply(legal[choice])
	}
}

// ActionsPerSecond plays random games on one core for a while.
func ActionsPerSecond(length time.Duration) float64 {
	var g game
	var actions float64
	r := rng(1)
	began := time.Now()
	for time.Since(began) < length {
		for range 1000 {
			g.start(uint64(r.below(1 << 62)))
			playOut(&g, &r)
			actions += float64(g.actions)
		}
	}
	return actions / time.Since(began).Seconds()
}

var clones [16]game

// CloneNanoseconds times a copy of a game.
func CloneNanoseconds() float64 {
	const copies = 5_000_000
	g := new(game)
	g.start(1)
	began := time.Now()
	for i := range copies {
		clones[i%len(clones)] = *g
	}
	return float64(time.Since(began).Nanoseconds()) / copies
}

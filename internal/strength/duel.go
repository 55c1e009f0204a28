package main

import (
	"sync"
	"sync/atomic"

	"holotable/agents"
	"holotable/engine"
	"holotable/experiments"
	"holotable/stats"
)

// A duel is the games of one agent against another. Each seed is played twice,
// with the decks swapped. An aborted game is not a win.
type duel struct {
	pairs   []pair
	bySeat  [][2]stats.Tally // for each pair, the first agent's games with each deck
	aborted int
}

// playDuel rounds the games up to an even number for each pair.
func playDuel(first, second experiments.AgentSpec, pairs []pair, games int, o options) duel {
	d := duel{pairs: pairs, bySeat: make([][2]stats.Tally, len(pairs))}
	seeds := (games + 2*len(pairs) - 1) / (2 * len(pairs)) * len(pairs)
	var lock sync.Mutex
	o.share(seeds, func() func(int) {
		a, b, game := first.New(), second.New(), new(engine.State)
		return func(i int) {
			for seat, players := range [][]agents.Agent{{a, b}, {b, a}} {
				outcome := agents.Play(game, pairs[i%len(pairs)].match, engine.GameSeed(o.seed, i), players, nil)
				lock.Lock()
				d.count(&d.bySeat[i%len(pairs)][seat], engine.Seat(seat), outcome)
				lock.Unlock()
			}
		}
	})
	return d
}

// share hands the jobs from 0 to count-1 to the workers, each of which newWorker makes.
func (o options) share(count int, newWorker func() func(job int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range o.workers {
		workers.Go(func() {
			work := newWorker()
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

func (d *duel) count(t *stats.Tally, seat engine.Seat, outcome engine.Outcome) {
	t.Games++
	if outcome.Winners.Has(seat) {
		t.Wins++
	} else if outcome.Ending == engine.Aborted {
		d.aborted++
	}
}

// rate is the first agent's, in the games in which it held a deck of one kind,
// or of any if the kind is "". With many pairs, the interval allows for them.
func (d *duel) rate(of kind) (rate stats.Estimate, games int) {
	tallies := make([]stats.Tally, len(d.pairs))
	for i, p := range d.pairs {
		for seat, t := range d.bySeat[i] {
			if of == "" || p.kinds[seat] == of {
				tallies[i].Wins += t.Wins
				tallies[i].Games += t.Games
				games += t.Games
			}
		}
	}
	if len(tallies) == 1 {
		return stats.Estimate{Value: tallies[0].Rate(), CI: stats.Wilson(tallies[0].Wins, games)}, games
	}
	return stats.ClusteredRate(tallies), games
}

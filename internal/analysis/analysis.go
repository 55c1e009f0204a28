// Package analysis rates each move of a position, from what the player to move could know.
//
// Searches say which move they would make. Their own statistics are no fair
// estimate, since a search returns to whatever has been lucky, so the win rates
// come from fresh playouts: the same number after every move.
package analysis

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"holotable/agents"
	"holotable/engine"
	"holotable/mcts"
	"holotable/stats"
)

// Options say how much work to do. Workers never change the result.
type Options struct {
	Seed                 uint64
	Searches, Iterations int
	// Playouts is for each move.
	Playouts int
	// NewAgent makes the agents that play each playout to its end.
	NewAgent func() agents.Agent
	Workers  int
}

// Rating is how one move fares.
type Rating struct {
	Move    string         `json:"move"`
	WinRate float64        `json:"win_rate"`
	CI      stats.Interval `json:"ci95"`
	// Playouts leaves out those that were aborted.
	Playouts int `json:"playouts"`
	Aborted  int `json:"aborted"`
	// Searches is how many of the searches chose it.
	Searches int `json:"searches"`

	wins int
}

// The streams of seeds that an analysis draws on.
const (
	searchSeeds = iota
	playoutSeeds
	sampleSeeds
)

const playoutsInJob = 25

// Rate rates the moves on offer, best first. They are named in the order of the view's moves.
func Rate(ctx context.Context, v engine.View, names []string, o Options) ([]Rating, error) {
	a := &analyst{view: v, Options: o, ratings: make([]Rating, len(names))}
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)))
	start := func(job func()) {
		group.Go(func() (err error) {
			defer func() {
				if r := recover(); r != nil {
					err = fmt.Errorf("a game from this position broke the engine: %v", r)
				}
			}()
			if working.Err() == nil {
				job()
			}
			return nil
		})
	}
	for i := range o.Searches {
		start(func() { a.search(i) })
	}
	for first := 0; first < o.Playouts && working.Err() == nil; first += playoutsInJob {
		for move := range names {
			start(func() { a.playOut(working, move, first, min(first+playoutsInJob, o.Playouts)) })
		}
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	for i := range a.ratings {
		r := &a.ratings[i]
		r.Move, r.WinRate, r.CI = names[i], stats.Tally{Wins: r.wins, Games: r.Playouts}.Rate(), stats.Wilson(r.wins, r.Playouts)
	}
	slices.SortStableFunc(a.ratings, func(x, y Rating) int {
		return cmp.Or(cmp.Compare(y.WinRate, x.WinRate), cmp.Compare(y.Searches, x.Searches))
	})
	return a.ratings, nil
}

type analyst struct {
	Options
	view engine.View

	mu      sync.Mutex
	ratings []Rating
}

func (a *analyst) seed(stream, index int) uint64 {
	return engine.GameSeed(engine.GameSeed(a.Seed, stream), index)
}

func (a *analyst) search(index int) {
	// An agent uses its view's game as scratch space, so each search needs a game of its own.
	state, random := new(engine.State), engine.Random(a.seed(sampleSeeds, index))
	a.view.Sample(state, &random)
	view, searcher := state.View(a.view.Seat()), mcts.New(a.Iterations)
	searcher.Start(a.seed(searchSeeds, index))
	chosen := slices.Index(view.Moves(nil), searcher.Choose(view))
	a.mu.Lock()
	defer a.mu.Unlock()
	a.ratings[chosen].Searches++
}

// playOut plays some of one move's playouts. Playout n of every move starts
// from the same guess at the hidden cards, and meets the same luck.
func (a *analyst) playOut(ctx context.Context, move, first, end int) {
	state, players := new(engine.State), make([]agents.Agent, a.view.Match().Seats())
	for p := range players {
		players[p] = a.NewAgent()
	}
	for index := first; index < end && ctx.Err() == nil; index++ {
		seed := a.seed(playoutSeeds, index)
		random := engine.Random(seed)
		a.view.Sample(state, &random)
		for p, agent := range players {
			agent.Start(agents.Seed(seed, engine.Seat(p)))
		}
		for state.ApplyAt(move); !state.Over(); {
			p := state.Decision().Seat
			state.Apply(players[p].Choose(state.View(p)))
		}
		a.count(move, state.Outcome())
	}
}

func (a *analyst) count(move int, o engine.Outcome) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := &a.ratings[move]
	if o.Ending == engine.Aborted {
		r.Aborted++
		return
	}
	if r.Playouts++; o.Winners.Has(a.view.Seat()) {
		r.wins++
	}
}

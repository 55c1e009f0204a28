package replay

import (
	"errors"
	"fmt"

	"holotable/agents"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/record"
)

// errEnough ends a visit to the stored games.
var errEnough = errors.New("enough games")

// Chances plays a series' first games again, but for the aborted ones. It gives
// visit each game, and one seat's chance of winning at the first action of each
// round, from round 1. The slice is reused.
func Chances(run *experiments.Stored, series experiments.Series, seat, games int, visit func(*record.Game, []float64) error) error {
	m := series.Matchup
	match, err := m.Compile()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDiffers, err)
	}
	w := &watcher{match: match, seat: engine.Seat(seat), evaluation: agents.NewLearned(nil)}
	for _, agent := range m.Agents() {
		w.players = append(w.players, watchedAgent{agent, w})
	}
	err = run.Games(series.Number, func(stored *record.Game) error {
		switch {
		case stored.Index >= games:
			return errEnough
		case stored.Ending == record.Aborted:
			return nil
		case !sameEnding(w.play(m.GameSeed(stored.Index)), stored):
			return fmt.Errorf("%w: %s", ErrDiffers, cause(run))
		}
		return visit(stored, w.chances)
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// A watcher plays games, and notes a seat's chance in each round.
type watcher struct {
	match      *engine.Match
	players    []agents.Agent
	state      engine.State
	seat       engine.Seat
	evaluation *agents.Learned
	chances    []float64
}

// play returns the zero outcome, which no finished game has, if the game panics.
func (w *watcher) play(seed uint64) engine.Outcome {
	defer func() { _ = recover() }()
	w.chances = w.chances[:0]
	return agents.Play(&w.state, w.match, seed, w.players, nil)
}

type watchedAgent struct {
	agents.Agent
	watcher *watcher
}

func (a watchedAgent) Choose(v engine.View) engine.Move {
	// A round in which no one had a choice of action takes the next one's chance.
	for w := a.watcher; v.Decision().Topic == engine.TakeAction && len(w.chances) < v.Round(); {
		w.chances = append(w.chances, w.evaluation.WinChance(w.state.Spectate(), w.seat))
	}
	return a.Agent.Choose(v)
}

package experiments

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"holotable/internal/store"
)

// Options say where and how a plan is run. None of them changes its result.
type Options struct {
	// Executor plays the games. If nil, all of this machine's cores do.
	Executor Executor
	// Dir is the folder that keeps the run. If it has the same run already, that
	// is resumed or extended. If empty, nothing is kept.
	Dir string
	// Command is kept with the run, to say how to repeat it.
	Command string
	// Progress, if any, is called after each batch, by one goroutine at a time.
	Progress func(Progress)
}

// Progress is how far a run has come.
type Progress struct {
	Games int
	// Resumed is how many of the games came from the store.
	Resumed int
	// Expected is about how many there will be in all.
	Expected int
}

// Run plays the plan. If it is cut short, as by the context, it returns the
// result so far together with the error. If it cannot start, the result is nil.
func (p *Plan) Run(ctx context.Context, o Options) (result *Result, err error) {
	p = p.withSecondOf(o.Dir)
	s := &session{ctx: ctx, plan: p, dir: o.Dir, executor: o.Executor, onProgress: o.Progress}
	if s.executor == nil {
		s.executor = NewLocal(0)
	}
	if o.Dir != "" {
		if s.writer, err = store.Acquire(o.Dir); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, s.writer.Close()) }()
		s.stored = s.writer.Store
		if s.unread, err = p.begin(s.writer, o); err != nil {
			return nil, err
		}
	}
	return s.conduct()
}

// begin writes the run's header, unless the store has another run. It returns
// the number of games that are there already.
func (p *Plan) begin(w *store.Writer, o Options) (stored int, err error) {
	h := store.Header{Config: p.Config, Command: o.Command, Started: time.Now().UTC().Format(time.RFC3339)}
	build, err := p.Build()
	if err != nil {
		return 0, err
	}
	if earlier, err := read(w.Store, o.Dir); err == nil {
		if stored, err = earlier.admit(p, build); err != nil {
			return 0, err
		}
		h.Started = earlier.Started.Format(time.RFC3339)
	} else if !errors.Is(err, store.ErrNoRun) {
		return 0, err
	}
	if h.Plan, err = json.Marshal(p); err != nil {
		return 0, err
	}
	if h.Build, err = json.Marshal(build); err != nil {
		return 0, err
	}
	return stored, w.Begin(h)
}

// admit counts the stored games, if a plan and a build may carry the run on.
func (r *Stored) admit(p *Plan, build Build) (games int, err error) {
	old := r.Plan
	for _, part := range []struct {
		name string
		same bool
	}{
		{"kind", old.Kind == p.Kind},
		{"seed", old.Seed == p.Seed},
		{"precision", old.Precision == p.Precision},
		{"card scripts", sameJSON(old.Cards, p.Cards)},
		{"field", sameJSON(old.Field, p.Field)},
		{"decks, agents, patches or rules", sameJSON(old.Rows, p.Rows)},
		{"limits on the search", sameJSON(old.Search.limits(), p.Search.limits())},
		{"change of format", sameJSON(old.Update, p.Update)},
	} {
		if !part.same {
			return 0, fmt.Errorf("%s holds another experiment, which differs in its %s; use another folder", r.dir, part.name)
		}
	}
	if p.Search != nil && p.Games != old.Games {
		return 0, fmt.Errorf("%s holds this search with games set to %d, and its course depends on that; ask for as many, or use another folder", r.dir, old.Games)
	}
	if p.Games < old.Games {
		return 0, fmt.Errorf("%s holds this experiment with games set to %d; ask for at least as many, or use another folder", r.dir, old.Games)
	}
	if err := r.admitSecond(p.Second); err != nil {
		return 0, err
	}
	if difference := r.Build.Difference(build); difference != "" {
		return 0, fmt.Errorf("this build cannot add to the run in %s, as %s; use the build that began it, or another folder", r.dir, difference)
	}
	return r.store.Games()
}

func sameJSON[T any](a, b T) bool {
	first, errFirst := json.Marshal(a)
	second, errSecond := json.Marshal(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// Forecast is about how long a run would be.
type Forecast struct {
	Games int `json:"games"`
	// Stored is how many of them the folder has already.
	Stored  int     `json:"stored"`
	Seconds float64 `json:"seconds"`
}

// Forecast checks that Run could use the folder, and estimates the run from a
// trial of a second or so. It writes nothing.
func (p *Plan) Forecast(ctx context.Context, o Options) (f Forecast, err error) {
	p = p.withSecondOf(o.Dir)
	if o.Dir != "" {
		if f.Stored, err = p.storedIn(o.Dir); err != nil {
			return f, err
		}
	}
	trial, stop := context.WithCancel(ctx)
	defer stop()
	start := time.Now()
	// A search may take long to prepare, so the pace is timed from the first batch's end.
	var first, last Progress
	var prepared, spent time.Duration
	result, err := p.Run(trial, Options{Executor: o.Executor, Progress: func(now Progress) {
		if first.Games == 0 {
			first, prepared = now, time.Since(start)
		}
		if last, spent = now, time.Since(start); spent-prepared > time.Second {
			stop()
		}
	}})
	if err != nil && (ctx.Err() != nil || !errors.Is(err, context.Canceled)) {
		return f, err
	}
	if f.Games = max(last.Expected, f.Stored); result.Complete {
		f.Games = last.Games
	}
	if toPlay := float64(f.Games - f.Stored); last.Games > 2*first.Games && toPlay > 0 {
		f.Seconds = prepared.Seconds() + (spent-prepared).Seconds()*toPlay/float64(last.Games-first.Games)
	} else {
		f.Seconds = spent.Seconds() * toPlay / float64(last.Games)
	}
	return f, nil
}

func (p *Plan) storedIn(dir string) (int, error) {
	run, err := Open(dir)
	if errors.Is(err, store.ErrNoRun) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	defer run.Close()
	build, err := p.Build()
	if err != nil {
		return 0, err
	}
	return run.admit(p, build)
}

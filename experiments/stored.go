package experiments

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"holotable/internal/record"
	"holotable/internal/store"
)

// Game is all that a stored run keeps of one game: its outcome, each seat's
// tempo by round, and what each card did. docs/store.md defines the figures.
type Game = record.Game

// Stored is a run in a folder, finished or not.
type Stored struct {
	Plan *Plan
	// Build is the one that played the games. They replay exactly in any build
	// for which Plan.Build has no Difference from it.
	Build   Build
	Command string
	Started time.Time

	dir   string
	store *store.Store
}

// Open opens a run for reading.
func Open(dir string) (*Stored, error) {
	s, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	run, err := read(s, dir)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return run, nil
}

func read(s *store.Store, dir string) (*Stored, error) {
	h, err := s.Header()
	if err != nil {
		return nil, err
	}
	r := &Stored{Plan: &Plan{Config: h.Config}, Command: h.Command, dir: dir, store: s}
	r.Started, err = time.Parse(time.RFC3339, h.Started)
	if err = errors.Join(err, json.Unmarshal(h.Plan, r.Plan), json.Unmarshal(h.Build, &r.Build)); err == nil && len(r.Plan.Rows) == 0 {
		err = errors.New("it has no rows")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the run's description is damaged, or is from a newer Holotable: %w", dir, err)
	}
	return r, nil
}

// Close closes the run's file.
func (r *Stored) Close() error { return r.store.Close() }

// Result sums up the stored games, just as the run did. It plays none.
func (r *Stored) Result(ctx context.Context) (*Result, error) {
	games, err := r.store.Games()
	if err != nil {
		return nil, err
	}
	result, err := (&session{ctx: ctx, plan: r.Plan, stored: r.store, dir: r.dir, unread: games}).conduct()
	if err != nil && !errors.Is(err, errUnplayed) {
		return nil, err
	}
	return result, nil
}

// Series lists the matchups that have games, by number.
func (r *Stored) Series() (all []Series, err error) {
	err = r.store.Matchups(func(_ int, description json.RawMessage) error {
		s := Series{Matchup: &Matchup{Cards: &r.Plan.Cards}}
		err := json.Unmarshal(description, &s)
		all = append(all, s)
		return err
	})
	return all, err
}

// Games visits the games of one matchup in index order, until visit fails. It
// reuses the Game, so memory stays flat.
func (r *Stored) Games(matchup int, visit func(*Game) error) error {
	g := &Game{Matchup: matchup}
	for index := 0; ; {
		b, err := r.store.Batch(matchup, index)
		if b == nil {
			return err
		}
		if err := b.Games(g, visit); err != nil {
			return err
		}
		index = b.End()
	}
}

// Game finds one game of a matchup.
func (r *Stored) Game(matchup, index int) (*Game, error) {
	b, err := r.store.Batch(matchup, index)
	if err != nil {
		return nil, err
	}
	if b == nil || b.First > index {
		return nil, fmt.Errorf("%s has no game %d of matchup %d", r.dir, index, matchup)
	}
	// The last game unpacked is the one that g is left with.
	b.Outcomes = slices.Clip(b.Outcomes[:index-b.First+1])
	g := &Game{Matchup: matchup}
	return g, b.Games(g, func(*Game) error { return nil })
}

package experiments

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"iter"

	"golang.org/x/sync/errgroup"

	"holotable/engine"
	"holotable/internal/record"
	"holotable/internal/store"
	"holotable/stats"
)

// Series is one matchup of a run.
type Series struct {
	// Number counts a run's matchups from 0.
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Row is the place in the plan's rows of the first seat's player, and Opponent
	// that of the second's in its field, or in its rows if it has no field.
	// In a search, Row is a place in the result's rows, or -1 for games that keep only outcomes.
	Row      int      `json:"row"`
	Opponent int      `json:"opponent"`
	Matchup  *Matchup `json:"matchup"`
	// Second is true for a repeat of the row's games by the plan's second agent.
	Second bool `json:"second,omitempty"`
}

// A score is a series with the sums of the games folded so far.
type score struct {
	Series
	games, rounds  int
	endings        [record.Aborted + 1]int
	wins, rollOffs [engine.MaxSeats]int
	digest         hash.Hash
	results        []winners // of the games that a second agent repeats
	described      bool      // in the store
	brief          bool      // only its outcomes are kept
	// inspect, if any, is shown each game in detail, even in a run that is not kept.
	inspect func(*record.Game)
}

func (s *score) aborted() int { return s.endings[record.Aborted] }

// tally is one seat's record in the games that were not aborted.
func (s *score) tally(seat int) stats.Tally {
	return stats.Tally{Wins: s.wins[seat], Games: s.games - s.aborted()}
}

func (s *score) add(outcomes []record.Outcome) {
	record.Digest(s.digest, outcomes)
	for _, o := range outcomes {
		s.games++
		if s.endings[o.Ending]++; o.Ending == record.Aborted {
			continue
		}
		s.rounds += int(o.Rounds)
		s.rollOffs[o.RollOff]++
		for seat := range s.wins {
			if o.Won(seat) {
				s.wins[seat]++
			}
		}
	}
}

// A request asks for a range of a series' games.
type request struct {
	*score
	first, end int
	// fold, if any, is given the outcomes, in parts and in order.
	fold func(first int, outcomes []record.Outcome)
}

// A session gets the games that an experiment asks for: from the store where
// it has them, and otherwise from the executor.
type session struct {
	ctx      context.Context
	plan     *Plan
	executor Executor      // nil when a stored run is only summed up
	stored   *store.Store  // nil if the run is not kept
	writer   *store.Writer // nil too when it is only summed up
	dir      string        // of the store
	// unread is how many stored games have yet to be fetched.
	unread int

	onProgress func(Progress)
	progress   Progress
	scores     []*score
	faults     []Fault
	// compareAgents starts as the plan's. A kind whose rows pair up otherwise replaces it.
	compareAgents func([]Row, []rerun) []Rechecked
}

// errUnplayed ends the summing up of a run that was not finished.
var errUnplayed = errors.New("the run has games still to play")

// enter adds a matchup to the run. Matchups are numbered in the order entered.
func (s *session) enter(name string, row, opponent int, m *Matchup) *score {
	entered := &score{Series: Series{Number: len(s.scores), Name: name, Row: row, Opponent: opponent, Matchup: m}, digest: sha256.New()}
	s.scores = append(s.scores, entered)
	return entered
}

// A part is one batch of a request. Its records are there once done is closed.
type part struct {
	request
	fresh   bool
	records *Records
	done    chan struct{}
}

// play gets the games of some requests, many at a time, and stores and folds
// them in order. The requests are listed on another goroutine, ahead of the
// folding, so they must not depend on it.
func (s *session) play(requests iter.Seq[request]) error {
	window, ahead := newWindow(s.executor)
	queue := make(chan *part, ahead)
	group, ctx := errgroup.WithContext(s.ctx)
	var missing bool
	group.Go(func() error {
		for p := range queue {
			if <-p.done; p.records == nil {
				return nil // its player has the reason
			}
			if err := s.fold(p); err != nil {
				return err
			}
			if p.fresh {
				window.folded(p.end - p.first)
			}
		}
		return nil
	})
	group.Go(func() (err error) {
		defer close(queue)
		missing, err = s.dispatch(ctx, group, window, requests, queue)
		return err
	})
	if err := group.Wait(); err != nil || !missing {
		return err
	}
	return errUnplayed
}

// dispatch cuts requests into parts, and starts each. With no executor it skips
// the games that are not stored, and reports whether there were any.
func (s *session) dispatch(ctx context.Context, group *errgroup.Group, window *window, requests iter.Seq[request], queue chan<- *part) (missing bool, err error) {
	for r := range requests {
		for first := r.first; first < r.end; {
			p, err := s.nextPart(r, first)
			if err != nil {
				return false, err
			}
			if first = p.end; p.fresh && s.executor == nil {
				if missing = true; s.unread <= 0 {
					return true, nil
				}
				continue
			}
			if p.fresh {
				if err := window.enter(ctx, p.end-p.first); err != nil {
					return false, err
				}
			}
			select {
			case queue <- p:
			case <-ctx.Done():
				return false, ctx.Err()
			}
			if p.fresh {
				group.Go(func() error {
					err := s.execute(ctx, p)
					if err == nil {
						window.played()
					}
					return err
				})
			} else {
				close(p.done)
			}
		}
	}
	return missing, nil
}

// nextPart is the stored games of a request from an index on, or else a batch to play.
func (s *session) nextPart(r request, first int) (*part, error) {
	p := &part{request: r, done: make(chan struct{})}
	p.first = first
	if s.unread > 0 {
		fetch := s.stored.Outcomes
		if r.inspect != nil {
			fetch = s.stored.Batch
		}
		found, err := fetch(r.Number, first)
		switch {
		case err != nil:
			return nil, err
		case found != nil && found.First <= first:
			p.records, p.end = found, min(p.end, found.End())
			s.unread -= p.end - first
			return p, nil
		case found != nil:
			p.end = min(p.end, found.First)
		}
	}
	p.fresh, p.end = true, min(p.end, first+r.Matchup.batchSize())
	return p, nil
}

func (s *session) execute(ctx context.Context, p *part) error {
	defer close(p.done)
	records, err := s.executor.Play(ctx, Batch{p.Matchup, p.first, p.end, s.writer != nil && !p.brief || p.inspect != nil})
	if err != nil {
		return err
	}
	if records.First != p.first || records.End() != p.end {
		return fmt.Errorf("%s: asked for games %d to %d, and got %d to %d", p.Name, p.first, p.end-1, records.First, records.End()-1)
	}
	p.records = records
	return nil
}

// maxFaults is how many aborted games a result names.
const maxFaults = 20

func (s *session) fold(p *part) error {
	if p.fresh && s.writer != nil {
		if err := s.keep(p); err != nil {
			return err
		}
	}
	outcomes := p.records.Outcomes[p.first-p.records.First : p.end-p.records.First]
	p.add(outcomes)
	s.remember(p.score, outcomes)
	if p.fold != nil {
		p.fold(p.first, outcomes)
	}
	if p.inspect != nil {
		if err := p.records.Games(new(record.Game), func(g *record.Game) error {
			if p.first <= g.Index && g.Index < p.end {
				p.inspect(g)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	for _, f := range p.records.Faults {
		if len(s.faults) < maxFaults && p.first <= f.Index && f.Index < p.end {
			s.faults = append(s.faults, Fault{p.Number, p.Name, f.Index, f.Text})
		}
	}
	if s.progress.Games += len(outcomes); !p.fresh {
		s.progress.Resumed += len(outcomes)
	}
	if s.progress.Expected = max(s.progress.Expected, s.progress.Games); s.onProgress != nil {
		s.onProgress(s.progress)
	}
	return nil
}

func (s *session) keep(p *part) (err error) {
	var description json.RawMessage
	if !p.described {
		series, matchup := p.Series, *p.Matchup
		series.Matchup, matchup.Cards, p.described = &matchup, nil, true
		if description, err = json.Marshal(series); err != nil {
			return err
		}
	}
	if p.brief {
		p.records.Details = []byte{} // nil would be stored as NULL
	}
	return s.writer.Append(p.Number, description, p.records)
}

// conduct runs the plan's method, and returns the result so far with any error.
func (s *session) conduct() (*Result, error) {
	method, err := methodOf(s.plan.Kind)
	if err != nil {
		return nil, err
	}
	r := &Result{Kind: s.plan.Kind, Seed: s.plan.Seed, Warnings: s.plan.Warnings}
	s.compareAgents = s.plan.compareAgents
	err = method.conduct(s, r)
	r.Games, r.Aborted, r.Digest = total(s.scores)
	if r.Faults = s.faults; err == nil && s.plan.Second != nil {
		err = s.recheck(r)
	}
	r.Complete = err == nil
	return r, err
}

func total(scores []*score) (games, aborted int, digest string) {
	h := sha256.New()
	for _, score := range scores {
		games, aborted = games+score.games, aborted+score.aborted()
		h.Write(score.digest.Sum(nil))
	}
	return games, aborted, short(h)
}

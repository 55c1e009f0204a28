package experiments

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"holotable/decks"
	"holotable/internal/record"
	"holotable/internal/search"
	"holotable/stats"
)

// What the searches share: a total budget, and the fresh games that
// every reported figure comes from.

const (
	usualBudget = 200_000
	// searchFirst is the first index that a search plays. Fresh games count from 0, and never reach it.
	searchFirst = maxGames
	// mostFresh is the most fresh games of a run. More would add little to an interval.
	mostFresh = 1_200_000
	// noRow is the Row of a series that stands for none, as those of a search don't.
	noRow = -1
)

// Search is what a plan of the kind optimize, balance, screen or teams may try. Its games are then the total.
type Search struct {
	// Time, if any, is what the plan's games were worked out from.
	Time    time.Duration `json:"time,omitempty"`
	Deck    *deckSearch   `json:"deck,omitempty"`
	Balance *cardSearch   `json:"balance,omitempty"`
	Screen  *setSearch    `json:"screen,omitempty"`
	// In a plan of the kind teams, Target is the win rate of a fair price, and Examples are decks to start from.
	Target   float64       `json:"target,omitempty"`
	Examples []*decks.Deck `json:"examples,omitempty"`
}

// limits is the search without its time, which only explains its games.
func (s *Search) limits() Search {
	if s == nil {
		return Search{}
	}
	return Search{Deck: s.Deck, Balance: s.Balance, Screen: s.Screen, Target: s.Target, Examples: s.Examples}
}

// readBudget settles the plan's games, last of all, since a time takes a trial to convert.
func (p *planner) readBudget(least int, trial func() []*Matchup) {
	games, clock := p.get("games"), p.get("time")
	p.Games = games.count(1, maxGames, max(usualBudget, least))
	switch {
	case !clock.given() || games.given() && clock.inFile() && !games.inFile():
	case games.given() && games.inFile() == clock.inFile():
		clock.fault("give %s or %s, not both", games.name(), clock.name())
	default:
		var err error
		p.Search.Time, err = time.ParseDuration(durationWords.Replace(strings.ToLower(clock.text())))
		if err != nil || p.Search.Time <= 0 {
			clock.fault("%s must be a length of time such as 90s, 30m or 2h, not %q", clock.name(), clock.text())
		}
		if p.failed() {
			return
		}
		if p.Games, err = p.gamesInTime(trial()); clock.check(err) && p.Games < least {
			clock.fault("%s is time for about %d games, and this search needs at least %d; allow more", clock.text(), p.Games, least)
		}
		return
	}
	if p.Games < least {
		games.fault("%s is the total of a search, and this one needs at least %d", games.name(), least)
	}
}

var durationWords = strings.NewReplacer(" ", "", "hours", "h", "hour", "h", "minutes", "m", "minute", "m", "min", "m", "seconds", "s", "second", "s")

// gamesInTime is the number that the run's folder has recorded for the time,
// or else about as many games as this machine would play in it.
func (p *planner) gamesInTime(trial []*Matchup) (int, error) {
	if dir := p.get("out").path(); dir != "" {
		if run, err := Open(dir); err == nil {
			defer run.Close()
			if run.Plan.Search != nil && run.Plan.Search.Time == p.Search.Time {
				return run.Plan.Games, nil
			}
		}
	}
	const (
		trialTime = time.Second
		overhead  = 1.25 // of making and storing a search's candidates
	)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	start, played, spent := time.Now(), 0, time.Duration(0)
	s := &session{ctx: ctx, plan: p.Plan, executor: NewLocal(p.get("workers").count(1, maxWorkers, 0)), onProgress: func(now Progress) {
		if played, spent = now.Games, time.Since(start); spent > trialTime {
			stop()
		}
	}}
	var series []*score
	for _, m := range trial {
		series = append(series, s.enter("", noRow, 0, m))
	}
	err := s.play(func(yield func(request) bool) {
		for first := searchFirst; yield(request{score: series[first/20%len(series)], first: first, end: first + 20}); {
			first += 20
		}
	})
	if !errors.Is(err, context.Canceled) {
		return 0, fmt.Errorf("timing some games: %w", err)
	}
	return int(min(float64(played)*p.Search.Time.Seconds()/spent.Seconds()/overhead, maxGames)), nil
}

// probe enters a matchup of a search, of whose games only the outcomes are kept.
func (s *session) probe(name string, opponent int, m *Matchup) *score {
	series := s.enter(name, noRow, opponent, m)
	series.brief = true
	return series
}

// A finalist is a deck or an option as it plays fresh games, in one or more matchups.
type finalist struct {
	series   []*score
	outcomes [][]record.Outcome // by matchup and index
}

// measure plays each finalist's matchups up to a number of fresh games.
func (s *session) measure(finalists []*finalist, games int) error {
	for _, f := range finalists {
		f.outcomes = make([][]record.Outcome, len(f.series))
	}
	return s.play(func(yield func(request) bool) {
		for first, end := range steps(games) {
			for _, f := range finalists {
				for i, series := range f.series {
					if !yield(request{series, first, end, func(_ int, more []record.Outcome) { f.outcomes[i] = append(f.outcomes[i], more...) }}) {
						return
					}
				}
			}
		}
	})
}

// over compares the first seat's record with a base's, in the games that both
// finished. There is a weight for each matchup that counts.
func (f *finalist) over(base *finalist, weights []float64) (total stats.Difference, each []stats.Difference) {
	pairs := make([]stats.Pairs, len(weights))
	for i := range pairs {
		for index := range min(len(base.outcomes[i]), len(f.outcomes[i])) {
			if before, after := base.outcomes[i][index], f.outcomes[i][index]; before.Ending != record.Aborted && after.Ending != record.Aborted {
				pairs[i].Add(before.Won(0), after.Won(0))
			}
		}
		each = append(each, pairs[i].Difference())
	}
	return stats.Compare(pairs, weights), each
}

// judgeFinalists compares every row but the first with it.
func judgeFinalists(rows []Row, finalists []*finalist, weights []float64) {
	var totals, cells []stats.Difference
	for _, f := range finalists[1:] {
		total, each := f.over(finalists[0], weights)
		totals, cells = append(totals, total), slices.Concat(cells, each)
	}
	for i, change := range changes(totals) {
		rows[1+i].Change = change
	}
	for i, change := range changes(cells) {
		rows[1+i/len(weights)].Opponents[i%len(weights)].Change = change
	}
}

// mostRows counts the unchanged row and the finalists.
const mostRows = 1 + search.Finalists

package soak

import (
	"errors"
	"slices"
	"testing"
	"time"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/baseline"
	"holotable/internal/corpus"
)

func published(t testing.TB, formatName string) (playable []corpus.Deck, unplayable int) {
	t.Helper()
	field, unplayable, err := corpus.Legal(formatName)
	if errors.Is(err, corpus.ErrAbsent) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return field, unplayable
}

func matchOf(t testing.TB, a, b corpus.Deck) *engine.Match {
	t.Helper()
	m, err := engine.NewMatch(engine.DefaultSettings(), a.Deck, b.Deck)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryPublishedStandardDeckPlays1000Games(t *testing.T) {
	t.Parallel()
	field, unplayable := published(t, "ARHS")
	// The site accepts 21, of which three hold a banned card through another printing.
	if unplayable > 0 || len(field) != 18 {
		t.Fatalf("%d legal decks are playable, and %d are not", len(field), unplayable)
	}
	s, players := new(engine.State), []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
	games, aborted := 0, 0
	for i, deck := range field {
		for _, opponent := range field[:i] {
			m := matchOf(t, deck, opponent)
			for range 1000/(len(field)-1) + 1 {
				if games++; agents.Play(s, m, engine.GameSeed(1, games), players, nil).Ending == engine.Aborted {
					aborted++
					t.Log(s.Fault())
				}
			}
		}
	}
	if aborted*10_000 >= games {
		t.Errorf("%d of %d games were aborted", aborted, games)
	}
}

func TestPublishedDecksKeepTheInvariants(t *testing.T) {
	t.Parallel()
	field, unplayable := published(t, "any")
	w := worker{Report: &Report{fired: map[Ability]bool{}}}
	for i, deck := range field {
		for game := range 3 {
			w.play(matchOf(t, deck, field[(i+1+game*len(field)/3)%len(field)]), i, game)
		}
	}
	t.Logf("%d legal decks played %d games; %d more hold an unplayable card", len(field), w.Games, unplayable)
	for _, problem := range append(w.Failures, w.Aborted...) {
		t.Error(problem)
	}
}

// BenchmarkPublishedDecks reports the median pair's share of the baseline's actions a second.
func BenchmarkPublishedDecks(b *testing.B) {
	field, _ := published(b, "any")
	s, players := new(engine.State), []agents.Agent{&agents.Random{}, &agents.Random{}}
	var shares []float64
	for b.Loop() {
		for i := 0; i+1 < len(field); i += max(2, len(field)/50) {
			m, actions, began := matchOf(b, field[i], field[i+1]), 0, time.Now()
			for game := range 300 {
				actions += int(agents.Play(s, m, engine.GameSeed(1, game), players, nil).Actions)
			}
			shares = append(shares, float64(actions)/time.Since(began).Seconds()/baseline.ActionsPerSecond(20*time.Millisecond))
		}
	}
	slices.Sort(shares)
	b.ReportMetric(shares[len(shares)/2], "median-share")
}

package stats_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"holotable/stats"
)

var hundred = stats.Race{Candidates: 100, Keep: 1, Budget: 300_000}

// race runs the hundred with independent noise. All win half their games but
// the best, which wins more by its edge.
func (l luck) race(t *testing.T, best int, edge float64) (winner stats.Standing, played int) {
	t.Helper()
	standings, err := hundred.Run(func(candidates []int, first, end int) ([]float64, error) {
		scores := make([]float64, len(candidates))
		for i, c := range candidates {
			rate := 0.5
			if c == best {
				rate += edge
			}
			scores[i] = l.tally(end-first, rate).Rate()
			played += end - first
		}
		return scores, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return standings[0], played
}

func TestCalibrationOfRaceWithOneBetter(t *testing.T) {
	const seeds = 1000
	found, foundEvenly := 0, 0
	for seed := 1; seed <= seeds; seed++ {
		l := seeded(seed)
		best := l.IntN(hundred.Candidates)
		winner, played := l.race(t, best, 0.03)
		if winner.Candidate == best {
			found++
		}
		all := hundred.Candidates * winner.Games
		if played > all/5 || played > hundred.Budget {
			t.Fatalf("played %d games, where testing all as precisely takes %d", played, all)
		}
		if seed == 20 {
			t.Logf("found in %d of 20 seeds, with %d games against %d", found, played, all)
			if found < 18 {
				t.Error("want at least 18 of 20")
			}
		}

		each, rival := hundred.Budget/hundred.Candidates, 0
		for range hundred.Candidates - 1 {
			rival = max(rival, l.binomial(each, 0.5))
		}
		if l.binomial(each, 0.53) > rival {
			foundEvenly++
		}
	}
	t.Logf("found in %d of %d seeds; sharing the budget evenly finds it in %d", found, seeds, foundEvenly)
	if found < seeds*9/10 || found <= foundEvenly {
		t.Error("want at least 90%, and more than sharing evenly")
	}
}

func TestCalibrationOfRaceWithAllEqual(t *testing.T) {
	const runs = 1000
	l, searchScore := seeded(1), 0.0
	claimed := share(runs, func() bool {
		winner, _ := l.race(t, 0, 0)
		searchScore += winner.Score / runs
		var fresh stats.Pairs
		l.play(&fresh, 10_000, effect{0.25, 0.25}) // two independent even chances
		return stats.Judge([]stats.Difference{fresh.Difference()})[0].Finding == stats.Better
	})
	t.Logf("claims a gain in %.1f%%; the winner's score in the race averages %.2f%%", 100*claimed, 100*searchScore)
	if claimed > 0.07 {
		t.Error("want at most 7%")
	}
}

func TestRaceFollowsItsSchedule(t *testing.T) {
	// The shares are √4 and √2, so each plays 1000/(3.414·2), then 1000/(3.414·1.414).
	race := stats.Race{Candidates: 4, Keep: 1, Budget: 1000, First: 10}
	want := []stats.Round{{Candidates: 4, First: 10, End: 156}, {Candidates: 2, First: 156, End: 363}}
	if got, err := race.Rounds(); err != nil || !slices.Equal(got, want) {
		t.Fatalf("rounds = %v, %v; want %v", got, err, want)
	}
	// Candidate 3 loses the last round, but has the better record over both.
	entrants, scores := [][]int{{0, 1, 2, 3}, {1, 3}}, [][]float64{{0, 0.5, 0.5, 1}, {0.6, 0.5}}
	round := 0
	got, err := race.Run(func(candidates []int, first, end int) ([]float64, error) {
		if !slices.Equal(candidates, entrants[round]) || first != want[round].First || end != want[round].End {
			t.Errorf("round %d plays %v on %d to %d", round, candidates, first, end)
		}
		clear(candidates) // the callback's own to spoil
		round++
		return scores[round-1], nil
	})
	winner := stats.Standing{Candidate: 3, Score: (146 + 0.5*207) / 353, Games: 353}
	if err != nil || !slices.Equal(got, []stats.Standing{winner}) {
		t.Errorf("standings = %v, %v; want %v", got, err, winner)
	}
}

func TestRacesOfEverySizeKeepTheBudgetAndBreakTiesByNumber(t *testing.T) {
	for candidates := 1; candidates <= 70; candidates++ {
		for _, keep := range []int{1, 2, 5, 100} {
			race, played := stats.Race{Candidates: candidates, Keep: keep, Budget: 5000}, 0
			got, err := race.Run(func(left []int, first, end int) ([]float64, error) {
				played += len(left) * (end - first)
				return make([]float64, len(left)), nil
			})
			if err != nil || len(got) != min(keep, candidates) || played > 5000 || played < 4800 {
				t.Fatalf("%+v: %d survivors, %d games, %v", race, len(got), played, err)
			}
			for i, s := range got {
				if s.Candidate != i {
					t.Fatalf("%+v: standings %v", race, got)
				}
			}
		}
	}
}

func TestRaceErrors(t *testing.T) {
	wantError(t, "at least 1 candidate", stats.Race{Keep: 1, Budget: 10}.Rounds)
	wantError(t, "1 to keep", stats.Race{Candidates: 1, Budget: 10}.Rounds)
	wantError(t, "allow at least 7", stats.Race{Candidates: 4, Keep: 1, Budget: 6}.Rounds)

	run := func(err error, scores ...float64) func() ([]stats.Standing, error) {
		return func() ([]stats.Standing, error) {
			return stats.Race{Candidates: 2, Keep: 1, Budget: 10}.Run(func([]int, int, int) ([]float64, error) { return scores, err })
		}
	}
	wantError(t, "1 scores for 2 candidates", run(nil, 0))
	wantError(t, "candidate 1 scored NaN", run(nil, 0, math.NaN()))
	stopped := errors.New("stopped")
	if _, err := run(stopped)(); !errors.Is(err, stopped) {
		t.Errorf("error = %v, want the callback's", err)
	}
}

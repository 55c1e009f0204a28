package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Race finds the best of many candidates by successive halving: all play the
// same games, the worse half drops out, and the rest play on.
type Race struct {
	Candidates int // numbered from 0
	Keep       int // how many survive, at most
	Budget     int // the most games to play, summed over candidates
	First      int // the first game index to use
}

// Round is a stage of a race, in which each candidate left plays the games with
// indices from First up to, but not including, End.
type Round struct {
	Candidates int
	First, End int
}

// Standing is a survivor's record. Its score is lucky by selection, so measure
// the candidate again on fresh games before reporting a figure.
type Standing struct {
	Candidate int
	Score     float64 // the mean over its games
	Games     int
}

// Play plays each candidate on the games with indices from first up to, but not
// including, end. It returns their mean scores on those games, in the order
// given; higher is better. The candidates are in ascending order.
type Play func(candidates []int, first, end int) ([]float64, error)

// Rounds is the race's schedule, which doesn't depend on any result. Indices
// from the last round's End onwards are fresh.
func (r Race) Rounds() ([]Round, error) {
	if r.Candidates < 1 || r.Keep < 1 {
		return nil, fmt.Errorf("a race needs at least 1 candidate and 1 to keep, not %d and %d", r.Candidates, r.Keep)
	}
	rounds := []Round{{Candidates: r.Candidates}}
	for left := half(r.Candidates); left > r.Keep; left = half(left) {
		rounds = append(rounds, Round{Candidates: left})
	}

	// A round's share of the budget goes as the square root of its candidates.
	// Equal shares make the first cut so noisy that it often drops the best.
	var shares float64
	for _, round := range rounds {
		shares += math.Sqrt(float64(round.Candidates))
	}
	if least := math.Ceil(shares * math.Sqrt(float64(r.Candidates))); float64(r.Budget) < least {
		return nil, fmt.Errorf("%d games are too few to race %d candidates; allow at least %.0f", r.Budget, r.Candidates, least)
	}
	next := r.First
	for i, round := range rounds {
		games := int(float64(r.Budget) / (shares * math.Sqrt(float64(round.Candidates))))
		rounds[i].First, rounds[i].End = next, next+games
		next += games
	}
	return rounds, nil
}

// half rounds up.
func half(n int) int { return n - n/2 }

// Run calls play once for each round, and returns the survivors, best first.
// Ties go to the lower number. The same scores always lead to the same calls,
// so a race resumes by running again over stored results.
func (r Race) Run(play Play) ([]Standing, error) {
	rounds, err := r.Rounds()
	if err != nil {
		return nil, err
	}
	totals, ranked := make([]float64, r.Candidates), indices(r.Candidates)
	for i, round := range rounds {
		ranked = ranked[:round.Candidates]
		slices.Sort(ranked)
		scores, err := play(slices.Clone(ranked), round.First, round.End)
		if err != nil {
			return nil, fmt.Errorf("round %d of the race: %w", i+1, err)
		}
		if len(scores) != len(ranked) {
			return nil, fmt.Errorf("round %d of the race: %d scores for %d candidates", i+1, len(scores), len(ranked))
		}
		for j, c := range ranked {
			if math.IsNaN(scores[j]) || math.IsInf(scores[j], 0) {
				return nil, fmt.Errorf("round %d of the race: candidate %d scored %v; scores must be finite", i+1, c, scores[j])
			}
			// The conversion forbids a fused multiply-add, so processors agree.
			totals[c] += float64(scores[j] * float64(round.End-round.First))
		}
		slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
	}

	games := rounds[len(rounds)-1].End - r.First
	standings := make([]Standing, min(r.Keep, len(ranked)))
	for i := range standings {
		standings[i] = Standing{ranked[i], totals[ranked[i]] / float64(games), games}
	}
	return standings, nil
}

package stats

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Shifts counts sets of four games on the same luck: a base and a variant, each
// played in two ways. Element i counts the sets in which the variant's gain
// over its base was i-2 wins greater the second way.
type Shifts [5]int

// Add counts one set, from the variant's gain each way: -1, 0 or 1.
func (s *Shifts) Add(first, second int) { s[2+second-first]++ }

// Shift is how far a paired difference moves from the first way of playing to
// the second, against a field. Weights, and opponents with no games, are treated
// as by [WinRate]. It panics if a count is negative.
//
// As in [Compare], the field shares one made-up step up and one down, so that a
// sample with few steps does not pass for certainty.
func Shift(field []Shifts, weights []float64) Difference {
	games, sums := make([]int, len(field)), make([]float64, len(field))
	for i, counts := range field {
		for step, n := range counts {
			if n < 0 {
				panic(fmt.Sprintf("stats: negative count in %v", counts))
			}
			games[i], sums[i] = games[i]+n, sums[i]+float64((step-2)*n)
		}
	}
	strata, unplayed := stratify(games, weights)
	anything := Interval{-2, 2}
	if len(strata) == 0 {
		return Difference{CI: anything, P: 1}
	}
	d := Difference{Delta: weightedMean(strata, func(s stratum) float64 { return sums[s.index] / s.games })}
	var leverage, centre, variance float64
	for _, s := range strata {
		leverage, d.Games = leverage+s.leverage(), d.Games+games[s.index]
	}
	for _, s := range strata {
		centre += s.weight * sums[s.index] / (s.games + 2*s.leverage()/leverage)
	}
	for _, s := range strata {
		extra := s.leverage() / leverage
		squares := 2 * extra * (1 + centre*centre)
		for step, n := range field[s.index] {
			off := float64(step-2) - centre
			squares += float64(n) * off * off
		}
		perGame := s.weight / (s.games + 2*extra)
		variance += perGame * perGame * squares
	}
	stdErr := math.Sqrt(variance)
	d.CI = Interval{max(centre-z95*stdErr, -2), min(centre+z95*stdErr, 2)}.blend(anything, unplayed)
	doubt := 2 * unplayed / (1 - unplayed)
	d.P = 2 * distuv.UnitNormal.CDF(-max(math.Abs(centre)-doubt, 0)/stdErr)
	return d
}

package stats

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Tally counts games and the wins among them. Functions that take one panic
// unless 0 <= Wins <= Games.
type Tally struct {
	Wins, Games int
}

// Rate is the share of games won, or 0 if there are none.
func (t Tally) Rate() float64 {
	t.check()
	if t.Games == 0 {
		return 0
	}
	return float64(t.Wins) / float64(t.Games)
}

func (t Tally) check() {
	if t.Wins < 0 || t.Wins > t.Games {
		panic(fmt.Sprintf("stats: %d wins in %d games", t.Wins, t.Games))
	}
}

// Estimate is a measured value with its interval.
type Estimate struct {
	Value float64
	CI    Interval
}

// WinRate is the weighted win rate against a field, from a tally for each
// opponent. For one opponent the interval is [Wilson]'s.
//
// Weights are relative, and nil makes them equal. Otherwise there must be one
// for each opponent, all finite, none negative and some positive, or WinRate
// panics. An opponent with no games is left out of the value, and widens the
// interval by all that it could change.
func WinRate(field []Tally, weights []float64) Estimate {
	games := make([]int, len(field))
	for i, t := range field {
		t.check()
		games[i] = t.Games
	}
	strata, unplayed := stratify(games, weights)
	if len(strata) == 0 {
		return Estimate{CI: Interval{0, 1}}
	}

	// The field is worth as many games as one opponent would need for the same
	// variance. Two made-up wins and losses keep a short streak from passing
	// for certainty; they only size the sample, and don't move the rate.
	var smoothed, variance float64
	for _, s := range strata {
		p := float64(field[s.index].Wins+2) / (s.games + 4)
		smoothed += s.weight * p
		variance += s.leverage() * p * (1 - p)
	}
	rate := weightedMean(strata, func(s stratum) float64 { return field[s.index].Rate() })
	ci := wilson(rate, smoothed*(1-smoothed)/variance)
	return Estimate{rate, ci.blend(Interval{0, 1}, unplayed)}
}

// ClusteredRate is the mean win rate of clusters, such as pairs of decks, that
// stand for a larger population. Each counts equally, and the interval allows
// for their differing from one another. Clusters with no games are left out;
// with fewer than two left, the interval is [0, 1].
func ClusteredRate(clusters []Tally) Estimate {
	var rates []float64
	var inverseGames float64
	for _, c := range clusters {
		if rate := c.Rate(); c.Games > 0 {
			rates = append(rates, rate)
			inverseGames += 1 / float64(c.Games)
		}
	}
	if len(rates) < 2 {
		return Estimate{floats.Sum(rates), Interval{0, 1}}
	}
	k := float64(len(rates))
	mean, variance := stat.MeanVariance(rates, nil)

	// Clustered games are never worth more than independent ones. A clean sweep
	// says nothing of the spread, so then each cluster is worth one game.
	effective := k
	if 0 < mean && mean < 1 {
		effective = min(k*mean*(1-mean)/variance, k*k/inverseGames)
	}
	t := distuv.StudentsT{Sigma: 1, Nu: k - 1}.Quantile(1 - alpha/2)
	return Estimate{mean, wilson(mean, effective*z95*z95/(t*t))}
}

// stratum is an opponent that has both weight and games.
type stratum struct {
	index         int
	weight, games float64
}

// leverage turns the variance of one game into its part in the field's.
func (s stratum) leverage() float64 { return s.weight * s.weight / s.games }

// stratify returns the opponents that count, with weights that sum to 1, and
// the share of the original weight that has no games.
func stratify(games []int, weights []float64) (strata []stratum, unplayed float64) {
	if len(games) == 0 {
		return nil, 1
	}
	if weights == nil {
		weights = slices.Repeat([]float64{1}, len(games))
	}
	if len(weights) != len(games) {
		panic(fmt.Sprintf("stats: %d weights for %d opponents", len(weights), len(games)))
	}
	largest := slices.Max(weights)
	if !(slices.Min(weights) >= 0 && largest > 0) || math.IsInf(largest, 1) {
		panic(fmt.Sprintf("stats: weights %v must be finite, not negative and not all zero", weights))
	}
	var played float64
	for i, n := range games {
		w := weights[i] / largest // so that the sums can't overflow
		if n == 0 {
			unplayed += w
		} else if w > 0 {
			played += w
			strata = append(strata, stratum{i, w, float64(n)})
		}
	}
	for i := range strata {
		strata[i].weight /= played
	}
	return strata, unplayed / (played + unplayed)
}

// weightedMean divides by the weights' sum, which rounding leaves a little off
// 1, so that a clean sweep comes to exactly 1.
func weightedMean(strata []stratum, value func(stratum) float64) float64 {
	var sum, weight float64
	for _, s := range strata {
		sum += s.weight * value(s)
		weight += s.weight
	}
	return sum / weight
}

// blend gives a share of the weight to another interval.
func (i Interval) blend(other Interval, share float64) Interval {
	return Interval{i.Low + share*(other.Low-i.Low), i.High + share*(other.High-i.High)}
}

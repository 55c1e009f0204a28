package stats

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// NoGroup asks a jackknife's statistic for its value on all the data.
const NoGroup = -1

// Jackknife gives intervals for smooth figures of data that falls into two or
// more independent groups of about one size. The statistic works them all out
// with one group left out, or with NoGroup. Games that share their luck belong
// in one group, and then their pairing counts.
//
// Each figure is taken for a difference, and its P tests for 0. Games is left 0.
func Jackknife(groups int, statistic func(without int) ([]float64, error)) ([]Difference, error) {
	whole, err := statistic(NoGroup)
	if err != nil {
		return nil, err
	}
	partial := make([][]float64, len(whole))
	for group := range groups {
		figures, err := statistic(group)
		if err != nil {
			return nil, err
		}
		for i, x := range figures {
			partial[i] = append(partial[i], x)
		}
	}
	n := float64(groups)
	student := distuv.StudentsT{Sigma: 1, Nu: n - 1}
	differences := make([]Difference, len(whole))
	for i, x := range whole {
		stdErr := stat.StdDev(partial[i], nil) * (n - 1) / math.Sqrt(n)
		half := student.Quantile(1-alpha/2) * stdErr
		differences[i] = Difference{Delta: x, CI: Interval{x - half, x + half}, P: 1}
		if x != 0 {
			differences[i].P = 2 * student.CDF(-math.Abs(x)/stdErr)
		}
	}
	return differences, nil
}

// EffectivePlayers is how many players a league would seem to have if each were
// chosen in proportion to its odds of winning: the inverse of the sum of their
// squared shares. It is their number when all are equal, and nears 1 as one pulls away.
func EffectivePlayers(ratings []Estimate) float64 {
	var sum, squares float64
	for _, r := range ratings {
		odds := math.Exp(r.Value / eloPerLogit)
		sum, squares = sum+odds, squares+odds*odds
	}
	return sum * sum / squares
}

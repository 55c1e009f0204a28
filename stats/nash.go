package stats

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Nash returns the mix of players that no single player beats on average, where
// rates[i][j] is how often i beats j. The weights sum to 1.
//
// Only rates[i][j] - rates[j][i] counts, so draws are allowed for, a pair that
// never met is level, and the diagonal is ignored. If many mixes would do, Nash
// returns a central one: it uses every player that any of them uses, and copies
// of a player share their weight equally.
func Nash(rates [][]float64) ([]float64, error) {
	if err := checkSquare(rates); err != nil || len(rates) == 0 {
		return nil, err
	}
	edge := mat.NewDense(len(rates), len(rates), nil)
	for i, row := range rates {
		for j, rate := range row {
			if i == j {
				continue
			}
			if !(0 <= rate && rate <= 1) {
				return nil, fmt.Errorf("rates[%d][%d] is %v; a win rate is a fraction from 0 to 1", i, j, rate)
			}
			edge.Set(i, j, rate-rates[j][i])
		}
	}
	mix, slack, err := centralPath(edge)
	if err != nil {
		return nil, fmt.Errorf("finding the Nash mix: %w", err)
	}
	// At the path's end each player has either weight or slack. The rest is
	// the solver's dust, as are the last digits, which could tell copies apart.
	for i := range mix {
		if mix[i] < slack[i] {
			mix[i] = 0
		}
		mix[i] = math.Round(mix[i] * 1e9)
	}
	total := floats.Sum(mix)
	for i := range mix {
		mix[i] /= total
	}
	return mix, nil
}

// centralPath solves the game's linear program by an interior-point method; the
// simplex method would end on an arbitrary corner when there are ties.
//
// A player's slack is how far its edge over the mix falls short of a common
// bound. Both mix and slack stay positive while their products shrink together,
// which takes the bound to 0, the value of a symmetric game.
func centralPath(edge *mat.Dense) (mix, slack []float64, err error) {
	const maxSteps, tolerance, shrink = 200, 1e-14, 0.3
	n, _ := edge.Dims()
	mix, slack = slices.Repeat([]float64{1 / float64(n)}, n), make([]float64, n)
	for i := range slack {
		slack[i] = 2 - floats.Dot(edge.RawRowView(i), mix)
	}
	for range maxSteps {
		gap := floats.Dot(mix, slack) / float64(n)
		if gap < tolerance {
			return mix, slack, nil
		}
		dMix, dSlack, err := pathStep(edge, mix, slack, shrink*gap)
		if err != nil {
			return nil, nil, err
		}
		length := min(safeLength(mix, dMix), safeLength(slack, dSlack))
		floats.AddScaled(mix, length, dMix)
		floats.AddScaled(slack, length, dSlack)
	}
	return nil, nil, fmt.Errorf("no solution after %d steps", maxSteps)
}

// pathStep is Newton's step towards mix[i]*slack[i] = target for every i. The
// last unknown is the change in the bound; the last row keeps the mix's sum.
func pathStep(edge *mat.Dense, mix, slack []float64, target float64) (dMix, dSlack []float64, err error) {
	n := len(mix)
	system, goal := mat.NewDense(n+1, n+1, nil), mat.NewVecDense(n+1, nil)
	for i := range n {
		row := system.RawRowView(i)
		floats.ScaleTo(row[:n], -mix[i], edge.RawRowView(i))
		row[i], row[n] = slack[i], mix[i]
		system.Set(n, i, 1)
		goal.SetVec(i, target-mix[i]*slack[i])
	}
	var step mat.VecDense
	if err := step.SolveVec(system, goal); err != nil {
		// Ties make the system ill-conditioned near the end, where steps are tiny.
		if c, ok := errors.AsType[mat.Condition](err); !ok || math.IsInf(float64(c), 1) {
			return nil, nil, err
		}
	}
	dMix, dSlack = step.RawVector().Data[:n], make([]float64, n)
	for i := range dSlack {
		dSlack[i] = step.AtVec(n) - floats.Dot(edge.RawRowView(i), dMix)
	}
	return dMix, dSlack, nil
}

// safeLength is how much of a step can be taken while x stays well above 0.
func safeLength(x, step []float64) float64 {
	length := 1.0
	for i, d := range step {
		if d < 0 {
			length = min(length, -0.9*x[i]/d)
		}
	}
	return length
}

package stats

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// eloPerLogit makes a lead of 400 points mean odds of ten to one.
const eloPerLogit = 400 / math.Ln10

// Ratings fits Bradley-Terry ratings to a league in which player i beat player
// j wins[i][j] times. They are in Elo points, average 0, and have intervals for
// the distance from that average. The diagonal is ignored.
//
// Each player is also given one drawn game against a middling opponent, so
// ratings are finite even for the unbeaten and for those who never played.
func Ratings(wins [][]int) ([]Estimate, error) {
	if err := checkSquare(wins); err != nil || len(wins) == 0 {
		return nil, err
	}
	for i, row := range wins {
		for j, w := range row {
			if w < 0 && i != j {
				return nil, fmt.Errorf("wins[%d][%d] is %d; a count can't be negative", i, j, w)
			}
		}
	}
	strength, covariance, err := fitStrengths(wins)
	if err != nil {
		return nil, fmt.Errorf("fitting ratings: %w", err)
	}

	n := float64(len(wins))
	mean, meanVariance := stat.Mean(strength, nil), mat.Sum(covariance)/(n*n)
	ratings := make([]Estimate, len(wins))
	for i, s := range strength {
		withMean := floats.Sum(mat.Row(nil, i, covariance)) / n
		variance := max(covariance.At(i, i)-2*withMean+meanVariance, 0)
		value, half := eloPerLogit*(s-mean), eloPerLogit*z95*math.Sqrt(variance)
		ratings[i] = Estimate{value, Interval{value - half, value + half}}
	}
	return ratings, nil
}

// fitStrengths maximises the likelihood by Newton's method, in log odds.
func fitStrengths(wins [][]int) ([]float64, *mat.SymDense, error) {
	const maxSteps, tolerance = 500, 1e-7
	strength := make([]float64, len(wins))
	step := mat.NewVecDense(len(wins), nil)
	for range maxSteps {
		gradient, information := likelihoodSlopes(wins, strength)
		var factors mat.Cholesky
		if !factors.Factorize(information) {
			return nil, nil, errors.New("the counts are too lopsided")
		}
		if err := factors.SolveVecTo(step, gradient); err != nil {
			return nil, nil, err
		}
		reach := 2 * mat.Norm(step, math.Inf(1))
		if reach < tolerance {
			var covariance mat.SymDense
			err := factors.InverseTo(&covariance)
			return strength, &covariance, err
		}
		// Moving a gap by reach changes its curvature by at most exp(reach), so a
		// step cut this short always climbs.
		floats.AddScaled(strength, math.Log1p(reach)/reach, step.RawVector().Data)
	}
	return nil, nil, fmt.Errorf("no fit after %d steps", maxSteps)
}

// likelihoodSlopes returns the log-likelihood's gradient and negated Hessian.
func likelihoodSlopes(wins [][]int, strength []float64) (*mat.VecDense, *mat.SymDense) {
	n := len(wins)
	gradient, information := make([]float64, n), mat.NewSymDense(n, nil)
	curvature := make([]float64, n)
	for i := range n {
		p := logistic(strength[i]) // the made-up drawn game
		gradient[i] += 0.5 - p
		curvature[i] += p * (1 - p)
		for j := i + 1; j < n; j++ {
			won, lost := float64(wins[i][j]), float64(wins[j][i])
			p, q := logistic(strength[i]-strength[j]), logistic(strength[j]-strength[i])
			surprise, weight := won*q-lost*p, (won+lost)*p*q
			gradient[i] += surprise
			gradient[j] -= surprise
			curvature[i] += weight
			curvature[j] += weight
			information.SetSym(i, j, -weight)
		}
		information.SetSym(i, i, curvature[i])
	}
	return mat.NewVecDense(n, gradient), information
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func checkSquare[T int | float64](table [][]T) error {
	for i, row := range table {
		if len(row) != len(table) {
			return fmt.Errorf("row %d has %d entries; it needs one for each of the %d players", i, len(row), len(table))
		}
	}
	return nil
}

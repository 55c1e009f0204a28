// Package train learns the weights of package model from self-play.
//
// It is an actor-critic method. Both seats draw their moves from the policy.
// The evaluation, which sees both hands, learns by TD(λ), and the policy moves
// towards the choices after which the evaluation rose.
package train

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"holotable/engine"
	"holotable/internal/model"
)

// Options say what to learn from.
type Options struct {
	// Start is the weights to go on from. Nil starts afresh.
	Start *model.Weights
	Decks *Pool
	Games int
	Seed  uint64
	// Workers never change the result. More than 8 are no use.
	Workers int
	// Progress, if it is not nil, is told the number of games played so far.
	Progress func(games int)
}

// One step of learning adds up some shares of games, always in the same order.
const (
	sharesPerStep = 8
	gamesPerShare = 6
	gamesPerStep  = sharesPerStep * gamesPerShare
)

// The first step's size, which falls in a straight line to 0.
const (
	freshRate     = 0.007
	continuedRate = 0.0015
)

// Run learns, and returns the weights and the games played, which are
// Options.Games rounded up to a whole step. If the context ends first, it
// returns what it has learned so far, with the context's error.
func Run(ctx context.Context, o Options) (*model.Weights, int, error) {
	weights, rate := model.Untrained(o.Seed), freshRate
	if o.Start != nil {
		*weights, rate = *o.Start, continuedRate
	}
	learners := make([]learner, sharesPerStep)
	optimiser := new(adam)
	steps := (o.Games + gamesPerStep - 1) / gamesPerStep
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return weights, step * gamesPerStep, err
		}
		var group errgroup.Group
		group.SetLimit(max(o.Workers, 1))
		for i := range learners {
			group.Go(func() error {
				return learners[i].learn(weights, o.Decks, engine.Random(engine.GameSeed(o.Seed, step*sharesPerStep+i)))
			})
		}
		if err := group.Wait(); err != nil {
			return nil, 0, err
		}
		gradient := &learners[0].gradient
		for i := 1; i < len(learners); i++ {
			for r := range gradient {
				gradient[r].Add(&learners[i].gradient[r], 1)
			}
		}
		optimiser.climb(weights, gradient, float32(rate*float64(steps-step)/float64(steps)))
		if o.Progress != nil {
			o.Progress((step + 1) * gamesPerStep)
		}
	}
	return weights, steps * gamesPerStep, nil
}

// adam is the optimiser of Kingma and Ba.
type adam struct {
	mean, square model.Weights
	// How far each running mean has come from its start at 0.
	meanFilled, squareFilled float32
}

const (
	meanMemory   = 0.9
	squareMemory = 0.995
	// faint keeps a weight that is seldom used from leaping when it is.
	faint = 0.01
)

func (a *adam) climb(weights, gradient *model.Weights, rate float32) {
	a.meanFilled = float32(meanMemory*a.meanFilled) + (1 - meanMemory)
	a.squareFilled = float32(squareMemory*a.squareFilled) + (1 - squareMemory)
	rate *= root(a.squareFilled) / a.meanFilled
	for r := range weights {
		for i, slope := range &gradient[r] {
			// The tiny terms keep unused weights' means from becoming denormal, which is slow.
			mean := float32(meanMemory*a.mean[r][i]) + float32((1-meanMemory)*slope) + 1e-20
			square := float32(squareMemory*a.square[r][i]) + float32((1-squareMemory)*slope*slope) + 1e-20
			a.mean[r][i], a.square[r][i] = mean, square
			weights[r][i] += rate * mean / (root(square) + faint)
		}
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

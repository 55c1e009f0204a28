// Package mcts is information-set Monte Carlo tree search.
//
// Each iteration samples a game that fits what the searching seat knows, and
// walks one tree through it. An edge is known by its move's key, so the tree
// holds across samples, and it counts how often it was on offer.
//
// Random rollouts would value the wrong race, since random games nearly always
// end with an empty deck. The heuristic gives the priors and plays the rollouts.
package mcts

import (
	"holotable/agents"
	"holotable/engine"
)

// DefaultIterations is the budget of the agent "mcts", for each decision.
const DefaultIterations = 200

// Agent searches a fixed number of iterations for each move. It allocates
// nothing once its tree has grown to its working size.
type Agent struct {
	iterations int
	searched   int64
	random     engine.Random
	guide      agents.Heuristic
	tree       tree
	game       engine.State
	path       []step
	ratings    []engine.Worth
}

// A step is an edge that an iteration took, and who took it.
type step struct {
	edge  edgeID
	mover engine.Seat
}

// New makes an agent with a budget of iterations for each decision.
func New(iterations int) *Agent { return &Agent{iterations: max(iterations, 1)} }

// Iterations is how many the agent has run in all.
func (a *Agent) Iterations() int64 { return a.searched }

// Start seeds the agent's samples.
func (a *Agent) Start(seed uint64) { a.random = engine.Random(seed) }

// Choose searches, and picks the move that was tried most.
func (a *Agent) Choose(v engine.View) engine.Move {
	a.tree.reset()
	base := a.random.Uint64()
	for range a.iterations {
		a.iterate(v, base)
	}
	return v.Move(a.tree.mostVisited(v))
}

func (a *Agent) iterate(root engine.View, base uint64) {
	a.searched++
	// 1. Choose at the root. The nth visit to each move meets the same sample,
	// so that the moves are compared on equal luck.
	a.ratings = a.guide.Rate(root, a.ratings[:0])
	i, edge := a.tree.choose(rootID, root, a.ratings)
	luck := engine.Random(engine.GameSeed(base, int(a.tree.edges[edge].visits)))
	game := &a.game
	root.Sample(game, &luck)
	a.path = append(a.path[:0], step{edge, root.Seat()})
	game.ApplyAt(i)

	// 2. Descend until a move is new to the tree.
	for !game.Over() && a.tree.edges[edge].visits > 0 {
		mover := game.Decision().Seat
		v := game.View(mover)
		a.ratings = a.guide.Rate(v, a.ratings[:0])
		i, edge = a.tree.choose(edge, v, a.ratings)
		a.path = append(a.path, step{edge, mover})
		game.ApplyAt(i)
	}

	// 3. Play the game out.
	for !game.Over() {
		game.Apply(a.guide.Choose(game.View(game.Decision().Seat)))
	}

	// 4. Credit each edge with how the game went for its mover.
	winners := game.Outcome().Winners
	for _, s := range a.path {
		var reward float32
		if winners.Has(s.mover) {
			reward = 1
		}
		a.tree.credit(s.edge, reward)
	}
}

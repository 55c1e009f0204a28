// Package mcts is information-set Monte Carlo tree search.
//
// Each iteration samples a game that fits what the searching seat knows, and
// walks one tree through it. An edge is known by its move's key, so the tree
// holds across samples, and it counts how often it was on offer. A node is
// known by the moves that led to it and by what was rolled and drawn on the way.
//
// Random rollouts would value the wrong race, since random games nearly always
// end with an empty deck. The learned policy gives the priors, and the learned
// evaluation takes the place of rollouts. See docs/agents.md.
package mcts

import (
	"holotable/agents"
	"holotable/engine"
	"holotable/internal/rut"
)

// DefaultIterations is the budget of the agent "mcts", for each decision.
const DefaultIterations = 250

// Agent searches up to a fixed number of iterations for each move. It allocates
// nothing once its tree has grown to its working size.
type Agent struct {
	iterations int
	searched   int64
	random     engine.Random
	guide      *agents.Learned
	tree       tree
	game       engine.State
	path       []step
	chosen     edgeID // at the last decision
	guard      rut.Guard
}

// A step is an edge that an iteration took, and who took it.
type step struct {
	edge  edgeID
	mover engine.Seat
}

// New makes an agent with a budget of iterations for each decision.
func New(iterations int) *Agent { return NewWithWeights(iterations, nil) }

// NewWithWeights is New for weights other than the built-in ones.
func NewWithWeights(iterations int, weights *agents.Weights) *Agent {
	guide := agents.NewLearned(weights)
	return &Agent{iterations: max(iterations, 1), guide: guide, tree: newTree(guide, iterations)}
}

// Iterations is how many the agent has run in all.
func (a *Agent) Iterations() int64 { return a.searched }

// Start seeds the agent's samples.
func (a *Agent) Start(seed uint64) {
	a.random, a.chosen = engine.Random(seed), 0
	a.guard.Reset()
}

// Choose searches, and picks the move that was tried most. Within an action it
// goes on with the tree of its last choice, whose visits count towards the
// budget. It stops early once another move is unlikely to catch up.
func (a *Agent) Choose(v engine.View) engine.Move {
	if v.Decision().Topic <= engine.ExtraAction || !a.tree.advance(a.chosen, observe(v), v) {
		a.tree.reset(v)
	}
	base := a.random.Uint64()
	for left := a.iterations - a.tree.rootVisits(); ; left-- {
		if best, lead := a.tree.leader(); left <= 0 || 5*lead > 2*left {
			best = a.guard.Check(v, best)
			a.chosen = a.tree.root[best]
			return v.Move(best)
		}
		a.iterate(v, base)
	}
}

// longestPath is more decisions than an iteration takes, unless it is going in circles.
const longestPath = 200

func (a *Agent) iterate(root engine.View, base uint64) {
	a.searched++
	// 1. Choose at the root. The nth visit to each move meets the same sample,
	// so that the moves are compared on equal luck.
	i, edge := a.tree.choose(a.tree.root)
	luck := engine.Random(engine.GameSeed(base, int(a.tree.edges[edge].visits)))
	game := &a.game
	root.Sample(game, &luck)
	a.path = append(a.path[:0], step{edge, root.Seat()})
	game.ApplyAt(i)

	// 2. Descend to an action that is new to the tree. The evaluation cannot
	// see what an unfinished action has yet to do, so it stops nowhere else.
	for !game.Over() && len(a.path) < longestPath {
		d := game.Decision()
		node, isNew := a.tree.node(edge, observe(game.View(root.Seat())))
		if isNew && d.Topic <= engine.ExtraAction {
			break
		}
		i, edge = a.tree.choose(a.tree.offers(node, game.View(d.Seat)))
		a.path = append(a.path, step{edge, d.Seat})
		game.ApplyAt(i)
	}

	// 3. Credit each edge with how the game stands for its mover.
	chances := a.evaluate()
	for _, s := range a.path {
		a.tree.credit(s.edge, chances[s.mover])
	}
}

// evaluate is each seat's chance of winning the sample. It may look at every
// hand, since those that the searcher cannot see were made up.
func (a *Agent) evaluate() (chances [engine.MaxSeats]float32) {
	v := a.game.Spectate()
	switch first := v.Playing().First(); {
	case a.game.Over():
		for p := range a.game.Outcome().Winners.All {
			chances[p] = 1
		}
	case v.Playing().Len() == 2:
		chances[first] = float32(a.guide.WinChance(v, first))
		chances[v.Opponents(first).First()] = 1 - chances[first]
	default:
		for p := range v.Playing().All {
			chances[p] = float32(a.guide.WinChance(v, p))
		}
	}
	return chances
}

// observe hashes what chance has shown a seat: the symbols and values in each
// pool, whichever dice they are on, and the cards that it knows to be in each hand.
func observe(v engine.View) (hash uint64) {
	for p := range v.Playing().All {
		for d := range v.Pool(p).All {
			face := v.Face(d)
			hash += scramble(uint64(p)<<40 | uint64(face.Symbol)<<32 | uint64(uint8(face.Value))<<24 | uint64(uint8(face.Cost))<<16 | uint64(face.Marks)<<8)
		}
		for c := range v.Cards(p, engine.Hand).All {
			hash += scramble(uint64(c))
		}
	}
	return hash
}

func scramble(x uint64) uint64 {
	random := engine.Random(x)
	return random.Uint64()
}

package mcts

import (
	"math"
	"slices"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/model"
)

type (
	nodeID int32
	edgeID int32 // 0 is none
)

// An edge is one player's move from a node. A node's edges are a linked list.
type edge struct {
	key     engine.MoveKey
	next    edgeID
	visits  int32
	offered int32 // how many visits to its node had it on offer
	reward  float32
	prior   float32 // relative to its siblings'
	mover   engine.Seat
}

// A tree keeps its nodes and edges in slices, which each search uses again.
type tree struct {
	guide  *agents.Learned
	nodes  []edgeID          // the first edge of each
	byPath map[uint64]nodeID // by the edge before and what was seen since
	edges  []edge
	root   []edgeID // in the order of the moves

	offered []edgeID
	scores  []float32
}

func newTree(guide *agents.Learned, iterations int) tree {
	// An iteration adds one node for an action, and a few for the choices within one.
	nodes := 4*min(max(iterations, 1), 10_000) + 64
	return tree{guide: guide, nodes: make([]edgeID, 0, nodes), byPath: make(map[uint64]nodeID, nodes), edges: make([]edge, 0, 4*nodes)}
}

func (t *tree) reset(v engine.View) {
	clear(t.byPath)
	t.nodes, t.edges = append(t.nodes[:0], 0), append(t.edges[:0], edge{})
	t.root = append(t.root[:0], t.offers(0, v)...)
}

// advance moves the root to the node after an edge. It fails, and the tree must
// be reset, unless every visit to that node had just the view's moves on offer.
func (t *tree) advance(after edgeID, observed uint64, v engine.View) bool {
	if after == 0 {
		return false
	}
	node, isNew := t.node(after, observed)
	if isNew {
		return false
	}
	t.root = append(t.root[:0], t.offers(node, v)...)
	visits := t.rootVisits()
	return !slices.ContainsFunc(t.root, func(id edgeID) bool { return int(t.edges[id].offered) != visits })
}

func (t *tree) rootVisits() (total int) {
	for _, id := range t.root {
		total += int(t.edges[id].visits)
	}
	return total
}

// node finds or makes the node that follows an edge, given what was observed.
func (t *tree) node(after edgeID, observed uint64) (id nodeID, isNew bool) {
	path := observed ^ scramble(^uint64(after))
	id, known := t.byPath[path]
	if !known {
		id = nodeID(len(t.nodes))
		t.nodes, t.byPath[path] = append(t.nodes, 0), id
	}
	return id, !known
}

// offers is a node's edge for each move on offer. The policy is asked only
// when one of them is new, as it is when a sample deals the mover another hand.
func (t *tree) offers(node nodeID, v engine.View) []edgeID {
	t.offered = t.offered[:0]
	mover, known := v.Seat(), edgeID(len(t.edges))
	for i := range v.MoveCount() {
		key, id := v.Key(v.Move(i)), t.nodes[node]
		for id != 0 && (t.edges[id].key != key || t.edges[id].mover != mover) {
			id = t.edges[id].next
		}
		if id == 0 {
			id = edgeID(len(t.edges))
			t.edges = append(t.edges, edge{key: key, mover: mover, next: t.nodes[node]})
			t.nodes[node] = id
		}
		t.offered = append(t.offered, id)
	}
	if known < edgeID(len(t.edges)) {
		t.setPriors(v, node == 0)
	}
	return t.offered
}

const (
	exploration = 0.12
	temperature = 2    // flattens the policy
	leastPrior  = 0.01 // so that no move is ruled out
	// The policy knows less of what a card will do than a try shows, so at the root each is worth one.
	cardPrior = 0.05
)

func (t *tree) setPriors(v engine.View, isRoot bool) {
	t.scores = t.guide.Rate(v, t.scores[:0])
	top := t.scores[0]
	for _, score := range t.scores {
		top = max(top, score)
	}
	for i, id := range t.offered {
		t.edges[id].prior = model.Exp((t.scores[i]-top)/temperature) + leastPrior
		if isRoot && v.Move(i).Kind == engine.Play {
			t.edges[id].prior += cardPrior
		}
	}
}

// choose picks among the edges on offer by PUCT, with each one's own count of
// offers in place of the node's visits. Every product is rounded before it is
// added, so that no processor fuses the two and picks another move.
func (t *tree) choose(offers []edgeID) (int, edgeID) {
	var priors, reward float32
	var visits int32
	for _, id := range offers {
		e := &t.edges[id]
		priors, reward, visits = priors+e.prior, reward+e.reward, visits+e.visits
	}
	// A move starts with one imagined visit at its siblings' mean.
	mean, urge := reward/float32(max(visits, 1)), exploration/priors
	best, bestScore := 0, float32(-1)
	for i, id := range offers {
		e := &t.edges[id]
		e.offered++
		bonus := float32(urge * e.prior * float32(math.Sqrt(float64(e.offered))))
		if score := (e.reward + mean + bonus) / float32(e.visits+1); score > bestScore {
			best, bestScore = i, score
		}
	}
	return best, offers[best]
}

func (t *tree) credit(id edgeID, reward float32) {
	t.edges[id].visits++
	t.edges[id].reward += reward
}

// leader is the index of the root's move that was tried most, and of equals the
// best, with its lead in visits over the next.
func (t *tree) leader() (best, lead int) {
	first, second := &t.edges[t.root[0]], int32(0)
	for i, id := range t.root {
		switch e := &t.edges[id]; {
		case e == first:
		case e.visits > first.visits || e.visits == first.visits && e.reward > first.reward:
			best, first, second = i, e, first.visits
		default:
			second = max(second, e.visits)
		}
	}
	return best, int(first.visits - second)
}

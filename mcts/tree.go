package mcts

import (
	"math"

	"holotable/engine"
)

type edgeID int32

const rootID edgeID = 0

// An edge is a move, and the node that it leads to. A node's edges are a linked list.
type edge struct {
	key         engine.MoveKey
	first, next edgeID
	visits      int32
	offered     int32 // how many visits to its parent had it on offer
	reward      float32
	mover       engine.Seat
}

// A tree keeps its edges in one slice, which each search uses again.
type tree struct {
	edges   []edge
	offered []edgeID
	weights []float32
}

func (t *tree) reset() { t.edges = append(t.edges[:0], edge{}) }

func (t *tree) child(parent edgeID, key engine.MoveKey, mover engine.Seat) edgeID {
	for id := t.edges[parent].first; id != rootID; id = t.edges[id].next {
		if e := &t.edges[id]; e.key == key && e.mover == mover {
			return id
		}
	}
	id := edgeID(len(t.edges))
	t.edges = append(t.edges, edge{key: key, mover: mover, next: t.edges[parent].first})
	t.edges[parent].first = id
	return id
}

const (
	exploration = 1.2
	temperature = 90 // the difference in rating that makes a prior e times as large
)

// choose picks among the moves on offer by PUCT, with each move's own count of
// offers in place of the parent's visits. Every product is rounded before it is
// added, so that no processor fuses the two and picks another move.
func (t *tree) choose(parent edgeID, v engine.View, ratings []engine.Worth) (int, edgeID) {
	top := ratings[0]
	for _, rating := range ratings {
		top = max(top, rating)
	}
	t.offered, t.weights = t.offered[:0], t.weights[:0]
	var total, reward float32
	visits := int32(1)
	for i, rating := range ratings {
		id := t.child(parent, v.Key(v.Move(i)), v.Seat())
		weight := falloff(float32(top-rating) / temperature)
		t.offered, t.weights = append(t.offered, id), append(t.weights, weight)
		total, reward, visits = total+weight, reward+t.edges[id].reward, visits+t.edges[id].visits
	}
	// A move starts with one imagined visit at its siblings' mean.
	mean := (reward + 0.5) / float32(visits)
	best, bestScore := 0, float32(-1)
	for i, id := range t.offered {
		e := &t.edges[id]
		e.offered++
		urge := float32(exploration * t.weights[i] / total * float32(math.Sqrt(float64(e.offered))))
		if score := (e.reward + mean + urge) / float32(e.visits+1); score > bestScore {
			best, bestScore = i, score
		}
	}
	return best, t.offered[best]
}

// falloff is close to exp(-x) for small x, and has a heavier tail, so that no
// move is ruled out. Unlike math.Exp, it is the same on every processor.
func falloff(x float32) float32 {
	y := 1 + x/2
	return 1 / float32(y*y)
}

func (t *tree) credit(id edgeID, reward float32) {
	t.edges[id].visits++
	t.edges[id].reward += reward
}

// mostVisited is the index of the root's move that was tried most, and of equals the best.
func (t *tree) mostVisited(v engine.View) (best int) {
	var leader edge
	for i := range v.MoveCount() {
		e := t.edges[t.child(rootID, v.Key(v.Move(i)), v.Seat())]
		if e.visits > leader.visits || e.visits == leader.visits && e.reward > leader.reward {
			best, leader = i, e
		}
	}
	return best
}

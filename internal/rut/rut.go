// Package rut gets an agent out of a loop that some cards allow. An agent that
// likes the first turn of such a loop likes every turn, and the engine would
// abort the game.
package rut

import "holotable/engine"

const (
	// patience is more decisions than any round takes, unless it is going in circles.
	patience = 600
	// repeats is how often a card may get the same answer between two of an agent's
	// actions. A loop within an ability can nest, and outgrows the engine long before patience ends.
	repeats = 10
)

// IsEndless reports whether a round has gone on far too long.
func IsEndless(v engine.View) bool { return v.DecisionsThisRound() >= patience }

// WayOut is the place of a move that stops, or else of each move in turn.
func WayOut(v engine.View) int {
	for i := range v.MoveCount() {
		if kind := v.Move(i).Kind; kind == engine.Pass || kind == engine.Done || kind == engine.No {
			return i
		}
	}
	return int(engine.GameSeed(0, v.DecisionsThisRound()) % uint64(v.MoveCount()))
}

// A Guard remembers an agent's answers to abilities since its last action. The zero value is ready.
type Guard struct {
	count   int
	answers [16]answer
}

type answer struct {
	source       engine.Card
	move         engine.Move
	round, times uint8
}

// Reset forgets the answers. It is for the start of a game, and for each action.
func (g *Guard) Reset() { g.count = 0 }

// Check is the place of the move to make, given that of the one which the agent wants.
func (g *Guard) Check(v engine.View, wanted int) int {
	switch d := v.Decision(); {
	case IsEndless(v):
		return WayOut(v)
	case d.Topic <= engine.ExtraAction:
		g.Reset()
	case d.Topic == engine.Ability && g.isWorn(answer{source: d.Source, move: v.Move(wanted), round: uint8(v.Round())}):
		return WayOut(v)
	}
	return wanted
}

// isWorn counts an answer, and reports whether it has been given too often.
func (g *Guard) isWorn(a answer) bool {
	for i := range min(g.count, len(g.answers)) {
		if old := &g.answers[i]; old.source == a.source && old.move == a.move && old.round == a.round {
			old.times = min(old.times+1, repeats)
			return old.times == repeats
		}
	}
	g.answers[g.count%len(g.answers)] = a
	g.count++
	return false
}

package agents

import "holotable/engine"

// patience is more decisions than any round takes, unless it is going in circles.
const patience = 600

// Relent breaks a loop. Some cards can be played over and over, and an agent
// that likes the first turn of such a loop likes every turn. Once a round has
// gone on far too long, it gives a move that stops, or else each move in turn.
func Relent(v engine.View) (m engine.Move, ok bool) {
	n := v.DecisionsThisRound()
	if n < patience {
		return m, false
	}
	for i := range v.MoveCount() {
		if m = v.Move(i); m.Kind == engine.Pass || m.Kind == engine.Done || m.Kind == engine.No {
			return m, true
		}
	}
	return v.Move(n / 2 % v.MoveCount()), true
}

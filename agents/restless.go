package agents

import (
	"holotable/engine"
	"holotable/internal/rut"
)

// Relent breaks a loop. Some cards can be played over and over, and an agent
// that likes the first turn of such a loop likes every turn. Once a round has
// gone on far too long, it gives a move that stops, or else each move in turn.
func Relent(v engine.View) (m engine.Move, ok bool) {
	if !rut.IsEndless(v) {
		return m, false
	}
	return v.Move(rut.WayOut(v)), true
}

package engine

import (
	"cmp"

	"holotable/internal/ir"
)

// A gate is an ability's subject and condition, with the parts taken out that an
// event answers by itself. Most events that are turned away then cost no scope.
type gate struct {
	with, without ir.Circumstances
	byYou         bool
	byOpponent    bool
	subject, rest *ir.Expr // what is left to ask, if anything
}

func newGate(a *ir.Ability) gate {
	g := gate{subject: a.Subject}
	if a.Subject != nil && (a.Subject.Op == ir.Self || a.Subject.Op == ir.ThatDie && a.Kind != ir.Ongoing) {
		g.subject = nil
	}
	g.rest = g.take(a.If)
	return g
}

// take takes what it can out of a condition, and returns the rest.
func (g *gate) take(e *ir.Expr) *ir.Expr {
	switch {
	case e == nil:
	case e.Op == ir.And:
		a, b := g.take(e.A), g.take(e.B)
		if a == nil || b == nil {
			return cmp.Or(a, b)
		}
		return &ir.Expr{Op: ir.And, Type: e.Type, A: a, B: b}
	case e.Op == ir.ThatCircumstance:
		g.with |= ir.Circumstances(e.Bits)
	case e.Op == ir.Not && e.A.Op == ir.ThatCircumstance:
		g.without |= ir.Circumstances(e.A.Bits)
	case (e.Op == ir.Common || e.Op == ir.Equal) && e.A.Op == ir.ThatActor && e.B.Op == ir.You:
		g.byYou = true
	case e.Op == ir.Common && e.A.Op == ir.ThatActor && e.B.Op == ir.Opponents:
		g.byOpponent = true
	default:
		return e
	}
	return nil
}

// isAll reports whether an event that is admitted has nothing more to meet.
func (g *gate) isAll() bool { return g.subject == nil && g.rest == nil }

func (s *State) admits(g *gate, ev *Event, you Seat) bool {
	return ev.Details&(g.with|g.without) == g.with && (!g.byYou || ev.Actor == you) && (!g.byOpponent || s.opponents(you).Has(ev.Actor))
}

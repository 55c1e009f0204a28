package model

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// A yield is a rough reading of what a card's abilities bring while it is in
// play, on the scale of point. It looks at the script alone, not at the game.
type yield struct {
	byRole   [roleCount]int32 // each round
	perRound int32            // their sum, less what using them costs
	onDemand int32            // the part of that which exhausts the card
	reserve  int32            // once, as the card is used up or leaves play
	arrival  int32            // at once, so the position shows it after the card is played
}

func yieldOf(card *engine.Definition) (y yield) {
	for _, a := range card.Abilities {
		switch {
		case a.Lasting || a.Zone != ir.InPlay && a.Zone != ir.Anywhere:
		case a.Kind == ir.Ongoing:
			y.addModifier(card, a)
		case a.Kind >= ir.Action && a.Kind <= ir.After && a.Users == nil:
			y.addScript(card, a)
		}
	}
	return y
}

func (y *yield) add(r role, worth int32) {
	y.byRole[r] += max(worth, 0)
	y.perRound += worth
}

func (y *yield) addModifier(card *engine.Definition, a *ir.Ability) {
	n := amountOf(a.Amount)
	switch a.Rule {
	case ir.Health:
		y.arrival += n * perValue[ir.Shield]
	case ir.Elite:
		y.arrival += 4 * point
	case ir.Income:
		y.add(earns, n*perValue[ir.Resource])
	case ir.Cost, ir.DieCost:
		y.add(earns, n*perValue[ir.Resource]/2)
	case ir.Value:
		y.add(hurts, n*point/2)
	case ir.HandSize:
		y.add(draws, n*point/3)
	case ir.CanBeActivated, ir.CanBeDamaged, ir.CanBeAssigned:
		// These only make way for another ability.
	default:
		if a.Rule >= ir.CannotBePlayed || card.Type == ir.Downgrade {
			y.add(protects, point/4)
		} else {
			y.add(fixes, point/8)
		}
	}
}

// certain is the whole, in the percentages that say how often something happens.
const certain = 100

func (y *yield) addScript(card *engine.Definition, a *ir.Ability) {
	s := script{card: card, ability: a}
	s.read()
	onSelf := a.Subject != nil && (a.Subject.Op == ir.Self || a.Subject.Op == ir.Host)
	often := frequency(a, onSelf)
	switch {
	case onSelf && a.Subject.Op == ir.Self && a.On&(ir.Played.Set()|ir.Entered.Set()) != 0:
		y.arrival += s.total
	case onSelf && a.On&^(ir.Defeated.Set()|ir.Left.Set()|ir.Discarded.Set()) == 0:
		y.reserve += s.total / 2
	case s.usesUp:
		y.reserve += s.total * min(2*often, certain) / certain
	default:
		for r, worth := range s.byRole {
			y.add(role(r), worth*often/certain)
		}
		y.onDemand += s.total * often / certain * flag(s.exhausts || onSelf && a.Subject.Op == ir.Self && a.On.Has(ir.Activated))
	}
}

// frequency is how often an ability is used in a round, in percent.
func frequency(a *ir.Ability, onSelf bool) int32 {
	often := int32(35)
	switch {
	case a.Kind <= ir.PowerAction:
		often = 80
	case a.On&(ir.Setup.Set()|ir.RollOffBegins.Set()|ir.StartingHand.Set()|ir.WonRollOff.Set()) != 0:
		return 0
	case a.On >= ir.RoundBegins.Set(), a.On.Has(ir.Activated) && onSelf:
		often = certain
	case a.On&(ir.Activated.Set()|ir.Dealt.Set()|ir.Damaged.Set()|ir.Resolved.Set()|ir.Rolled.Set()|ir.Played.Set()) != 0:
		often = 70
	}
	if a.If.Any(isDemanding) || a.Subject.Any(isDemanding) {
		often /= 2
	}
	return often
}

// isDemanding reports whether a test is of a sort that usually fails.
func isDemanding(e *ir.Expr) bool {
	switch e.Op {
	case ir.Less, ir.AtMost, ir.Equal, ir.Titled, ir.TitleHas, ir.ThatCircumstance, ir.Tracked:
		return true
	}
	return false
}

// amountOf is the size of a constant, up to 4. What depends on the game counts as 2, and no amount as 1.
func amountOf(e *ir.Expr) int32 {
	switch {
	case e == nil:
		return 1
	case e.Op == ir.Subtract && e.A.Op == ir.Const && e.A.Bits == 0:
		return amountOf(e.B)
	case e.Op != ir.Const:
		return 2
	}
	n := int32(int8(e.Bits))
	return min(max(n, -n), 4)
}

// A script adds up one use of an ability.
type script struct {
	card    *engine.Definition
	ability *ir.Ability

	byRole           [roleCount]int32
	total            int32
	usesUp, exhausts bool // its own card
}

func (s *script) read() {
	code := s.ability.Code
	for pc, in := range code {
		target, count := s.targetOf(pc)
		if isSelf(target) && in.Verb != ir.MoveTokens {
			s.usesUp = s.usesUp || in.Verb == ir.DiscardCards || in.Verb == ir.SetCardsAside
			s.exhausts = s.exhausts || in.Verb == ir.Exhaust
			continue
		}
		r, worth := s.worthOf(in, s.isOwn(target))
		worth = worth * count * s.chanceOf(pc) / certain
		s.byRole[r] += worth
		s.total += worth
	}
}

// isSelf reports whether a target is the card itself, perhaps filtered.
func isSelf(e *ir.Expr) bool {
	return e != nil && (e.Op == ir.Self || (e.Op == ir.Having || e.Op == ir.Sieve || e.Op == ir.Where) && isSelf(e.A))
}

func isCostTest(e *ir.Expr) bool { return e.Op == ir.Can || e.Op == ir.CanFully }

// targetOf is what an instruction acts on or chooses from, and how many it takes.
func (s *script) targetOf(pc int) (target *ir.Expr, count int32) {
	code := s.ability.Code
	if target = code[pc].Target; target != nil && target.Op == ir.Var {
		for _, in := range code[:pc] {
			if in.Verb == ir.Select && in.Var == target.Slot {
				return in.Target, min(amountOf(in.Most), 2)
			}
		}
	}
	return target, 1
}

// chanceOf is how likely an instruction is to run, given the tests and options before it.
func (s *script) chanceOf(pc int) int32 {
	chance := int32(certain)
	for _, in := range s.ability.Code[:pc] {
		switch {
		case in.Verb == ir.JumpUnless && pc < in.Jump && !in.Target.Any(isCostTest):
			chance /= 2
		case in.Verb == ir.Either:
			chance /= int32(max(len(in.Branches), 1))
		}
	}
	return chance
}

// isOwn reports whether a target can only be on the side of the card's controller.
func (s *script) isOwn(target *ir.Expr) bool {
	return target.Any(func(e *ir.Expr) bool { return e.Op == ir.You || e.Op == ir.Host && s.card.Type != ir.Downgrade })
}

// worthOf is what an instruction brings for each target. It is negative for a cost.
func (s *script) worthOf(in *ir.Instr, own bool) (role, int32) {
	n, harmful := amountOf(in.Amount), 1-2*flag(own)
	switch in.Verb {
	case ir.Deal, ir.DealIndirect, ir.Split, ir.PlaceTokens, ir.MoveTokens:
		switch in.Token {
		case ir.ShieldToken:
			return protects, n * perValue[ir.Shield]
		case ir.DamageToken:
			return hurts, harmful * n * point
		}
	case ir.Increase:
		return hurts, n * point
	case ir.Heal, ir.GiveShields, ir.Block, ir.Redirect:
		return protects, n * perValue[ir.Shield]
	case ir.Cancel:
		return protects, point
	case ir.Decrease:
		if !s.ability.On.Has(ir.Played) {
			return protects, n * perValue[ir.Shield]
		}
		fallthrough
	case ir.Gain, ir.Take, ir.Lose, ir.Play, ir.PutIntoPlay:
		return earns, n * perValue[ir.Resource]
	case ir.Spend:
		return earns, (2*flag(in.Actor != nil) - 1) * n * perValue[ir.Resource]
	case ir.RemoveDice:
		return removes, harmful * point
	case ir.Turn:
		return fixes, perValue[ir.Focus]
	case ir.RerollDice:
		return fixes, perValue[ir.Reroll]
	case ir.Draw, ir.ReturnToHand:
		return draws, n * point / 3
	case ir.DiscardCards:
		if own {
			return draws, -point / 4
		}
		return mills, perValue[ir.Discard]
	case ir.Ready, ir.Roll, ir.Lend, ir.ResolveSide, ir.Keep, ir.UseSpecial:
		return hastens, point
	case ir.Resolve, ir.Activate, ir.GainActions, ir.Last:
		return hastens, point / 3
	}
	return hastens, 0
}

package engine

import (
	"slices"

	"holotable/internal/ir"
)

// isVolatile reports whether a characteristic can change while the same cards
// stay in play, and so must be worked out again after every step.
func isVolatile(a *ir.Ability) bool {
	return a.Kind == ir.Ongoing && ir.Characteristics.Has(a.Rule) && (a.Subject.Any(changes) || a.If.Any(changes) || a.Amount.Any(changes))
}

// isSweeping reports whether a characteristic does more than give its own card
// or its host a fixed change.
func isSweeping(a *ir.Ability) bool {
	return ir.Characteristics.Has(a.Rule) && (a.Subject.Op != ir.Self && a.Subject.Op != ir.Host || a.If != nil || a.Amount != nil && a.Amount.Op != ir.Const)
}

// changes reports whether one word's meaning can change while the same cards stay in play.
func changes(e *ir.Expr) bool {
	switch e.Op {
	case ir.Tracked, ir.Times, ir.Sum, ir.Doers, ir.Active, ir.InActionPhase, ir.DiceInPools, ir.Round, ir.Showing, ir.WithTag:
		return true
	case ir.Get, ir.Having:
		return !slices.Contains(steadyProperties, e.Property)
	}
	return false
}

// changesFreely is changes, even while those cards keep their tokens.
func changesFreely(e *ir.Expr) bool {
	return changes(e) && (e.Op != ir.Get || e.Property < ir.CardHealth || e.Property > ir.CardCharm)
}

var steadyProperties = []ir.Property{
	ir.CardCost, ir.CardPoints, ir.CardElite, ir.CardInPlay, ir.CardColor, ir.CardSubtypes, ir.CardTitle,
	ir.CardOwner, ir.CardController, ir.CardHost, ir.CardUpgrades, ir.CardDowngrades, ir.CardLoadout, ir.CardDice,
	ir.PlayerCards, ir.PlayerCharacters, ir.PlayerSupports, ir.PlayerUpgrades, ir.PlayerAffiliation,
}

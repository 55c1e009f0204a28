package script

import (
	"maps"
	"slices"
	"sync"

	"holotable/internal/ir"
)

// nouns are the words that stand for something by themselves.
var nouns = func() map[string]ir.Expr {
	everyone := &ir.Expr{Op: ir.Everyone, Type: ir.Players}
	symbols := func(set ir.SymbolSet) ir.Expr { return ir.Expr{Type: ir.Symbols, Bits: uint64(set)} }
	circumstance := func(c ir.Circumstances) ir.Expr {
		return ir.Expr{Op: ir.ThatCircumstance, Type: ir.Number, Bits: uint64(c)}
	}
	from := func(z ir.Zone) ir.Expr { return ir.Expr{Op: ir.ThatZone, Type: ir.Number, Bits: uint64(z)} }
	action := func(a ir.ActionKind) ir.Expr { return ir.Expr{Type: ir.Actions, Bits: 1 << a} }
	words := map[string]ir.Expr{
		"self":            {Op: ir.Self, Type: ir.Cards},
		"host":            {Op: ir.Host, Type: ir.Cards},
		"die":             {Op: ir.ThisDie, Type: ir.Dice},
		"you":             {Op: ir.You, Type: ir.Players},
		"opponent":        {Op: ir.Opponent, Type: ir.Players},
		"opponents":       {Op: ir.Opponents, Type: ir.Players},
		"allies":          {Op: ir.Allies, Type: ir.Players},
		"active":          {Op: ir.Active, Type: ir.Players},
		"players":         *everyone,
		"cards":           {Op: ir.CardsInPlay, Type: ir.Cards},
		"characters":      {Op: ir.Get, Type: ir.Cards, Property: ir.PlayerCharacters, A: everyone},
		"supports":        {Op: ir.Get, Type: ir.Cards, Property: ir.PlayerSupports, A: everyone},
		"upgrades":        {Op: ir.Get, Type: ir.Cards, Property: ir.PlayerUpgrades, A: everyone},
		"dice":            {Op: ir.DiceInPools, Type: ir.Dice},
		"spot":            {Op: ir.Spottable, Type: ir.Cards},
		"battlefield":     {Op: ir.TheBattlefield, Type: ir.Cards},
		"round":           {Op: ir.Round, Type: ir.Number},
		"aimed":           {Op: ir.Aimed, Type: ir.Cards},
		"aimed-player":    {Op: ir.AimedPlayer, Type: ir.Players},
		"total":           {Op: ir.Total, Type: ir.Number},
		"in-action-phase": {Op: ir.InActionPhase, Type: ir.Number},
		"shield-blocked":  {Op: ir.Absorbed, Type: ir.Number},
		"blocked":         {Op: ir.Blocked, Type: ir.Number},

		"that-die":   {Op: ir.ThatDie, Type: ir.Dice},
		"player":     {Op: ir.ThatPlayer, Type: ir.Players},
		"actor":      {Op: ir.ThatActor, Type: ir.Players},
		"instigator": {Op: ir.ThatInstigator, Type: ir.Players},
		"source":     {Op: ir.ThatSource, Type: ir.Cards},
		"target":     {Op: ir.ThatTarget, Type: ir.Cards},
		"amount":     {Op: ir.ThatAmount, Type: ir.Number},
		"outcome":    {Op: ir.ThatOutcome, Type: ir.Number},
		"symbol":     {Op: ir.ThatSymbol, Type: ir.Symbols},
		"action":     {Op: ir.ThatAction, Type: ir.Actions},

		"by-effect":            circumstance(ir.ByEffect),
		"by-die":               circumstance(ir.ByDie),
		"by-damage":            circumstance(ir.ByDamage),
		"by-defeat":            circumstance(ir.ByDefeat),
		"by-power-action":      circumstance(ir.ByPowerAction),
		"by-permission":        circumstance(ir.ByPermission),
		"by-narrow-permission": circumstance(ir.ByNarrowPermission),
		"by-taking":            circumstance(ir.ByTaking),
		"by-activation":        circumstance(ir.ByActivation),
		"was-detected":         circumstance(ir.WasDetected),
		"by-choice":            circumstance(ir.ByChoice),
		"by-keyword":           circumstance(ir.ByKeyword),
		"by-uniqueness":        circumstance(ir.ByUniqueness),
		"to-reroll":            circumstance(ir.ToReroll),
		"rerolled":             circumstance(ir.Rerolled),
		"was-last":             circumstance(ir.WasLast),
		"was-extra":            circumstance(ir.WasExtra),
		"from-play":            from(ir.InPlay),
		"from-hand":            from(ir.Hand),
		"from-deck":            from(ir.Deck),
		"from-discard":         from(ir.DiscardPile),

		"play-action":     action(ir.PlayAction),
		"activate-action": action(ir.ActivateAction),
		"resolve-action":  action(ir.ResolveAction),
		"reroll-action":   action(ir.RerollAction),
		"card-action":     action(ir.CardAction),
		"claim-action":    action(ir.ClaimAction),
		"extra-action":    action(ir.ExtraAction),

		"damage":             symbols(ir.DamageSymbols),
		"symbols":            symbols(ir.AllSymbols),
		"colors":             {Type: ir.TraitWords, Traits: ir.Traits{Flags: ir.Colors}},
		"character-subtypes": {Type: ir.TraitWords, Traits: ir.Traits{Subtypes: ir.CharacterSubtypes}},
	}
	for s := ir.Melee; s < ir.SymbolCount; s++ {
		words[s.String()] = symbols(s.Set())
	}
	return words
}()

// A property follows a dot. Those of type Nothing are adjectives: they follow
// a set without a dot, and keep the members that they describe.
type property struct {
	name     string
	property ir.Property
	result   ir.Type
}

var properties = []property{
	{"cost", ir.CardCost, ir.Number},
	{"price", ir.CardPrice, ir.Number},
	{"points", ir.CardPoints, ir.Number},
	{"health", ir.CardHealth, ir.Number},
	{"remaining", ir.CardRemaining, ir.Number},
	{"damage", ir.CardDamage, ir.Number},
	{"shields", ir.CardShields, ir.Number},
	{"resources", ir.CardResources, ir.Number},
	{"charm", ir.CardCharm, ir.Number},
	{"guardian", ir.CardGuardian, ir.Number},
	{"detect", ir.CardDetect, ir.Number},
	{"ready", ir.CardReady, ir.Nothing},
	{"exhausted", ir.CardExhausted, ir.Nothing},
	{"elite", ir.CardElite, ir.Nothing},
	{"in-play", ir.CardInPlay, ir.Nothing},
	{"defeated", ir.CardDefeated, ir.Nothing},
	{"detected", ir.CardDetected, ir.Nothing},
	{"piloted", ir.CardPiloted, ir.Nothing},
	{"promotable", ir.CardPromotable, ir.Nothing},
	{"discardable", ir.CardDiscardable, ir.Nothing},
	{"diceless", ir.CardDiceless, ir.Nothing},
	{"activatable", ir.CardActivatable, ir.Nothing},
	{"color", ir.CardColor, ir.TraitWords},
	{"subtypes", ir.CardSubtypes, ir.TraitWords},
	{"shared", ir.CardShared, ir.TraitWords},
	{"sets", ir.CardSets, ir.Number},
	{"title", ir.CardTitle, ir.Name},
	{"owner", ir.CardOwner, ir.Players},
	{"controller", ir.CardController, ir.Players},
	{"host", ir.CardHost, ir.Cards},
	{"upgrades", ir.CardUpgrades, ir.Cards},
	{"downgrades", ir.CardDowngrades, ir.Cards},
	{"loadout", ir.CardLoadout, ir.Cards},
	{"stacked", ir.CardStacked, ir.Cards},
	{"homes", ir.CardHomes, ir.Cards},
	{"pilots", ir.CardPilots, ir.Cards},
	{"lost-dice", ir.CardLostDice, ir.Dice},
	{"dice", ir.CardDice, ir.Dice},
	{"pool", ir.CardPool, ir.Dice},

	{"value", ir.DieValue, ir.Number},
	{"side", ir.DieSide, ir.Number},
	{"peak", ir.DiePeak, ir.Number},
	{"resource-cost", ir.DieResourceCost, ir.Number},
	{"side-cost", ir.DieSideCost, ir.Number},
	{"last-roll", ir.DieLastRoll, ir.Symbols},
	{"symbol", ir.DieSymbol, ir.Symbols},
	{"modifier", ir.DieModifier, ir.Nothing},
	{"resolving", ir.DieResolving, ir.Nothing},
	{"resolvable", ir.DieResolvable, ir.Nothing},
	{"rerollable", ir.DieRerollable, ir.Nothing},
	{"turnable", ir.DieTurnable, ir.Nothing},
	{"removable", ir.DieRemovable, ir.Nothing},
	{"priced", ir.DiePriced, ir.Nothing},
	{"idle", ir.DieIdle, ir.Nothing},
	{"group", ir.DieGroup, ir.Dice},
	{"card", ir.DieCard, ir.Cards},
	{"controller", ir.DieController, ir.Players},

	{"resources", ir.PlayerResources, ir.Number},
	{"hand-size", ir.PlayerHandSize, ir.Number},
	{"claimed", ir.PlayerClaimed, ir.Nothing},
	{"bid", ir.PlayerBid, ir.Number},
	{"affiliation", ir.PlayerAffiliation, ir.TraitWords},
	{"cards", ir.PlayerCards, ir.Cards},
	{"characters", ir.PlayerCharacters, ir.Cards},
	{"supports", ir.PlayerSupports, ir.Cards},
	{"upgrades", ir.PlayerUpgrades, ir.Cards},
	{"list", ir.PlayerList, ir.Cards},
	{"hand", ir.PlayerHand, ir.Cards},
	{"deck", ir.PlayerDeck, ir.Cards},
	{"discard", ir.PlayerDiscard, ir.Cards},
	{"aside", ir.PlayerAside, ir.Cards},
	{"dice", ir.PlayerDice, ir.Dice},
	{"pool", ir.PlayerPool, ir.Dice},
}

// propertiesOf lists what a type has, a die's own ahead of its card's.
func propertiesOf(t ir.Type) []property {
	own := slices.DeleteFunc(slices.Clone(properties), func(p property) bool { return p.property.Of() != t })
	if t == ir.Dice {
		return append(own, propertiesOf(ir.Cards)...)
	}
	return own
}

func findProperty(t ir.Type, name string) (property, bool) {
	all := propertiesOf(t)
	if i := slices.IndexFunc(all, func(p property) bool { return p.name == name }); i >= 0 {
		return all[i], true
	}
	return property{}, false
}

// happenings are what can follow a trigger's subject. Those of cards and dice
// come after "is".
var happenings = map[ir.Type][]phrase[ir.Happening]{
	ir.Cards: {
		{"activated", ir.Activated}, {"played", ir.Played}, {"paid for", ir.PaidFor}, {"carried out", ir.CarriedOut},
		{"put into play", ir.Entered}, {"taken from play", ir.Left}, {"defeated", ir.Defeated},
		{"dealt damage", ir.Dealt}, {"damaged", ir.Damaged}, {"shielded", ir.Shielded},
		{"unshielded", ir.Unshielded}, {"drained", ir.Drained}, {"healed", ir.Healed}, {"exhausted", ir.Exhausted},
		{"readied", ir.Readied}, {"discarded", ir.Discarded}, {"drawn", ir.Drawn},
		{"revealed", ir.Revealed}, {"moved", ir.Moved}, {"flipped", ir.Flipped},
		{"piloting", ir.BeganPiloting}, {"claimed", ir.Claimed}, {"taken over", ir.ChangedControl},
		{"used", ir.Used}, {"taken from hand", ir.LeftHand}, {"set aside", ir.WasSetAside},
	},
	ir.Dice: {{"rolled", ir.Rolled}, {"resolved", ir.Resolved}, {"removed", ir.Removed}, {"turned", ir.Turned}},
	ir.Players: {
		{"gain|gains resources", ir.GainedResources}, {"lose|loses resources", ir.LostResources},
		{"spend|spends resources", ir.SpentResources}, {"act|acts", ir.Acted},
		{"decline|declines", ir.Declined}, {"begin|begins a turn", ir.BeganTurn}, {"end|ends a turn", ir.EndedTurn},
		{"draw|draws a starting hand", ir.StartingHand},
	},
	ir.Nothing: {
		{"setup", ir.Setup}, {"the roll-off", ir.RollOffBegins}, {"the round begins", ir.RoundBegins}, {"the action phase begins", ir.RoundBegins},
		{"the action phase ends", ir.ActionPhaseEnds},
		{"the upkeep begins", ir.UpkeepBegins}, {"the round ends", ir.RoundEnds},
	},
}

var spans = []phrase[ir.Span]{
	{"this action", ir.ThisAction}, {"this turn", ir.ThisTurn}, {"this phase", ir.ThisPhase}, {"this round", ir.ThisRound},
	{"this game", ir.ThisGame}, {"while in play", ir.WhileInPlay},
}

var pastSpans = []phrase[ir.Span]{
	{"last turn", ir.LastTurn}, {"your last turn", ir.YourLastTurn}, {"previous turn", ir.PreviousTurn}, {"their last turn", ir.TheirLastTurn},
}

var zones = []phrase[ir.Zone]{
	{"hand", ir.Hand}, {"deck", ir.Deck}, {"discard", ir.DiscardPile}, {"aside", ir.SetAside}, {"queue", ir.Queue},
}

var tokens = []phrase[ir.Token]{
	{"damage", ir.DamageToken}, {"shield|shields", ir.ShieldToken},
	{"resource|resources", ir.ResourceToken}, {"charm", ir.CharmToken},
}

var filterWords = []string{"not", "showing", "counting-as", "titled", "titled-with", "subtitled", "modifying", "tagged", "where", "highest", "lowest"}

var grammarWords = []string{
	"a", "all", "and", "any", "as", "by", "count", "else", "for", "from", "greatest", "if", "in", "is", "it",
	"max", "min", "name", "new", "number", "of", "on", "one", "or", "outer", "those", "carried", "just-rolled", "bottom", "picked", "random", "that", "times", "to", "top", "up",
}

// reservedWords cannot name a variable.
var reservedWords = sync.OnceValue(func() []string {
	words := slices.Concat(slices.Sorted(maps.Keys(nouns)), ir.TraitNames(), filterWords, grammarWords)
	for _, p := range properties {
		if p.result == ir.Nothing {
			words = append(words, p.name)
		}
	}
	return slices.Clip(words)
})

package ir

// Type is the type of an expression. A condition holds when its value is
// neither empty nor zero, so there is no type for truth.
type Type uint8

// The types. All but Number and Name are sets.
const (
	Nothing Type = iota
	Number
	Cards
	Dice
	Players
	TraitWords
	Symbols
	Actions
	Name // a title or a tag
)

var typeNames = [...]string{
	"nothing", "a number", "cards", "dice", "players", "traits", "symbols", "actions", "a name",
}

func (t Type) String() string { return typeNames[t] }

// IsSet reports whether values of the type are sets.
func (t Type) IsSet() bool { return t >= Cards && t <= Actions }

// Expr is a question about the game. Asking it changes nothing.
type Expr struct {
	Op       Op
	Type     Type
	Property Property
	Slot     uint8 // a variable, a captured value, or a tracker's ability
	A, B, C  *Expr
	Bits     uint64 // a constant
	Traits   Traits // a constant of type TraitWords
	Text     string
	Instr    *Instr // what Can and CanFully ask about
}

// Op is the operation of an expression.
type Op uint8

// The operations.
const (
	Const Op = iota
	Var
	Captured // a value that a lasting effect remembers
	Tracked  // what a tracker has seen; of the players A, if given
	Sum      // of the amounts that it has seen
	Doers    // who did it
	Times    // how often it has seen anything

	Self
	Host
	ThisDie
	It
	You
	Opponent // the chosen one, or all of them before the choice
	Opponents
	Allies
	Everyone
	Active // the player whose turn it is
	CardsInPlay
	DiceInPools
	Spottable
	TheBattlefield
	Round
	InActionPhase
	JustRolled  // by the last activation or reroll symbol
	Outer       // the "it" of the enclosing "where"
	Aimed       // what the last die or card played was aimed at
	AimedPlayer // whom the last die hit
	Total       // the value of the last dice resolved, or the damage taken from the last dealt
	Blocked     // how much of the last damage was blocked
	Absorbed    // how much of that by shields

	// The occurrence that the ability reacts to.
	ThatCard
	ThatDie
	ThatPlayer
	ThatActor
	ThatInstigator
	ThatSource
	ThatTarget
	ThatAmount
	ThatOutcome
	ThatSymbol
	ThatAction
	ThatCircumstance
	ThatZone

	Get        // Property of A: numbers add up, and sets unite
	Having     // the members of A with Property
	WithTraits // the members of A with any trait of B
	Showing    // the dice of A that show a symbol of B
	CountingAs // those that you could resolve as one, modifiers too
	Titled     // the members of A with the title B
	Subtitled  // the members of A whose subtitle contains Text
	TitleHas   // the members of A whose title contains Text
	Modifying  // the members of A whose Modify names a trait of B
	WithTag    // the members of A that have the tag B
	Where      // the members of A for which B holds
	Sieve      // the same, for filters that have no "it" of their own
	Highest    // the members of A for which B is highest
	Greatest   // the highest B among the members of A
	Spotted    // A, which filters what you spot, and the cards that it would keep in another guise

	Union
	Minus
	Common
	Count

	Add
	Subtract
	Multiply
	Divide
	Min
	Max
	Less
	AtMost
	Equal
	Not
	And
	Or
	Choice // B if A holds, otherwise C

	Can      // whether Instr could do anything
	CanFully // whether Instr could do all that it says, with A resources fewer if given
)

// Property is something that a card, a die or a player has.
type Property uint8

// The properties. A die also has those of its matching card.
const (
	CardCost Property = iota
	CardPrice
	CardPoints
	CardHealth
	CardRemaining
	CardDamage
	CardShields
	CardResources
	CardCharm
	CardGuardian
	CardDetect
	CardReady
	CardExhausted
	CardElite
	CardInPlay
	CardDefeated
	CardDetected
	CardPiloted
	CardDiceless
	CardPromotable
	CardDiscardable
	CardActivatable
	CardColor
	CardSubtypes
	CardShared // the colours and subtypes that all the members have
	CardSets   // how many sets the members come from
	CardTitle
	CardOwner
	CardController
	CardHost
	CardUpgrades
	CardDowngrades
	CardLoadout
	CardStacked
	CardHomes
	CardPilots
	CardLostDice // its own dice that other cards have taken over
	CardDice
	CardPool

	DieValue
	DiePeak
	DieSide
	DieResourceCost
	DieSideCost
	DieLastRoll
	DieSymbol
	DieModifier
	DiePriced // its side has a printed cost in resources
	DieIdle
	DieResolving
	DieLeaving // it is being resolved, and would then leave its pool
	DieResolvable
	DieRerollable
	DieRemovable
	DieTurnable
	DieGroup // the dice that are being resolved together with it, and itself
	DieCard
	DieController

	PlayerResources
	PlayerHandSize
	PlayerClaimed
	PlayerBid
	PlayerAffiliation
	PlayerCards
	PlayerCharacters
	PlayerSupports
	PlayerUpgrades
	PlayerList
	PlayerHand
	PlayerDeck
	PlayerDiscard
	PlayerAside
	PlayerDice
	PlayerPool
)

// Of is the type that has the property.
func (p Property) Of() Type {
	switch {
	case p < DieValue:
		return Cards
	case p < PlayerResources:
		return Dice
	}
	return Players
}

// Any reports whether the test holds for e or anything within it.
func (e *Expr) Any(test func(*Expr) bool) bool {
	return e != nil && (test(e) || e.A.Any(test) || e.B.Any(test) || e.C.Any(test))
}

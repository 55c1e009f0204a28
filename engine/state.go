package engine

import (
	"unsafe"

	"holotable/internal/ir"
)

// What a game can hold. The rules limit few of these, so a game that outgrows
// one is aborted. Index 0 of the cards and dice is unused.
const (
	maxCards    = 192
	maxDefs     = 256
	maxDice     = 64
	maxDeck     = 96
	maxFrames   = 63
	maxVars     = 200
	maxTriggers = 64
	maxEffects  = 32
	maxAltered  = 64
	maxMemories = 160
	maxExtra    = 16
	maxMoves    = 255
)

// cacheLine is the alignment of a state's arrays, without which a clone takes a quarter longer.
const cacheLine = 64

// State is one game. The zero value is ready for [State.Start] or
// [State.CopyFrom]. It is large, so keep one and use it again.
type State struct {
	match    *Match
	observer Observer
	tracer   Tracer
	watched  ir.Happenings
	luck     Luck
	blind    SeatSet // while looking ahead, the seat whose knowledge limits what is read
	hosts    CardSet // those that the effect being weighed lets a card be played on
	standIns CardSet // the supports that count as characters for the choice being weighed
	nesting  uint8   // of questions whose answers ask others

	table
	_ [(cacheLine - (unsafe.Sizeof(table{})+unsafe.Sizeof([MaxSeats]player{}))%cacheLine) % cacheLine]byte

	// Each of these is in use up to a count in the table.
	seats   [MaxSeats]player
	moves   [256]Move
	dice    [maxDice]die
	cards   [256]card
	decks   [MaxSeats][maxDeck]Card // the top card is the last
	listed  [maxSlots]listing       // the abilities in force that are in no catalog
	frames  [maxFrames + 1]frame
	vars    [256]value
	queue   [maxTriggers]trigger
	pending [maxTriggers]trigger // the interrupts that have yet to resolve
	effects [maxEffects]effect
	altered [maxAltered]characteristics
	memory  [maxMemories]memory
}

// table is the part of a game that has one size.
type table struct {
	seed uint64

	inPlay, characters, supports CardSet
	attached, exhausted          CardSet
	activatable                  CardSet // cards of a kind that can be activated
	stacked                      CardSet
	uncatalogued                 CardSet // cards whose abilities the match has not catalogued
	unusual                      CardSet // cards whose traits may not be those that the match began with
	stranded                     CardSet // upgrades that had Redeploy as their host was defeated
	usedUp                       CardSet // cards whose only power action has been used this round
	wounded                      CardSet // to be checked for defeat

	live       DieSet // dice in the game
	allocated  DieSet // those, and the ones set aside this round
	pooled     DieSet
	resolved   DieSet // in this action
	resolving  DieSet
	justRolled DieSet // by the last activation or reroll symbol
	lastHit    hit

	conditions uint64              // a digest of those that the characteristics were worked out under
	inventory                      // of the abilities in force
	others     [sectionCount]slots // where the listed ones of each section are

	decision Decision
	answer   Move
	outcome  Outcome
	turns

	cardCount, listedCount, depth, varCount uint8
	queued, pendingCount, effectCount       uint8
	alteredCount, memoryCount               uint8
	moveCount                               uint8

	status         status
	spans          spanSet // those of the memories, at least
	answered       bool
	checks         checks // what settle has to look at
	batchOpen      bool   // the next trigger is simultaneous with the last
	batch, batches uint8  // the number of the last trigger's batch, and of the newest
	changed        bool   // the current action has done something
	anyHandedOver  bool
	variableValues bool // a die with an X has been made, or an ability has changed values
	anyShaken      bool
	anyPiloting    bool
	anyDetected    bool
	anyGlimpsed    bool // someone may know of a card in another player's hand or deck
	secretBids     bool
	lastScript     defID // whose ability has run in this turn, to blame for a fault
	refused        Card  // could not be paid for after all, so it is not offered again at once
	battlefield    Card
	playing        SeatSet // the seats not eliminated
}

// A hit is who and what last put damage on a card.
type hit struct {
	actor      Seat
	instigator SeatSet
	source     Card
	details    ir.Circumstances
}

type player struct {
	zones     [ir.SetAside + 1]CardSet // in play, those that it controls; otherwise those that it owns
	pool      DieSet
	resources int8
	deckLen   uint8
	shuffles  uint8 // this round
	picks     uint8 // random picks from its cards, this round
	bid       int8
	replaced  bool // it has replaced an upgrade this round
	next      Seat // on its left
}

type card struct {
	def        defID
	zone       ir.Zone
	kind       ir.CardType
	marks      cardMarks
	owner      Seat
	controller Seat
	seen       SeatSet // who knows where it is
	host       Card    // what it is attached to or stacked under
	tokens     [ir.TokenCount]int8
	grade      uint8 // 2 is elite
	link       uint8 // the vehicle that it pilots, or a plot's chosen reverse side
	diceMade   uint8
	altered    uint8 // its place in State.altered, if it differs from its definition
}

type cardMarks uint8

const (
	defeated    cardMarks = 1 << iota
	detected              // revealed in its hand
	asMod                 // it has become a mod upgrade
	leavesAside           // it is set aside instead of discarded
	shaken                // one of its dice was removed in this action
	elevated              // it has a die from an ongoing ability that makes it elite
	promoted              // it was made elite during the game
	secretBack            // its reverse side is one of several
)

// facedown marks a spare battlefield that was used this round. Only a card in a
// hand is ever detected, so the two share a bit.
const facedown = detected

type die struct {
	face    ir.Face // what it shows, or last showed
	def     defID
	card    Card // its matching card
	holder  Card // the other card that it has been placed on
	side    uint8
	rolled  uint8 // the side that it last rolled
	origin  Card  // with serial, its luck
	serial  uint8
	rolls   uint8 // this round
	marks   dieMarks
	rewrite ir.SymbolSet // symbols that read as instead
	instead ir.Symbol
}

type dieMarks uint8

const (
	lent     dieMarks = 1 << iota // it is set aside when it leaves the pool
	fallen                        // it was set aside by its character's defeat
	fleeting                      // it is set aside once resolved, whatever would keep it
	kept                          // it stays in the pool after it resolves
)

// open makes the empty table of a match.
func (s *State) open(m *Match) {
	s.match, s.cardCount, s.alteredCount = m, 1, 1
	s.cards[0].zone = ir.Nowhere
	s.playing = 1<<m.seats - 1
	for p := range s.playing.All {
		s.seats[p].next = (p + 1) % Seat(m.seats)
	}
}

// CopyFrom makes s a clone of another game, without its observer. It copies
// only the part in use.
func (s *State) CopyFrom(from *State) {
	if s.match != from.match || s.observer != nil || s.luck != nil {
		s.match, s.observer, s.tracer, s.watched, s.luck = from.match, nil, nil, 0, nil
	}
	s.table = from.table
	n := from.match.seats
	copy(s.seats[:], from.seats[:n])
	copy(s.decks[:], from.decks[:n])
	copy(s.cards[:], from.cards[:from.cardCount])
	copy(s.dice[:], from.dice[:from.diceInUse()])
	copy(s.frames[:], from.frames[:from.depth])
	copy(s.moves[:], from.moves[:from.moveCount])
	copy(s.listed[:], from.listed[:from.listedCount])
	if from.varCount|from.queued|from.pendingCount != 0 {
		copy(s.vars[:], from.vars[:from.varCount])
		copy(s.queue[:], from.queue[:from.queued])
		copy(s.pending[:], from.pending[:from.pendingCount])
	}
	if from.effectCount|from.memoryCount|from.alteredCount>>1 != 0 {
		copy(s.effects[:], from.effects[:from.effectCount])
		copy(s.memory[:], from.memory[:from.memoryCount])
		copy(s.altered[:], from.altered[:from.alteredCount])
	}
}

// Size is how many bytes CopyFrom copies of this game.
func (s *State) Size() int {
	return int(unsafe.Sizeof(s.table)) + bytesOf(s.seats[:s.match.seats]) + bytesOf(s.decks[:s.match.seats]) +
		bytesOf(s.cards[:s.cardCount]) + bytesOf(s.dice[:s.diceInUse()]) + bytesOf(s.frames[:s.depth]) +
		bytesOf(s.moves[:s.moveCount]) + bytesOf(s.listed[:s.listedCount]) + bytesOf(s.vars[:s.varCount]) +
		bytesOf(s.queue[:s.queued]) + bytesOf(s.pending[:s.pendingCount]) + bytesOf(s.effects[:s.effectCount]) +
		bytesOf(s.memory[:s.memoryCount]) + bytesOf(s.altered[:s.alteredCount])
}

func bytesOf[T any](part []T) int {
	var element T
	return len(part) * int(unsafe.Sizeof(element))
}

func (s *State) def(c Card) *definition { return &s.match.definitions[s.cards[c].def] }

func (s *State) die(d Die) *die { return &s.dice[d%maxDice] }

func (s *State) seat(p Seat) *player { return &s.seats[p%MaxSeats] }

// own is the cards in play that a seat controls.
func (s *State) own(p Seat) CardSet { return s.seat(p).zones[ir.InPlay] }

func (s *State) hand(p Seat) CardSet { return s.seat(p).zones[ir.Hand] }

// allies is a seat and its teammate.
func (s *State) allies(p Seat) SeatSet {
	return s.match.allies[p%MaxSeats]
}

func (s *State) opponents(p Seat) SeatSet { return s.playing &^ s.allies(p) }

func (s *State) controlledBy(seats SeatSet) (cards CardSet) {
	if seats&(seats-1) == 0 && seats != 0 {
		return s.own(seats.First())
	}
	for p := range seats.All {
		cards = cards.Union(s.own(p))
	}
	return cards
}

// leftOf is the next player still in the game.
func (s *State) leftOf(p Seat) Seat {
	for p = s.seat(p).next; !s.playing.Has(p); {
		p = s.seat(p).next
	}
	return p
}

// firstOf is the first of some players in turn order, starting with from.
func (s *State) firstOf(seats SeatSet, from Seat) Seat {
	for range MaxSeats {
		if seats.Has(from) {
			break
		}
		from = s.seat(from).next
	}
	return from
}

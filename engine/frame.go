package engine

import "holotable/internal/ir"

// A frame is a rule or an ability in progress. Frames live in the state, so a
// game can stop, and be cloned, wherever someone must decide.
type frame struct {
	scope
	procedure procedure
	step      uint8
	level     uint8        // the stack's depth when it is on top
	pc        uint16       // an ability's next instruction
	options   ir.Options   // of the verb that started it
	n, least  int8         // counters, which each procedure explains
	ok        bool         // the last verb resolved in full
	short     bool         // a selection found fewer than it should
	together  bool         // defeats wait until the block is over
	acted     bool         // a verb has run since the rules were last enforced
	reports   bool         // it gives its result to the frame below
	saved     [2]int8      // off the dice's costs: resources, and indirect damage
	face      Face         // that the die being resolved showed
	symbols   ir.SymbolSet // as which a verb has resolved dice
	group     DieSet       // the dice being resolved together
	todo      value
	result    value
}

// A scope is what the words of an ability refer to.
type scope struct {
	ev               Event
	ability          abilityID
	you              Seat
	foes             SeatSet // the chosen opponent, or all of them
	spots            SeatSet // others whose cards you may spot
	self             Card
	host             Card // self's host when the ability began
	die              Die
	it, outer        member
	aimed            Card
	hit              SeatSet // the player that the last die was aimed at
	total            int8
	symbol           Symbol // as which the last die was resolved
	free             bool   // the ability spends nothing
	base             uint8  // where its variables start
	effect           uint8  // its lasting effect, counting from 1
	cause            uint8  // the frame that it interrupts
	blocked, parried int8   // of the last damage: in all, and by abilities
	wide             bool   // "characters" takes in State.standIns
}

type procedure uint8

const (
	playingGame procedure = iota
	runningAbility
	interrupting
	orderingTriggers
	performing
	blocking
	playingCard
	resolvingDice
	resolvingDie
	rerolling
	claiming
	splitting
	choosingAbility
	trimming
	demoting
)

// Limits that make every game end.
const (
	maxRounds    = 200
	maxDecisions = 20_000
	maxWork      = 100_000 // steps between two decisions
)

// run plays on until someone must decide. A procedure returns whenever it has
// started another, asked a question or finished.
func (s *State) run() {
	for work := 0; s.status == running; work++ {
		if work > maxWork {
			s.abort(endlessLoop)
			return
		}
		switch f := &s.frames[(s.depth-1)&maxFrames]; f.procedure {
		case playingGame:
			s.playGame(f)
		case runningAbility:
			work += s.runAbility(f)
		case interrupting:
			s.runInterrupts(f)
		case orderingTriggers:
			s.orderTriggers(f)
		case performing:
			s.performEach(f)
		case blocking:
			s.blockDamage(f)
		case playingCard:
			s.playCard(f)
		case resolvingDice:
			s.resolveDice(f)
		case resolvingDie:
			s.resolveDie(f)
		case rerolling:
			s.rerollDice(f)
		case claiming:
			s.claim(f)
		case splitting:
			s.split(f)
		case choosingAbility:
			s.chooseAbility(f)
		case trimming:
			s.trim(f)
		case demoting:
			s.demote(f)
		}
	}
}

// push starts a procedure on behalf of a player.
func (s *State) push(p procedure, you Seat) *frame {
	if s.depth == maxFrames {
		s.abort(endlessLoop)
		s.depth--
	}
	f := &s.frames[s.depth]
	s.depth++
	*f = frame{}
	f.procedure, f.you, f.base, f.ok, f.level = p, you, s.varCount, true, s.depth
	return f
}

// pop ends the top procedure.
func (s *State) pop() {
	s.depth--
	f := &s.frames[s.depth]
	s.varCount = f.base
	if f.reports {
		caller := &s.frames[s.depth-1]
		caller.ok, caller.result = caller.ok && f.ok, caller.result.Union(f.result)
		caller.blocked, caller.total = caller.blocked+f.blocked, small(int(caller.total)+int(f.total))
		caller.parried += f.parried
		if f.procedure == resolvingDie || f.procedure == playingCard {
			caller.aimed, caller.hit, caller.symbol = f.ev.Target, f.hit, f.ev.Symbol
		}
	}
}

// suspended reports whether a procedure must return before its next step.
func (s *State) suspended(f *frame) bool { return s.status != running || f.level != s.depth }

// reserve makes room for more variables.
func (s *State) reserve(n int) {
	if int(s.varCount)+n > maxVars {
		s.abort(outgrown)
		return
	}
	clear(s.vars[s.varCount:][:n])
	s.varCount += uint8(n)
}

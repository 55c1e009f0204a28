package experiments

import (
	"slices"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/ir"
)

// Tactics are plans for the table, which overrule an agent. Cards go by title.
type Tactics struct {
	// AttackFirst are characters to aim damage at, in order, whenever they can be chosen.
	AttackFirst []string `json:"attack_first,omitempty"`
	// Keep are cards never to mulligan, nor to discard at upkeep or for a reroll.
	Keep      []string `json:"keep,omitempty"`
	NeverPlay []string `json:"never_play,omitempty"`
	// TakeShields has the winner of the roll-off pick an opponent's battlefield.
	TakeShields bool `json:"take_shields,omitempty"`
	// NeverReroll and NeverClaim forbid those actions, not cards that do the same.
	NeverReroll bool `json:"never_reroll,omitempty"`
	NeverClaim  bool `json:"never_claim,omitempty"`
}

// Bind makes an agent follow the tactics: it chooses among the moves that they
// allow, or among all if they allow none. A search still imagines later moves
// without them.
func (t Tactics) Bind(agent agents.Agent) agents.Agent {
	if len(t.AttackFirst)+len(t.Keep)+len(t.NeverPlay) == 0 && !t.TakeShields && !t.NeverReroll && !t.NeverClaim {
		return agent
	}
	return &tactician{Agent: agent, Tactics: t}
}

type tactician struct {
	agents.Agent
	Tactics
	allowed  []engine.Move
	narrowed engine.State
}

func (t *tactician) Choose(v engine.View) engine.Move {
	target := t.target(v)
	t.allowed = t.allowed[:0]
	for i := range v.MoveCount() {
		if m := v.Move(i); !t.forbids(v, m, target) {
			t.allowed = append(t.allowed, m)
		}
	}
	switch len(t.allowed) {
	case 1:
		return t.allowed[0]
	case 0, v.MoveCount():
		return t.Agent.Choose(v)
	}
	// Every sample looks the same from this seat, so any will do.
	var random engine.Random
	v.Sample(&t.narrowed, &random)
	t.narrowed.Narrow(func(m engine.Move) bool { return slices.Contains(t.allowed, m) })
	return t.Agent.Choose(t.narrowed.View(v.Seat()))
}

// target is the title of the first character to attack that is on offer, if
// the decision is where to aim damage.
func (t *tactician) target(v engine.View) string {
	if topic := v.Decision().Topic; topic != engine.DamageTarget && (topic != engine.Ability || v.Purpose() != ir.Deal) {
		return ""
	}
	for _, title := range t.AttackFirst {
		for i := range v.MoveCount() {
			if m := v.Move(i); picksEnemy(v, m) && v.Definition(m.Card).Title == title {
				return title
			}
		}
	}
	return ""
}

func picksEnemy(v engine.View, m engine.Move) bool {
	return m.Kind == engine.PickCard && v.Opponents(v.Seat()).Has(v.Controller(m.Card))
}

func (t *tactician) forbids(v engine.View, m engine.Move, target string) bool {
	among := func(titles []string) bool { return slices.Contains(titles, v.Definition(m.Card).Title) }
	switch topic := v.Decision().Topic; m.Kind {
	case engine.Claim:
		return t.NeverClaim
	case engine.Reroll:
		return t.NeverReroll || among(t.Keep)
	case engine.Play:
		return among(t.NeverPlay)
	case engine.PickSeat:
		return t.TakeShields && topic == engine.ChooseBattlefield && v.Allies(v.Seat()).Has(engine.Seat(m.N))
	case engine.PickCard:
		switch {
		case target != "":
			return !picksEnemy(v, m) || v.Definition(m.Card).Title != target
		case topic == engine.Mulligan || topic == engine.UpkeepDiscard:
			return among(t.Keep)
		case topic == engine.Ability:
			return v.Purpose() == ir.Play && among(t.NeverPlay)
		}
	}
	return false
}

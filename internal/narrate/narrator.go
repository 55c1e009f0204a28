package narrate

import (
	"fmt"
	"strings"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/prose"
	"holotable/internal/scenario"
)

// Game plays one game as agents.Play would, and tells it. If the game panics,
// the story goes as far as it got.
func Game(match *engine.Match, seed uint64, players []agents.Agent, names []string) (story *Story) {
	state := new(engine.State)
	n := &narrator{story: &Story{Players: names}, view: state.Spectate(), words: scenario.Watch(state), evaluation: agents.NewLearned(nil)}
	defer func() {
		if r := recover(); r != nil {
			story = n.story
			story.Panicked, story.Outcome.Ending, story.Result = true, engine.Aborted, fmt.Sprint("The game is aborted by a fault in Holotable: ", r)
			n.flush()
		}
	}()
	told := make([]agents.Agent, len(players))
	for p, agent := range players {
		told[p] = toldAgent{agent, n}
	}
	n.step = &Step{Text: "The players draw their hands, and roll for the battlefield."}
	n.story.Outcome = agents.Play(state, match, seed, told, n)
	n.endStep()
	n.weighEnding()
	n.story.Result = result(state)
	return n.story
}

// A toldAgent tells a narrator of its moves.
type toldAgent struct {
	agents.Agent
	narrator *narrator
}

func (a toldAgent) Choose(v engine.View) engine.Move {
	m := a.Agent.Choose(v)
	a.narrator.choose(v.Decision(), m)
	return m
}

type narrator struct {
	story      *Story
	view       engine.View
	words      *scenario.Game
	defeated   engine.CardSet
	evaluation *agents.Learned
	// asked is whether anyone has chosen an action this turn.
	asked bool

	step   *Step
	action engine.Move // that began the step
	lines  []line
	// group spans the lines of the dice last resolved together, and of what they did.
	group span
}

type span struct{ at, end int }

// A line is one effect. Those that follow one another with the same head are told as one.
type line struct {
	source engine.Card
	head   string
	items  []string
}

func (n *narrator) flush() {
	for _, l := range n.lines {
		n.step.Effects = append(n.step.Effects, sentence(l.head+prose.List(l.items)))
	}
	if n.step.Text != "" || len(n.lines) > 0 || len(n.step.Choices) > 0 {
		if n.step.Text == "" {
			n.step.Text = "Between actions:"
		}
		n.story.Steps = append(n.story.Steps, n.step)
	}
	n.step, n.action, n.lines, n.group = &Step{Round: n.step.Round}, engine.Move{}, nil, span{}
}

// sentence adds a full stop, unless a card's title has brought one.
func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

func (n *narrator) endStep() {
	n.step.After = tableOf(n.view, n.defeated)
	n.flush()
}

func (n *narrator) beginStep(text string) {
	n.endStep()
	n.step.Round, n.step.Text = n.view.Round(), text
}

func (n *narrator) choose(d engine.Decision, m engine.Move) {
	n.story.Moves = append(n.story.Moves, m)
	moment := len(n.story.Moves)
	who := player(d.Seat)
	switch {
	case d.Topic == engine.TakeAction || d.Topic == engine.ExtraAction:
		n.beginStep(sentence(who + " " + n.actionText(d, m)))
		n.weighAction()
		n.step.Player, n.step.Moment, n.action, n.asked = int(d.Seat)+1, moment, m, true
	case d.Topic == engine.Mulligan && m.Kind == engine.PickCard:
		n.add(0, who+" mulligans ", n.title(m.Card))
	case m.Kind == engine.PickTrait || m.Kind == engine.PickTitle:
		n.add(d.Source, who+" names ", n.view.Word(m))
	}
	n.step.Choices = append(n.step.Choices, Choice{moment, int(d.Seat) + 1, n.words.MoveName(m)})
}

func (n *narrator) actionText(d engine.Decision, m engine.Move) (text string) {
	switch m.Kind {
	case engine.Pass:
		if d.Topic == engine.ExtraAction {
			return "declines an extra action"
		}
		return "passes"
	case engine.Claim:
		text = "claims the battlefield"
	case engine.Play:
		text = "plays " + n.title(m.Card)
		if zone, _ := n.view.Zone(m.Card); zone == engine.DiscardPile {
			text += " from the discard pile"
		}
	case engine.Activate:
		text = "activates " + n.title(m.Card)
	case engine.Resolve:
		symbol := ir.Symbol(m.N)
		if text = "resolves " + symbol.String(); symbol.IsDamage() {
			text += " damage"
		} else {
			text += " dice"
		}
	case engine.Reroll:
		text = "discards " + n.title(m.Card) + " to reroll"
	default:
		text = "uses the action on " + n.title(m.Card)
	}
	if d.Topic == engine.ExtraAction {
		text += ", as an extra action"
	}
	return text
}

func (n *narrator) add(source engine.Card, head string, items ...string) {
	if last := len(n.lines) - 1; last >= n.group.end && len(items) > 0 && n.lines[last].head == head {
		n.lines[last].items = append(n.lines[last].items, items...)
		return
	}
	n.lines = append(n.lines, line{source, head, items})
}

func (n *narrator) title(c engine.Card) string { return n.view.Definition(c).Title }

// name is a card's title, and whose it is if another player has one too.
func (n *narrator) name(c engine.Card) string {
	mine := n.view.Controller(c)
	for p := range engine.Seat(n.view.Match().Seats()) {
		for other := range n.view.Cards(p, engine.InPlay).All {
			if p != mine && n.title(other) == n.title(c) {
				return player(mine) + "'s " + n.title(c)
			}
		}
	}
	return n.title(c)
}

// Face puts a side of a die in words: "2 melee, cost 1", "+1 resource", "special".
func Face(f engine.Face) string {
	if !f.Symbol.HasValue() && f.Cost == 0 {
		return f.Symbol.String()
	}
	value := fmt.Sprint(f.Value)
	if f.Marks&ir.ValueX != 0 && f.Value == 0 {
		value = "X"
	}
	if f.IsModifier() {
		value = "+" + value
	}
	text := value + " " + f.Symbol.String()
	switch {
	case f.Symbol == ir.NoSymbol:
		text = value
	case !f.Symbol.HasValue():
		text = f.Symbol.String()
	}
	if f.Cost > 0 {
		if text += fmt.Sprint(", cost ", f.Cost); f.Marks&ir.IndirectCost != 0 {
			text += " indirect"
		}
	}
	return text
}

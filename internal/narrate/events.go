package narrate

import (
	"fmt"
	"slices"

	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/prose"
)

func (n *narrator) Watches() ir.Happenings { return ^ir.Happenings(0) }

func (n *narrator) Observe(e engine.Event) {
	switch e.What.Subject() {
	case ir.Cards:
		n.tellOfCard(e)
	case ir.Dice:
		n.tellOfDie(e)
	case ir.Players:
		n.tellOfPlayer(e)
	default:
		n.tellOfPoint(e)
	}
}

// say adds an effect, naming the card whose ability it is unless the step has just done so.
func (n *narrator) say(e engine.Event, head string, items ...string) {
	if e.Source != 0 && e.Source != n.action.Card && e.Details&ir.ByEffect != 0 && e.Details&ir.ByDie == 0 {
		head = n.title(e.Source) + ": " + head
	}
	n.add(e.Source, head, items...)
}

func (n *narrator) isAction(kind engine.MoveKind, c engine.Card) bool {
	return n.action.Kind == kind && n.action.Card == c
}

var zoneNames = map[engine.Zone]string{
	engine.Hand: "hand", engine.DrawDeck: "deck", engine.DiscardPile: "discard pile", engine.SetAside: "set-aside zone",
}

func (n *narrator) tellOfCard(e engine.Event) {
	if e.Card == 0 {
		return
	}
	who, title, name, amount := player(e.Player), n.title(e.Card), n.name(e.Card), int(e.Amount)
	switch e.What {
	case ir.Activated:
		if !n.isAction(engine.Activate, e.Card) {
			n.say(e, who+" activates ", title)
		}
	case ir.CarriedOut:
		if !n.isAction(engine.Play, e.Card) {
			n.say(e, player(e.Actor)+" plays ", title)
		}
	case ir.Entered:
		if e.Target != 0 {
			n.say(e, title+" is attached to ", n.name(e.Target))
		} else if !n.isAction(engine.Play, e.Card) {
			n.say(e, who+" puts into play ", title)
		}
	case ir.Left:
		if zone, known := zoneNames[e.To]; known && e.To != engine.DiscardPile && n.view.Definition(e.Card).Type != ir.Character {
			n.say(e, fmt.Sprintf("%s goes to its owner's %s", title, zone))
		}
	case ir.Defeated:
		n.defeated = n.defeated.Union(e.Card.Set())
		n.say(e, name+" is defeated")
	case ir.Damaged:
		n.say(e, fmt.Sprintf("%s takes %d damage, with %d health left", name, amount, n.view.Remaining(e.Card)))
	case ir.Shielded:
		n.say(e, name+" gains "+prose.Count(amount, "shield"))
	case ir.Unshielded:
		n.say(e, name+" loses "+prose.Count(amount, "shield"))
	case ir.Healed:
		n.say(e, fmt.Sprintf("%s heals %d damage", name, amount))
	case ir.Exhausted:
		if !n.isAction(engine.Activate, e.Card) {
			n.say(e, who+" exhausts ", title)
		}
	case ir.Readied:
		if e.Source != 0 {
			n.say(e, who+" readies ", title)
		}
	case ir.Discarded:
		if e.Details&ir.ToReroll == 0 {
			from := map[engine.Zone]string{engine.InPlay: "from play: ", engine.DrawDeck: "from the deck: "}[e.From]
			n.say(e, who+" discards "+from, title)
		}
	case ir.Drawn:
		n.say(e, who+" draws ", title)
	case ir.Revealed:
		n.say(e, who+" reveals ", title)
	case ir.Moved:
		if e.Target != 0 {
			n.say(e, title+" moves to ", n.name(e.Target))
		}
	case ir.Flipped:
		n.say(e, who+" flips a card to ", title)
	case ir.BeganPiloting:
		n.say(e, name+" pilots ", n.title(e.Target))
	case ir.Claimed:
		if n.action.Kind != engine.Claim {
			n.say(e, who+" claims the battlefield")
		}
	case ir.ChangedControl:
		n.say(e, who+" takes control of ", title)
	}
}

func (n *narrator) tellOfDie(e engine.Event) {
	who, face, owner := player(e.Actor), n.view.Face(e.Die), n.name(n.view.CardOf(e.Die))
	die := fmt.Sprintf("%s (%s)", owner, Face(face))
	switch e.What {
	case ir.Rolled:
		if e.Details&ir.Rerolled != 0 {
			n.say(e, who+" rerolls ", die)
		} else {
			n.say(e, who+" rolls ", die)
		}
	case ir.Turned:
		n.say(e, who+" turns a die to ", die)
	case ir.Removed:
		n.say(e, who+" removes ", die)
	case ir.Resolved:
		if e.Symbol == ir.Special { // It may have turned its own die.
			die = owner + " (special)"
		}
		n.tellResolved(e, die)
	}
}

// tellResolved puts a die before what it did, since the engine tells of it afterwards.
func (n *narrator) tellResolved(e engine.Event, die string) {
	if g := n.group; g.end > 0 && g.end == len(n.lines) && n.lines[g.at].source == e.Source {
		n.lines[g.at].items = append(n.lines[g.at].items, die)
		return
	}
	at := len(n.lines)
	for i := at - 1; i >= n.group.end; i-- {
		if n.lines[i].source == e.Source {
			at = i
		}
	}
	n.lines = slices.Insert(n.lines, at, line{e.Source, player(e.Actor) + " resolves ", []string{die}})
	n.group.at, n.group.end = at, len(n.lines)
}

func (n *narrator) tellOfPlayer(e engine.Event) {
	who, resources := player(e.Player), prose.Count(int(e.Amount), "resource")
	switch e.What {
	case ir.GainedResources:
		n.say(e, who+" gains "+resources)
	case ir.LostResources:
		n.say(e, who+" loses "+resources)
	case ir.SpentResources:
		n.say(e, who+" spends "+resources)
	case ir.WonRollOff:
		n.say(e, who+" wins the roll-off")
	case ir.Eliminated:
		n.say(e, who+" is out of the game")
	case ir.EndedTurn:
		if !n.asked && !n.view.Claimed().Has(e.Player) && n.view.Playing().Has(e.Player) {
			n.beginStep(who + " can do nothing, and passes.")
			n.step.Player = int(e.Player) + 1
		}
		n.asked = false
	}
}

func (n *narrator) tellOfPoint(e engine.Event) {
	switch e.What {
	case ir.Setup:
		if c, holder := n.view.Battlefield(); c != 0 {
			n.say(e, fmt.Sprintf("The battlefield is %s, and %s goes first", n.title(c), player(holder)))
		}
	case ir.RoundBegins:
		n.beginStep("")
	case ir.UpkeepBegins:
		n.beginStep("Upkeep: cards are readied, and dice return to them.")
	}
}

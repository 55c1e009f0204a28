package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"holotable/engine"
	"holotable/internal/ir"
)

func (g *Game) expect(n node) {
	v := g.view()
	for key, want := range n.pairs {
		switch word := key.text(); {
		case slices.Contains(seatKeys, word):
			g.expectOfSeat(key.seatIn(word, g.seats), want)
		case word == "next":
			same(want, "who takes the next action", g.nextToAct())
		case word == "round":
			same(want, "the round", strconv.Itoa(v.Round()))
		case word == "battlefield":
			_, holder := v.Battlefield()
			same(want, "who controls the battlefield", seatKeys[holder])
		case word == "winner":
			var winners []string
			for p := range g.State.Outcome().Winners.All {
				winners = append(winners, seatKeys[p])
			}
			sameList(want, "the winner", winners, false)
		case word == "ending":
			same(want, "the ending", g.State.Outcome().Ending.String())
		default:
			g.expectOfCard(g.cardNamed(key, word), want)
		}
	}
}

// nextToAct is "p1", or "p1 extra" for an extra action.
func (g *Game) nextToAct() string {
	switch d := g.State.Decision(); {
	case g.State.Over() || d.Topic > engine.ExtraAction:
		return "nobody yet (" + g.waitingFor() + ")"
	case d.Topic == engine.ExtraAction:
		return seatKeys[d.Seat] + " extra"
	default:
		return seatKeys[d.Seat]
	}
}

func same(want node, what, got string) {
	if !strings.EqualFold(want.text(), got) {
		want.failf("%s is %s, not %s", what, got, want.text())
	}
}

// sameList compares with a list, in which "2x" repeats a name, or with a count.
func sameList(want node, what string, got []string, ordered bool) {
	if want.Kind == yaml.ScalarNode && want.Tag == "!!int" {
		same(want, "the size of "+what, strconv.Itoa(len(got)))
		return
	}
	var wanted []string
	for _, text := range want.texts() {
		copies := 1
		if count, name, found := strings.Cut(text, "x "); found && strings.Trim(count, "0123456789") == "" {
			copies, text = want.numberIn(count), name
		}
		wanted = append(wanted, slices.Repeat([]string{text}, copies)...)
	}
	if !ordered {
		byFold := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
		slices.SortFunc(wanted, byFold)
		slices.SortFunc(got, byFold)
	}
	if !slices.EqualFunc(wanted, got, strings.EqualFold) {
		want.failf("%s is [%s], not [%s]", what, strings.Join(got, ", "), strings.Join(wanted, ", "))
	}
}

func (g *Game) namesOf(cards engine.CardSet) (names []string) {
	for c := range cards.All {
		names = append(names, g.plainName(c))
	}
	return names
}

func (g *Game) expectOfSeat(p engine.Seat, n node) {
	v := g.view()
	n.only([]string{"resources", "pool", "play", "hand", "deck", "discard", "aside", "sees", "claimed", "eliminated"})
	for key, want := range n.pairs {
		what := seatKeys[p] + "'s " + key.text()
		var got []string
		switch key.text() {
		case "resources":
			same(want, "the number of "+what, strconv.Itoa(v.Resources(p)))
		case "claimed":
			same(want, what, strconv.FormatBool(v.Claimed().Has(p)))
		case "eliminated":
			same(want, what, strconv.FormatBool(!v.Playing().Has(p)))
		case "pool":
			for d := range v.Pool(p).All {
				got = append(got, g.dieName(d))
			}
			sameList(want, what, got, false)
		case "deck":
			for _, c := range g.State.DeckOrder(p) {
				got = append(got, g.plainName(c))
			}
			sameList(want, what, got, true)
		case "sees":
			sameList(want, "what "+seatKeys[p]+" sees", g.namesOf(g.glimpsed(p)), false)
		default:
			sameList(want, what, g.namesOf(v.Cards(p, areaZones[key.text()])), false)
		}
	}
}

// glimpsed is the cards that a player knows of in decks and in others' hands.
func (g *Game) glimpsed(p engine.Seat) (cards engine.CardSet) {
	v := g.State.View(p)
	for other := range engine.Seat(g.seats) {
		cards = cards.Union(v.Cards(other, engine.DrawDeck)).Union(v.Cards(other, engine.Hand))
	}
	return cards.Minus(v.Cards(p, engine.Hand))
}

var adjectives = map[string]ir.Property{
	"ready": ir.CardReady, "exhausted": ir.CardExhausted, "elite": ir.CardElite,
	"defeated": ir.CardDefeated, "detected": ir.CardDetected, "piloted": ir.CardPiloted,
}

// expectOfCard checks words such as "damage 2 not exhausted on Rey".
func (g *Game) expectOfCard(c engine.Card, want node) {
	words := strings.Fields(strings.ReplaceAll(strings.Join(want.texts(), " "), ",", " "))
	if len(words) == 0 {
		want.failf(`say what is expected of %s, as in "damage 2 exhausted"`, g.cardName(c))
	}
	for len(words) > 0 {
		word, negated := words[0], words[0] == "not" && len(words) > 1
		if negated {
			word, words = words[1], words[1:]
		}
		words = words[1:]
		if is, known := g.describes(word, c); known {
			if is == negated {
				want.failf("%s is%s %s", g.cardName(c), map[bool]string{false: " not"}[is], word)
			}
			continue
		}
		got, length := g.aspect(want, word, c), min(1, len(words))
		if word == "on" || word == "under" || word == "titled" {
			length = len(words)
		}
		if wanted := strings.Join(words[:length], " "); strings.EqualFold(got, wanted) == negated {
			want.failf("for %s, %q is %s, and should%s be %s", g.cardName(c), word, got, map[bool]string{true: " not"}[negated], wanted)
		}
		words = words[length:]
	}
}

func (g *Game) describes(word string, c engine.Card) (is, known bool) {
	if adjective, ok := adjectives[word]; ok {
		return g.view().Is(c, adjective), true
	}
	trait, ok := ir.TraitNamed(word)
	return g.view().Traits(c).Shares(trait), ok
}

func (g *Game) aspect(at node, word string, c engine.Card) string {
	v := g.view()
	if token, ok := tokenWords[word]; ok {
		return strconv.Itoa(v.Tokens(c, token))
	}
	switch word {
	case "health":
		return strconv.Itoa(v.Health(c))
	case "dice":
		return strconv.Itoa(v.DiceOf(c).Len())
	case "in":
		return g.zoneOf(c).String()
	case "controller":
		return seatKeys[v.Controller(c)]
	case "titled":
		return v.Definition(c).Title
	case "on", "under":
		if v.Host(c) == 0 {
			return fmt.Sprint("nothing (it is in ", g.zoneOf(c), ")")
		}
		return g.cardName(v.Host(c))
	}
	at.unknown("word", word, []string{
		"damage", "shields", "resources", "charm", "health", "dice", "in", "controller", "titled", "on", "under",
		"ready", "exhausted", "elite", "defeated", "detected", "piloted", "not",
	})
	return ""
}

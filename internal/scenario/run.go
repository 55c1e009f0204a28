package scenario

import (
	"slices"
	"strings"

	"holotable/cards"
	"holotable/engine"
)

// Play lays out the position and makes the steps, checking whatever they expect.
func (s *Scenario) Play(library *cards.Library, options Options) (g *Game, err error) {
	defer catch(&err)
	g = s.arrange(library, options)
	for _, step := range s.root.get("steps").items() {
		for key, value := range step.pairs {
			g.step(key, value)
		}
	}
	g.expect(s.root.get("expect"))
	return g, nil
}

// Run plays the scenario as a test. It must check something, use all its luck,
// and not end in the middle of a choice that it says nothing of.
func (s *Scenario) Run(library *cards.Library, options Options) (err error) {
	g, err := s.Play(library, options)
	if err != nil {
		return err
	}
	defer catch(&err)
	last, checks, endsOnOffer := s.root, s.root.get("expect").present(), false
	for _, step := range s.root.get("steps").items() {
		for key := range step.pairs {
			last, endsOnOffer = key, slices.Contains(offerKeys, key.text())
			checks = checks || endsOnOffer || key.text() == "expect"
		}
	}
	switch {
	case !checks:
		s.root.failf(`the scenario checks nothing; add "expect" or "offers"`)
	case len(g.luck) > 0:
		g.luck[0].failf("the luck %q was never used", g.luck[0].text())
	case !g.State.Over() && g.State.Decision().Topic > engine.ExtraAction && !endsOnOffer:
		last.failf("the steps end, but %s", g.waitingFor())
	}
	return nil
}

var offerKeys = []string{"offers", "has", "lacks"}

func (g *Game) step(key, value node) {
	switch word := key.text(); {
	case word == "expect":
		g.expect(value)
	case slices.Contains(offerKeys, word):
		g.checkOffers(word, value)
	case slices.Contains(seatKeys, word):
		for _, item := range value.items() {
			g.move(key.seatIn(word, g.seats), item)
		}
	default:
		key.unknown("step", word, slices.Concat(seatKeys, offerKeys, []string{"expect"}))
	}
}

func (g *Game) offers() (names []string) {
	for _, m := range g.State.Moves(nil) {
		names = append(names, g.MoveName(m))
	}
	return names
}

func (g *Game) waitingFor() string {
	if fault := g.State.Fault(); fault != "" {
		return "the game was aborted: " + fault
	}
	if g.State.Over() {
		return "the game is over"
	}
	return seatKeys[g.State.Decision().Seat] + " is to choose among: " + strings.Join(g.offers(), ", ")
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

func (g *Game) move(p engine.Seat, item node) {
	i := slices.IndexFunc(g.DistinctOffers(), func(name string) bool { return strings.EqualFold(name, item.text()) })
	if i < 0 || g.State.Decision().Seat != p {
		item.failf("%s cannot %q: %s", seatKeys[p], item.text(), g.waitingFor())
	}
	g.State.ApplyAt(i)
	if err := g.State.Check(); err != nil {
		item.failf("an invariant is broken: %v", err)
	}
}

func (g *Game) checkOffers(kind string, value node) {
	offered, listed := g.offers(), value.texts()
	for _, name := range listed {
		if want := kind != "lacks"; containsFold(offered, name) != want {
			value.failf("%q should%s be on offer: %s", name, map[bool]string{false: " not"}[want], g.waitingFor())
		}
	}
	for _, name := range offered {
		if kind == "offers" && !containsFold(listed, name) {
			value.failf("%q should not be on offer: %s", name, g.waitingFor())
		}
	}
}

package scenario

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/engine"
	"holotable/internal/ir"
)

// Options say how to run a scenario.
type Options struct {
	// Card is the card being tested, which its title then means.
	Card cards.Code
	// Seed decides whatever the scenario's luck leaves open.
	Seed uint64

	erase int // the part of Card to leave out, counting from 1
}

// Game is a scenario in progress.
type Game struct {
	State *engine.State

	scenario *Scenario
	options  Options
	library  *cards.Library
	seats    int
	defs     map[string]*engine.Definition
	pieces   []piece
	luck     []node // what has yet to be rolled or picked
}

var (
	cardAreas = []string{"play", "battlefield", "hand", "deck", "discard", "aside", "defeated"}
	areaKeys  = append([]string{"resources", "pool", "claimed", "replaced", "controls"}, cardAreas...)
	areaZones = map[string]engine.Zone{
		"play": engine.InPlay, "hand": engine.Hand, "deck": engine.DrawDeck,
		"discard": engine.DiscardPile, "aside": engine.SetAside,
	}
	tokenWords = map[string]ir.Token{
		"damage": ir.DamageToken, "shields": ir.ShieldToken, "resources": ir.ResourceToken, "charm": ir.CharmToken,
	}
)

// arrange lays out a scenario's position and plays to its first decision.
func (s *Scenario) arrange(library *cards.Library, options Options) *Game {
	root := s.root
	g := &Game{
		State: new(engine.State), scenario: s, options: options, library: library,
		seats: 2, defs: map[string]*engine.Definition{}, luck: root.get("luck").items(),
	}
	g.addScripts(root.get("script"))
	if whole := root.get("game"); whole.present() {
		g.startWhole(whole)
		return g
	}
	settings := g.settings()
	for p, key := range seatKeys {
		if root.get(key).present() || settings.Alliances {
			g.seats = max(g.seats, p+1)
		}
	}
	for p := range engine.Seat(g.seats) {
		g.readSeat(p)
	}
	board := g.State.Arrange(g.match(settings), options.Seed)
	g.layCards(board)
	if root.get("setup").truth() {
		board.BeginWithSetup(g)
		return g
	}
	for p := range engine.Seat(g.seats) {
		g.laySeat(board, p)
	}
	turn := engine.Seat(0)
	if n := root.get("turn"); n.present() {
		turn = n.seatIn(n.text(), g.seats)
	}
	if err := board.Begin(max(root.get("round").number(1), 1), turn, root.get("passes").number(0), g); err != nil {
		root.failf("the position is impossible: %v", err)
	}
	return g
}

func (g *Game) addScripts(n node) {
	var scripts []cards.Script
	for _, text := range n.items() {
		// The blank lines make the script's line numbers those of this file.
		scripts = append(scripts, cards.Script{Name: g.scenario.File, Text: strings.Repeat("\n", text.Line) + text.Value})
	}
	if scripts == nil {
		return
	}
	var err error
	if g.library, err = g.library.With(scripts...); err != nil {
		n.failf("in the script: %v", err)
	}
}

func (g *Game) settings() engine.Settings {
	root, settings := g.scenario.root, engine.DefaultSettings()
	if n := root.get("rules"); n.present() {
		var err error
		if settings.Edition, err = engine.ParseEdition(n.text()); err != nil {
			n.failf("%v", err)
		}
	}
	settings.Alliances = root.get("alliances").truth()
	n := root.get("settings")
	n.only([]string{"starting_resources", "income", "hand_size", "setup_shields"})
	settings.StartingResources = n.get("starting_resources").number(settings.StartingResources)
	settings.Income = n.get("income").number(settings.Income)
	settings.HandSize = n.get("hand_size").number(settings.HandSize)
	settings.SetupShields = n.get("setup_shields").number(settings.SetupShields)
	return settings
}

// readSeat reads one player's cards. Left unsaid, they have a plain character
// and a deck of fillers.
func (g *Game) readSeat(p engine.Seat) {
	n := g.scenario.root.get(seatKeys[p])
	n.only(areaKeys)
	for _, area := range cardAreas {
		for _, item := range n.get(area).items() {
			g.readPieces(item, item.text(), area, p)
		}
	}
	hasCharacter := slices.ContainsFunc(g.pieces, func(pc piece) bool {
		return pc.owner == p && pc.area == "play" && pc.def.Type == ir.Character
	})
	if !hasCharacter {
		g.readPieces(n, fmt.Sprintf("Pawn%d = character", p+1), "play", p)
	}
	if !n.get("deck").present() {
		g.readPieces(n, "10x "+filler, "deck", p)
	}
	for _, item := range n.get("pool").items() {
		g.readLooseDie(item, p)
	}
}

// readLooseDie makes up a card for a die that is given by its side alone, or
// with traits: "2RD", "red support 2RD", "Big = 3MD".
func (g *Game) readLooseDie(at node, p engine.Seat) {
	label, described, labelled := strings.Cut(at.text(), " = ")
	if !labelled {
		label, described = looseTitle, label
	}
	traits, face := splitFace(at, described)
	if traits != "" && !isFacts(traits) {
		return
	}
	if !slices.ContainsFunc(strings.Fields(traits), func(word string) bool {
		trait, _ := ir.TraitNamed(word)
		return trait.Flags&ir.Types != 0
	}) {
		traits += " plot"
	}
	def := g.prop(at, label, fmt.Sprintf("%s die %s 1MD 1RD 1Sh 1R -", traits, face))
	g.pieces = append(g.pieces, piece{at: at, area: "pool", seat: p, owner: p, def: def})
}

const looseTitle = "die"

func splitFace(at node, text string) (name string, face ir.Face) {
	i := strings.LastIndex(text, " ")
	face, err := ir.ParseFace(text[i+1:])
	if err != nil {
		at.failf("%v", err)
	}
	return text[:max(i, 0)], face
}

func (g *Game) match(settings engine.Settings) *engine.Match {
	decks, owned := make([]engine.Deck, g.seats), make([][]*piece, g.seats)
	for p := range decks {
		decks[p], owned[p] = g.deckOf(engine.Seat(p))
	}
	match, err := engine.NewMatch(settings, decks...)
	if err != nil {
		g.scenario.root.failf("%v", err)
	}
	for p, pieces := range owned {
		for i, pc := range pieces {
			pc.card = match.CardOf(engine.Seat(p), i)
		}
	}
	return match
}

func (g *Game) layCards(board engine.Board) {
	for _, pc := range slices.Backward(g.pieces) {
		switch zone, known := areaZones[pc.area]; {
		case zone != engine.InPlay && known:
			if zone != engine.SetAside && !pc.def.Type.InDeck() {
				pc.at.failf("a %s cannot be in a %s", pc.def.Type, pc.area)
			}
			board.Put(pc.card, zone)
		case pc.area == "pool":
			board.Put(pc.card, ir.Nowhere)
		case pc.area == "defeated":
			board.Defeat(pc.card)
		}
	}
	// Hosts go into play before what is attached to them.
	for _, attached := range []bool{false, true} {
		for _, pc := range g.pieces {
			if (pc.area == "play" || pc.area == "battlefield") && attached == slices.Contains(pc.status, "on") {
				g.putInPlay(board, pc)
			}
		}
	}
	for _, pc := range g.pieces {
		g.applyStatus(board, pc)
	}
}

func (g *Game) putInPlay(board engine.Board, pc piece) {
	var host engine.Card
	if i := slices.Index(pc.status, "on"); i >= 0 {
		host = g.cardNamed(pc.at, strings.Join(pc.status[i+1:], " "))
	}
	kind := pc.def.Type
	inUse, _ := g.view().Battlefield()
	switch {
	case (kind == ir.Battlefield) != (pc.area == "battlefield") || kind == ir.Event:
		pc.at.failf("%s is a %s, so it cannot be listed under %q", pc.def.Title, kind, pc.area)
	case (kind == ir.Upgrade || kind == ir.Downgrade) != (host != 0):
		pc.at.failf(`an upgrade or a downgrade, and no other card, needs a host, as in "%s (on Pawn1)"`, pc.def.Title)
	case kind == ir.Battlefield && g.scenario.root.get("setup").truth():
	case kind == ir.Battlefield && inUse != 0:
		pc.at.failf(`only one battlefield is in use; list the other under "aside"`)
	case kind.InDeck() || kind == ir.Battlefield || pc.owner != pc.seat:
		board.PutInPlay(pc.card, pc.seat, host)
	}
}

func (g *Game) applyStatus(board engine.Board, pc piece) {
	for words := pc.status; len(words) > 0; words = words[1:] {
		token, isToken := tokenWords[words[0]]
		switch word := words[0]; {
		case (isToken || word == "dice") && len(words) > 1:
			if words = words[1:]; isToken {
				board.SetTokens(pc.card, token, pc.at.numberIn(words[0]))
			}
		case word == "exhausted":
			board.Exhaust(pc.card)
		case word == "detected":
			board.Detect(pc.card)
		case word == "piloting" && pc.def.Type == ir.Character:
			board.Pilot(pc.card, g.cardNamed(pc.at, strings.Join(words[1:], " ")))
			return
		case word == "under" && pc.area == "aside":
			board.Stack(pc.card, g.cardNamed(pc.at, strings.Join(words[1:], " ")))
			return
		case word == "on":
			return
		case word != "elite":
			pc.at.unknown("status", word, []string{
				"elite", "exhausted", "detected", "damage N", "shields N", "resources N", "charm N", "dice N",
				"owner PLAYER", "on CARD", "under CARD", "piloting CARD",
			})
		}
	}
}

func (g *Game) laySeat(board engine.Board, p engine.Seat) {
	n := g.scenario.root.get(seatKeys[p])
	board.SetResources(p, n.get("resources").number(0))
	if n.get("claimed").truth() {
		board.SetClaimed(p)
	}
	if inUse, _ := g.view().Battlefield(); inUse == 0 && (n.get("controls").truth() || n.get("claimed").truth()) {
		board.SetHolder(p)
	}
	if n.get("replaced").truth() {
		board.SetReplaced(p)
	}
	for _, item := range n.get("pool").items() {
		if i := slices.IndexFunc(g.pieces, func(pc piece) bool { return pc.area == "pool" && pc.at == item }); i >= 0 {
			board.Show(board.Lend(g.pieces[i].card, p), p, 0)
			continue
		}
		name, face := splitFace(item, item.text())
		c := g.cardNamed(item, name)
		d := (g.view().DiceOf(c) &^ g.pooled()).First()
		if zone, _ := g.view().Zone(c); zone != engine.InPlay && g.view().Definition(c).Die != nil {
			d = board.Lend(c, p)
		}
		if d == 0 {
			item.failf(`%s has no die left to put in the pool; an elite has two, written "%[1]s (elite)"`, name)
		}
		side := slices.Index(g.view().Definition(c).Die[:], face)
		if side < 0 {
			item.failf("%s has no side %s; its sides are %s", name, face, g.view().Definition(c).Die)
		}
		board.Show(d, p, side)
	}
}

func (g *Game) pooled() (dice engine.DieSet) {
	for p := range engine.Seat(g.view().Match().Seats()) {
		dice |= g.view().Pool(p)
	}
	return dice
}

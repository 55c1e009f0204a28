package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/script"
)

// A piece is one card that a position mentions.
type piece struct {
	at     node
	name   string // its label, if it has one
	area   string // the key that it is listed under
	seat   engine.Seat
	owner  engine.Seat
	status []string // the words in its parentheses
	def    *engine.Definition
	card   engine.Card
}

var piecePattern = regexp.MustCompile(`^(?:(\d{1,2})x )?(?:([^=()]+?) ?= ?)?(.+?)(?: ?\(([^()]*)\))?$`)

// filler pads hands and decks. It can never be played.
const filler = "Filler"

// readPieces reads "[Nx] [LABEL =] CARD [(STATUS)]", where CARD is a title, a
// code, or the facts of a card that is made up on the spot.
func (g *Game) readPieces(at node, text, area string, p engine.Seat) {
	m := piecePattern.FindStringSubmatch(text)
	if m == nil {
		at.failf("expected a card here")
	}
	copies, label, what := 1, m[2], m[3]
	if m[1] != "" {
		copies = at.numberIn(m[1])
	}
	one := piece{at: at, name: label, area: area, seat: p, owner: p, status: strings.Fields(strings.ReplaceAll(m[4], ",", " "))}
	if i := slices.Index(one.status, "owner"); i >= 0 && i+1 < len(one.status) {
		one.owner = at.seatIn(one.status[i+1], g.seats)
		one.status = slices.Delete(one.status, i, i+2)
	}
	switch {
	case label != "" && isFacts(what):
		one.def = g.prop(at, label, what)
	case what == filler:
		one.def = g.prop(at, filler, "event; needs 0")
	default:
		one.def = g.printed(at, what)
	}
	for range copies {
		g.pieces = append(g.pieces, one)
	}
}

// isFacts tells "red character" from a title, which starts with a capital.
func isFacts(text string) bool {
	trait, ok := ir.TraitNamed(strings.TrimSuffix(strings.Fields(text)[0], ";"))
	return ok && trait.Flags&ir.Keywords == 0
}

// prop makes up a card. A character has 10 health unless it says otherwise.
func (g *Game) prop(at node, title, facts string) *engine.Definition {
	key := title + "=" + facts
	if def := g.defs[key]; def != nil {
		return def
	}
	lines := strings.Split(facts, "; ")
	if words := strings.Fields(lines[0]); slices.Contains(words, "character") && !slices.Contains(words, "health") {
		lines[0] += " health 10"
	}
	text := fmt.Sprintf("card prop%d %q\n  %s\n", len(g.defs), title, strings.Join(lines, "\n  "))
	file, err := script.Parse("", text)
	if err == nil {
		g.defs[key], err = file.Cards[0].Compile()
	}
	if err != nil {
		_, cause, _ := strings.Cut(err.Error(), " ")
		at.failf("in the made-up card %s: %s", title, cause)
	}
	return g.defs[key]
}

// printed finds a card of the library. Of several with one title, it takes the
// card being tested, or else the first that is playable.
func (g *Game) printed(at node, name string) *engine.Definition {
	if tested, ok := g.library.Facts(g.options.Card); ok && strings.EqualFold(tested.Title, name) {
		return g.compiled(at, tested.Code)
	}
	found, err := g.library.Find(name)
	if err != nil {
		at.failf("%v", err)
	}
	i := slices.IndexFunc(found, func(f *cards.Facts) bool { return g.library.Source(f.Code).Head.File == g.scenario.File })
	if i < 0 {
		i = slices.IndexFunc(found, (*cards.Facts).Playable)
	}
	if i < 0 { // A card that is being written can be tested.
		i = slices.IndexFunc(found, func(f *cards.Facts) bool { return g.library.Source(f.Code).HasAbilities() })
	}
	if i < 0 {
		at.failf("%s (%s) is not playable", found[0].Title, found[0].Code)
	}
	return g.compiled(at, found[i].Code)
}

func (g *Game) compiled(at node, code cards.Code) *engine.Definition {
	if g.defs[string(code)] == nil {
		source, part := g.library.Source(code), -1
		if source == nil {
			at.failf("there is no card %s", code)
		}
		if code == g.options.Card {
			part = g.options.erase - 1
		}
		def, err := source.CompileWithout(part)
		if err != nil {
			at.failf("%v", err)
		}
		g.defs[string(code)] = def
	}
	return g.defs[string(code)]
}

// deckOf is what one player owns. Cards are numbered in the order of their
// first mention.
func (g *Game) deckOf(p engine.Seat) (deck engine.Deck, owned []*piece) {
	var reached []*engine.Definition
	for i := range g.pieces {
		pc := &g.pieces[i]
		if pc.owner != p {
			continue
		}
		if !slices.Contains(reached, pc.def) {
			reached = append(reached, pc.def)
		}
		key := engine.ChanceKey(slices.Index(reached, pc.def)+1)<<8 | engine.ChanceKey(len(owned))
		grade := 1
		if slices.Contains(pc.status, "elite") {
			grade = 2
		}
		if at := slices.Index(pc.status, "dice"); at >= 0 && at+1 < len(pc.status) {
			grade = min(pc.at.numberIn(pc.status[at+1]), 4)
		}
		aside := pc.area == "aside" || pc.area != "play" && !pc.def.Type.InDeck()
		deck.Entries = append(deck.Entries, engine.Entry{Card: pc.def, Grade: grade, Key: key, Aside: aside})
		owned = append(owned, pc)
	}
	for i := 0; i < len(reached); i++ {
		for _, code := range slices.Concat(reached[i].Flips, reached[i].Names) {
			if def := g.compiled(g.scenario.root, code); !slices.Contains(reached, def) {
				reached, deck.Reserve = append(reached, def), append(deck.Reserve, def)
			}
		}
	}
	return deck, owned
}
